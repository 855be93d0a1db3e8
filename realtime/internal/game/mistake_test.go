package game

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

func TestWhatCostsAMistake(t *testing.T) {
	type step struct {
		after Millis
		mark  engine.Mark
		cells []int
	}
	sea := func(after Millis, cells ...int) step { return step{after, engine.Sea, cells} }
	island := func(after Millis, cells ...int) step { return step{after, engine.Island, cells} }
	empty := func(after Millis, cells ...int) step { return step{after, engine.Empty, cells} }
	nearPool := sea(0, 2, 5, 6)

	for name, c := range map[string]struct {
		steps []step
		want  int
	}{
		"a wrong mark that is no live error":     {[]step{sea(0, 7)}, 0},
		"a pool left standing":                   {[]step{nearPool, sea(0, 1)}, 1},
		"clicking through sea to island":         {[]step{nearPool, sea(0, 1), island(1499, 1)}, 0},
		"clicking on too late":                   {[]step{nearPool, sea(0, 1), island(1500, 1)}, 1},
		"going on to another cell":               {[]step{nearPool, sea(0, 1), sea(10, 8), island(10, 1)}, 1},
		"mending it through another cell":        {[]step{nearPool, sea(0, 1), empty(10, 2)}, 0},
		"clicking another of its cells through":  {[]step{nearPool, sea(0, 1), island(500, 5), empty(500, 5)}, 0},
		"mending it through another cell, late":  {[]step{nearPool, sea(0, 1), empty(1500, 2)}, 1},
		"mending one of two pools":               {[]step{sea(0, 1, 2, 5, 7, 10, 11), sea(0, 6), empty(10, 1)}, 1},
		"a stroke that changes no other cell":    {[]step{nearPool, sea(0, 1), sea(10, 2), island(10, 1)}, 0},
		"two pools in one stroke":                {[]step{sea(0, 1, 2, 5, 6, 7, 10, 11)}, 1},
		"a second pool in a second stroke":       {[]step{sea(0, 1, 2, 5, 6), sea(0, 7, 10, 11)}, 2},
		"the same pool made twice":               {[]step{nearPool, sea(0, 1), empty(2000, 1), sea(0, 1)}, 2},
		"an island too large":                    {[]step{island(0, 10)}, 1},
		"that island growing further":            {[]step{island(0, 10), island(2000, 11)}, 1},
		"that island shrinking":                  {[]step{island(0, 10, 11), empty(2000, 11)}, 1},
		"that island taking in another clue":     {[]step{island(0, 10, 11), island(2000, 7)}, 2},
		"clicking through two errors to empty":   {[]step{sea(0, 1, 2, 6), sea(0, 5), island(900, 5), empty(900, 5)}, 0},
		"one error giving way to another, stays": {[]step{sea(0, 1, 2, 6), sea(0, 5), island(900, 5)}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			tb := solo(t)
			for _, s := range c.steps {
				tb.wait(s.after)
				tb.mark(1, s.mark, s.cells...)
			}
			tb.wait(10 * second)
			tb.equal("mistakes", tb.Seat(1).Grid.Mistakes, c.want)
		})
	}
}

func TestAPendingMistakeWaitsForTheClientAfterAResume(t *testing.T) {
	tb := solo(t)
	tb.mark(1, engine.Island, 10)
	tb.reload(2e9)
	tb.wait(2 * second)
	tb.equal("mistakes while reconnecting", tb.Seat(1).Grid.Mistakes, 0)
	tb.wait(reconnectGrace)
	tb.equal("mistakes", tb.Seat(1).Grid.Mistakes, 1)
}
