package pace

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/stats"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// simulated is a player whose times scatter around a multiple of par.
type simulated struct {
	random *rand.Rand
	ofPar  float64
	spread float64 // the standard deviation of a time's logarithm
	games  []Game  // the newest first
}

func newSimulated(seed int, ofPar float64) *simulated {
	return &simulated{random: rand.New(rand.NewPCG(uint64(seed), 1)), ofPar: ofPar, spread: 0.3}
}

// next deals a board of any size and grade, and returns how it would go.
func (s *simulated) next() Game {
	par := 30 + s.random.IntN(600)
	return Game{Par: par, Millis: game.Millis(float64(par) * 1000 * s.ofPar * math.Exp(s.spread*s.random.NormFloat64()))}
}

func (s *simulated) add(g Game) int {
	s.games = slices.Insert(s.games, 0, g)
	rating, _ := Rate(s.games)
	return rating
}

func (s *simulated) solve(boards int) (rating int) {
	for range boards {
		rating = s.add(s.next())
	}
	return rating
}

func (s *simulated) truth() float64 { return AtPar - perDoubling*math.Log2(s.ofPar) }

// overPlayers returns a figure of each of 200 players, who take from a third of par to three times par.
func overPlayers(figure func(s *simulated) float64) (figures []float64) {
	for seed := range 200 {
		figures = append(figures, figure(newSimulated(seed, math.Pow(3, float64(seed)/100-1))))
	}
	return figures
}

func TestItSettlesWithinTenSolves(t *testing.T) {
	errs := overPlayers(func(s *simulated) float64 { return math.Abs(float64(s.solve(10)) - s.truth()) })
	typical, bad := stats.Quantile(errs, 0.5), stats.Quantile(errs, 0.95)
	t.Logf("after ten solves it is off by %.0f at the median, and %.0f at the 95th percentile", typical, bad)
	if typical > 50 || bad > 130 {
		t.Fail()
	}
}

func TestItFollowsImprovement(t *testing.T) {
	for solves, least := range map[int]float64{10: 0.55, 20: 0.8} {
		shares := overPlayers(func(s *simulated) float64 {
			s.solve(60)
			before := s.truth()
			s.ofPar /= 1.5
			return (float64(s.solve(solves)) - before) / (s.truth() - before)
		})
		share := stats.Quantile(shares, 0.5)
		t.Logf("after %d solves it shows %.0f%% of a gain", solves, 100*share)
		if share < least {
			t.Fail()
		}
	}
}

func TestOneInterruptedGameCostsLittle(t *testing.T) {
	dinner := Game{Par: 60, Millis: 3 * 3600_000}
	costs := overPlayers(func(s *simulated) float64 { return float64(s.solve(20) - s.add(dinner)) })
	t.Logf("it costs %.0f at the median, and at most %.0f", stats.Quantile(costs, 0.5), slices.Max(costs))
	if slices.Max(costs) > 70 {
		t.Fail()
	}
	errs := overPlayers(func(s *simulated) float64 {
		s.add(dinner)
		return math.Abs(float64(s.solve(9)) - s.truth())
	})
	if typical := stats.Quantile(errs, 0.5); typical > 55 {
		t.Errorf("if it is the first of ten games, the rating is off by %.0f", typical)
	}
}

// The dropper knows in advance how each board would go.
func TestDroppingBadBoardsDoesNotPay(t *testing.T) {
	for _, spread := range []float64{0.15, 0.3, 0.6} {
		for _, keptUpTo := range []float64{-1, 0, 1, 2} { // in standard deviations
			gains := overPlayers(func(honest *simulated) float64 {
				honest.spread = spread
				dropper := &simulated{}
				for range 60 {
					g := honest.next()
					honest.games = slices.Insert(honest.games, 0, g)
					if -g.speed() > math.Log(honest.ofPar)+keptUpTo*spread {
						g = Game{Dropped: true}
					}
					dropper.games = slices.Insert(dropper.games, 0, g)
				}
				with, _ := Rate(dropper.games)
				without, _ := Rate(honest.games)
				return float64(with - without)
			})
			if gain := stats.Quantile(gains, 0.5); gain > 0 {
				t.Errorf("spread %v: keeping boards up to %v gains %.0f", spread, keptUpTo, gain)
			}
		}
	}
	rises := overPlayers(func(s *simulated) float64 {
		before := s.solve(1 + s.random.IntN(30))
		return float64(s.add(Game{Dropped: true}) - before)
	})
	if slices.Max(rises) >= 0 {
		t.Errorf("a drop changed a rating by %+.0f", slices.Max(rises))
	}
}

func TestWhatAPaceSuggests(t *testing.T) {
	for p, want := range map[Pace]string{
		{2400, 2}: "1  0", {800, 3}: "1 easy -300", {1500, 10}: "3 medium 0", {1800, 10}: "4 hard 150", {2400, 10}: "5 expert 300",
	} {
		if got := fmt.Sprintf("%d %s %d", p.Level(), p.Grade(), p.MatchLead()); got != want {
			t.Errorf("%+v suggests %q, want %q", p, got, want)
		}
	}
}

func TestTheFitDividesOutEachPlayersSpeed(t *testing.T) {
	solves := []fitSolve{{"once", 8, engine.Easy, 60, 9999}}
	for _, par := range []float64{50, 60, 70} {
		solves = append(solves, fitSolve{"fast", 8, engine.Easy, par + 30, (par + 30) / 2}, fitSolve{"slow", 8, engine.Easy, par, par * 2})
	}
	if got, want := fit(solves), []Fit{{"8×8 easy", 6, 2, 2, 1, 1}, {"all", 6, 2, 2, 1, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
