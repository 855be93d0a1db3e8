// Package engine holds the rules of Nurikabe: puzzles, marks, live errors and
// the score. It does no I/O and reads neither a clock nor global randomness.
//
// Cells count from 0 in row order.
package engine

import (
	"errors"
	"fmt"
)

const (
	// MaxSide is the largest width or height of a puzzle.
	MaxSide = 50
	// AnySize is the clue "?": an island of any size.
	AnySize = -1
)

// Puzzle is a rectangle of cells, some of which hold a clue.
type Puzzle struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Clues has an entry for each cell: 0 for none, AnySize, or an island's size.
	Clues []int `json:"clues"`
}

// Validate reports why p is malformed. A well-formed puzzle may still have no
// solution. The other functions of this package require one that is well formed.
func (p Puzzle) Validate() error {
	if p.Width < 1 || p.Height < 1 {
		return errors.New("a puzzle needs at least one row and one column")
	}
	if p.Width > MaxSide || p.Height > MaxSide {
		return fmt.Errorf("%d×%d is over the size limit of %d×%d", p.Width, p.Height, MaxSide, MaxSide)
	}
	cells := p.Width * p.Height
	if len(p.Clues) != cells {
		return fmt.Errorf("a %d×%d puzzle has %d cells, not %d", p.Width, p.Height, cells, len(p.Clues))
	}
	for cell, clue := range p.Clues {
		row, column := cell/p.Width+1, cell%p.Width+1
		if clue < AnySize {
			return fmt.Errorf("row %d, column %d: the clue %d is negative", row, column, clue)
		}
		if clue > cells {
			return fmt.Errorf("row %d, column %d: the clue %d exceeds the cell count, %d", row, column, clue, cells)
		}
	}
	return nil
}

// flood appends to region the cells that are joined to start through cells for
// which inside is true, and records them in seen.
func (p Puzzle) flood(region []int, start int, seen []bool, inside func(cell int) bool) []int {
	visit := func(cell int) {
		if !seen[cell] && inside(cell) {
			seen[cell] = true
			region = append(region, cell)
		}
	}
	next := len(region)
	for visit(start); next < len(region); next++ {
		cell := region[next]
		column := cell % p.Width
		if column > 0 {
			visit(cell - 1)
		}
		if column < p.Width-1 {
			visit(cell + 1)
		}
		if cell >= p.Width {
			visit(cell - p.Width)
		}
		if cell+p.Width < len(p.Clues) {
			visit(cell + p.Width)
		}
	}
	return region
}
