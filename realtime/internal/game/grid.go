package game

import "github.com/nurikabe-race/nurikabe/engine"

// Grid is the marks on one copy of the puzzle, with their errors and mistakes.
// Several seats may share one.
type Grid struct {
	Marks    engine.Marks // nil before the start
	Authors  []int        // on a shared grid, the seat that last changed each cell
	Errors   []int        // the cells now in error, ascending; replaced, never changed in place
	Marked   int
	Sea      int // how many of the marks are sea
	Mistakes int

	hinted    bool
	errorKeys []int
	pending   []pendingMistake
}

func (gr *Grid) set(cell int, mark engine.Mark) {
	gr.count(gr.Marks[cell], -1)
	gr.count(mark, +1)
	gr.Marks[cell] = mark
}

func (gr *Grid) count(mark engine.Mark, change int) {
	if mark != engine.Empty {
		gr.Marked += change
	}
	if mark == engine.Sea {
		gr.Sea += change
	}
}

func (gr *Grid) apply(move Fact) {
	for i, cell := range move.Cells {
		if gr.Authors != nil && gr.Marks[cell] != move.Marks[i] {
			gr.Authors[cell] = move.Seat
		}
		gr.set(cell, move.Marks[i])
	}
}

// findErrors updates Errors, and returns the keys of the errors.
func (gr *Grid) findErrors(p engine.Puzzle) []int {
	live := p.LiveErrors(gr.Marks)
	if gr.Errors = nil; len(live) == 0 {
		return nil
	}
	inError := make([]bool, len(gr.Marks))
	for _, v := range live {
		for _, cell := range v.Cells {
			inError[cell] = true
		}
	}
	for cell, wrong := range inError {
		if wrong {
			gr.Errors = append(gr.Errors, cell)
		}
	}
	return errorKeys(p, live)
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
