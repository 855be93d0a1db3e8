package engine_test

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

func TestScore(t *testing.T) {
	for _, c := range []struct{ seconds, mistakes, want int }{
		{0, 0, 10000},
		{41, 1, 9595},
		{1999, 0, 5},
		{2000, 0, 1},
		{0, 50, 1},
		{86400, 500, 1},
	} {
		if got := engine.Score(c.seconds, c.mistakes); got != c.want {
			t.Errorf("%d s and %d mistakes score %d, want %d", c.seconds, c.mistakes, got, c.want)
		}
	}
}
