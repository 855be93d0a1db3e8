package game

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Grid is the marks on one copy of the puzzle, with their errors and mistakes.
// It knows nothing of who makes them.
type Grid struct {
	Marks    engine.Marks // nil before the start
	Errors   []int        // the cells now in error, ascending; replaced, never changed in place
	Marked   int
	Mistakes int

	errorKeys []int
	pending   []pendingMistake
}

func (gr *Grid) apply(p engine.Puzzle, move Fact) {
	for i, cell := range move.Cells {
		if gr.Marks[cell] != engine.Empty {
			gr.Marked--
		}
		if gr.Marks[cell] = move.Marks[i]; gr.Marks[cell] != engine.Empty {
			gr.Marked++
		}
	}
	live := p.LiveErrors(gr.Marks)
	gr.Errors = nil
	for _, v := range live {
		gr.Errors = append(gr.Errors, v.Cells...)
	}
	slices.Sort(gr.Errors)
	gr.Errors = slices.Compact(gr.Errors)
	gr.trackErrors(errorKeys(p, live), move)
}

// full reports whether every cell without a clue is marked.
func (gr *Grid) full(p engine.Puzzle) bool {
	for cell, mark := range gr.Marks {
		if mark == engine.Empty && p.Clues[cell] == 0 {
			return false
		}
	}
	return gr.Marks != nil
}
