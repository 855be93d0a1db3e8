package stats

import (
	"math"
	"testing"
)

func TestRankCorrelation(t *testing.T) {
	for _, c := range []struct {
		b    []float64
		want float64
	}{
		{[]float64{1, 10, 100, 1000}, 1},
		{[]float64{4, 3, 2, 1}, -1},
		{[]float64{1, 3, 2, 4}, 0.8},
		{[]float64{1, 1, 2, 2}, 2 / math.Sqrt(5)},
		{[]float64{7, 7, 7, 7}, 0},
	} {
		if got := RankCorrelation([]float64{1, 2, 3, 4}, c.b); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%v: got %v, want %v", c.b, got, c.want)
		}
	}
}
