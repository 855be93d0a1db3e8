package glicko

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Game{Rating{Value: 1400, Deviation: 30}, true},
		Game{Rating{Value: 1550, Deviation: 100}, false},
		Game{Rating{Value: 1700, Deviation: 300}, false},
	)
	// The paper rounds as it goes, which moves its last digit.
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestIdlenessOnlyWidensTheDeviation(t *testing.T) {
	r := Rating{1800, 200, 0.06}
	for periods, want := range map[float64]float64{-1: 200, 0: 200, 1: 200.27, 1e6: 350} {
		got := r.Idle(periods)
		if math.Abs(got.Deviation-want) > 0.01 || got.Value != r.Value || got.Volatility != r.Volatility {
			t.Errorf("after %v periods: got %+v, want a deviation of %v", periods, got, want)
		}
	}
	if r.After() != r.Idle(1) {
		t.Error("a period without games is not an idle one")
	}
}

func TestWinnersGainAndLosersLose(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() Rating {
		return Rating{rng.Float64() * 3500, 30 + rng.Float64()*320, 0.03 + rng.Float64()*0.07}
	}
	for range 5000 {
		r, opponent := random(), random()
		won, lost := r.After(Game{opponent, true}), r.After(Game{opponent, false})
		for _, after := range []Rating{won, lost} {
			if !(after.Deviation > 0 && after.Deviation <= maxDeviation && after.Volatility > 0 && after.Volatility < 0.2) {
				t.Fatalf("%+v against %+v became %+v", r, opponent, after)
			}
		}
		if !(lost.Value < r.Value && r.Value < won.Value) {
			t.Fatalf("%+v against %+v: %v after a win, %v after a loss", r, opponent, won.Value, lost.Value)
		}
	}
}
