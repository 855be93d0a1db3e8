package format

import (
	"cmp"
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// WithoutMargin looks for the puzzle that was meant. Spare commas and empty rows in a
// spreadsheet read as cells, and [Parse] refuses them only if the larger puzzle plays.
//
// It returns p without some rows and columns at its edges that hold no clue, if that has
// exactly one solution. If p's own verdict is unique, only a square counts, cut from the
// right or the bottom. It runs the solver up to 624 times, and gives up when ctx ends.
func WithoutMargin(ctx context.Context, p engine.Puzzle, verdict solver.Verdict) (smaller engine.Puzzle, found bool) {
	for _, c := range cuts(p) {
		smaller = c.from(p)
		if verdict == solver.Unique && (p.Width == p.Height || smaller.Width != smaller.Height || c.top+c.left > 0) {
			continue
		}
		ok, err := plays(ctx, smaller)
		if err != nil {
			break
		}
		if ok {
			return smaller, true
		}
	}
	return engine.Puzzle{}, false
}

// plays reports whether p has exactly one solution, and something to shade in it.
func plays(ctx context.Context, p engine.Puzzle) (bool, error) {
	result, err := solver.Count(ctx, p)
	return result.Verdict == solver.Unique && slices.Contains(result.Solution, engine.Sea), err
}

// cut is how many rows or columns to take off each edge.
type cut struct{ top, left, bottom, right int }

func (c cut) sizeOf(p engine.Puzzle) (width, height int) {
	return p.Width - c.left - c.right, p.Height - c.top - c.bottom
}

func (c cut) from(p engine.Puzzle) engine.Puzzle {
	width, height := c.sizeOf(p)
	return redraw(p, width, height, func(row, column int) (int, int) {
		return row + c.top, column + c.left
	})
}

// cuts lists the likeliest first: the column that a comma after each row adds, then those that
// leave a square, then those that spare the top and the left, then the smallest.
func cuts(p engine.Puzzle) (all []cut) {
	if !slices.ContainsFunc(p.Clues, func(clue int) bool { return clue != 0 }) {
		return nil
	}
	margin := cut{p.Height, p.Width, p.Height, p.Width}
	for cell, clue := range p.Clues {
		if row, column := cell/p.Width, cell%p.Width; clue != 0 {
			margin = cut{min(margin.top, row), min(margin.left, column), min(margin.bottom, p.Height-1-row), min(margin.right, p.Width-1-column)}
		}
	}
	// One line is the usual slip. Beyond that, a real puzzle seldom has more than two empty lines at an edge.
	choices := func(empty int) []int {
		lines := []int{0, min(empty, 1), max(empty-2, 0), max(empty-1, 0), empty}
		slices.Sort(lines)
		return slices.Compact(lines)
	}
	for _, top := range choices(margin.top) {
		for _, left := range choices(margin.left) {
			for _, bottom := range choices(margin.bottom) {
				for _, right := range choices(margin.right) {
					all = append(all, cut{top, left, bottom, right})
				}
			}
		}
	}
	all = all[1:] // the first cuts nothing
	rank := func(c cut) int {
		switch width, height := c.sizeOf(p); {
		case c == cut{right: 1}:
			return 0
		case width == height:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(all, func(a, b cut) int {
		return cmp.Or(rank(a)-rank(b), (a.top+a.left)-(b.top+b.left), (a.bottom+a.right)-(b.bottom+b.right))
	})
	return all
}
