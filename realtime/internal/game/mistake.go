package game

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// MistakeDelay is how long a new error may stand for free, which lets a player
// click through sea on the way to island.
const MistakeDelay = Millis(1500)

// pendingMistake is a move whose new errors still stand and are not yet charged.
type pendingMistake struct {
	n     int
	cells []int
	keys  []int
	due   Millis
}

// leftBehindBy reports whether c goes on to change a cell outside the faulty move.
func (p pendingMistake) leftBehindBy(c Command, marks engine.Marks) bool {
	for i, cell := range c.Cells {
		if marks[cell] != c.Marks[i] && !slices.Contains(p.cells, cell) {
			return true
		}
	}
	return false
}

// errorKeys gives each live error an identity that lasts from move to move. A
// pool is known by its first cell, and a faulty region by its clues, so a region
// that only grows or shrinks is the same error, and one that takes in a sound
// clue is a new one. The two cannot collide: a pool holds no clue.
func errorKeys(p engine.Puzzle, live []engine.Violation) []int {
	var keys []int
	for _, v := range live {
		if v.Flaw == engine.Pool {
			keys = append(keys, v.Cells[0])
			continue
		}
		for _, cell := range v.Cells {
			if p.Clues[cell] != 0 {
				keys = append(keys, cell)
			}
		}
	}
	slices.Sort(keys)
	return keys
}

func (gr *Grid) trackErrors(keys []int, move Fact) {
	for i := range gr.pending {
		gr.pending[i].keys = slices.DeleteFunc(gr.pending[i].keys, func(key int) bool { return !hasKey(keys, key) })
	}
	gr.pending = slices.DeleteFunc(gr.pending, func(p pendingMistake) bool { return len(p.keys) == 0 })

	created := slices.DeleteFunc(slices.Clone(keys), func(key int) bool { return hasKey(gr.errorKeys, key) })
	if len(created) > 0 {
		gr.pending = append(gr.pending, pendingMistake{move.N, move.Cells, created, move.At + MistakeDelay})
	}
	gr.errorKeys = keys
}

func hasKey(sorted []int, key int) bool {
	_, found := slices.BinarySearch(sorted, key)
	return found
}

func (g *Game) chargeMistakes(s *Seat, now Millis, owed func(pendingMistake) bool) {
	for i := 0; i < len(s.Grid.pending); {
		if owed(s.Grid.pending[i]) {
			g.record(Fact{Kind: Erred, Seat: s.Number, N: s.Grid.pending[i].n}, now) // drops pending[i]
		} else {
			i++
		}
	}
}

func (gr *Grid) applyMistake(n int) {
	gr.Mistakes++
	gr.pending = slices.DeleteFunc(gr.pending, func(p pendingMistake) bool { return p.n == n })
}
