package format

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

func equal(a, b engine.Puzzle) bool {
	return a.Width == b.Width && slices.Equal(a.Clues, b.Clues)
}

// appendNew counts once a link that is also its own label.
func appendNew(puzzles []engine.Puzzle, p engine.Puzzle) []engine.Puzzle {
	if slices.ContainsFunc(puzzles, func(q engine.Puzzle) bool { return equal(p, q) }) {
		return puzzles
	}
	return append(puzzles, p)
}

// blankPuzzle returns a puzzle without clues. It checks the size before it allocates.
func blankPuzzle(width, height int) (engine.Puzzle, error) {
	switch {
	case width < 1 || height < 1:
		return engine.Puzzle{}, boardEmpty.with()
	case width > engine.MaxSide || height > engine.MaxSide:
		return engine.Puzzle{}, boardTooLarge.with(width, height, engine.MaxSide)
	}
	return engine.Puzzle{Width: width, Height: height, Clues: make([]int, width*height)}, nil
}

// checkClues finds the one way in which filling a blank puzzle can make it malformed.
func checkClues(p engine.Puzzle) error {
	for cell, clue := range p.Clues {
		if clue > len(p.Clues) {
			return clueTooLarge.with(cell/p.Width+1, cell%p.Width+1, clue, len(p.Clues))
		}
	}
	return nil
}

// redraw returns a new puzzle. For each of its cells, source names the cell of p to copy.
func redraw(p engine.Puzzle, width, height int, source func(row, column int) (int, int)) engine.Puzzle {
	clues := make([]int, width*height)
	for cell := range clues {
		row, column := source(cell/width, cell%width)
		clues[cell] = p.Clues[row*p.Width+column]
	}
	return engine.Puzzle{Width: width, Height: height, Clues: clues}
}
