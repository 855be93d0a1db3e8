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
	seat, n int
	cells   []int
	keys    []int
	due     Millis
	madeAt  Millis // by [Game.playerClock]
	late    bool   // the move said that it was made before it arrived
}

// leftBehindBy reports whether c goes on to change a cell outside the faulty move.
// A change to a cell that is in error is an attempt to mend it.
func (p pendingMistake) leftBehindBy(c Command, gr *Grid) bool {
	for i, cell := range c.Cells {
		if gr.Marks[cell] != c.Marks[i] && !slices.Contains(p.cells, cell) && !hasKey(gr.Errors, cell) {
			return true
		}
	}
	return false
}

// stoodUntil reports whether the error had stood too long when c was made. Moves
// that do not say when they were made are judged by the timer alone.
func (p pendingMistake) stoodUntil(c Command, madeAt Millis) bool {
	return (p.late || c.Ago > 0) && madeAt-p.madeAt >= MistakeDelay
}

// followsHint reports whether a move on a grid that has had a hint sets only right
// marks. It may clash with earlier wrong ones, and costs no mistake.
func (g *Game) followsHint(gr *Grid, cells []int, marks engine.Marks) bool {
	for i, cell := range cells {
		if !gr.hinted || marks[i] != g.Board.RightMark(cell) {
			return false
		}
	}
	return true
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

func (gr *Grid) trackErrors(keys []int, move Fact, madeAt Millis, free bool) {
	for i := range gr.pending {
		gr.pending[i].keys = slices.DeleteFunc(gr.pending[i].keys, func(key int) bool { return !hasKey(keys, key) })
	}
	gr.pending = slices.DeleteFunc(gr.pending, func(p pendingMistake) bool { return len(p.keys) == 0 })

	created := slices.DeleteFunc(slices.Clone(keys), func(key int) bool { return hasKey(gr.errorKeys, key) })
	if len(created) > 0 && !free {
		gr.pending = append(gr.pending, pendingMistake{
			seat: move.Seat, n: move.N, cells: move.Cells, keys: created, due: move.At + MistakeDelay, madeAt: madeAt, late: move.Ago > 0,
		})
	}
	gr.errorKeys = keys
}

func hasKey(sorted []int, key int) bool {
	_, found := slices.BinarySearch(sorted, key)
	return found
}

func (g *Game) chargeMistakes(s *Seat, now Millis, owed func(pendingMistake) bool) {
	for i := 0; i < len(s.Grid.pending); {
		if p := s.Grid.pending[i]; p.seat == s.Number && owed(p) {
			g.record(Fact{Kind: Erred, Seat: s.Number, N: p.n}, now) // drops pending[i]
		} else {
			i++
		}
	}
}

func (gr *Grid) applyMistake(f Fact) {
	gr.Mistakes++
	gr.pending = slices.DeleteFunc(gr.pending, func(p pendingMistake) bool { return p.seat == f.Seat && p.n == f.N })
}
