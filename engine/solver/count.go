package solver

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/count"
)

// Verdict says how many solutions a puzzle has.
type Verdict string

// The verdicts.
const (
	Unique   Verdict = "unique"
	Multiple Verdict = "multiple"
	None     Verdict = "none"
)

// Result is what Count proved.
type Result struct {
	Verdict Verdict
	// Solution is one of the solutions, or nil if the verdict is None.
	Solution engine.Marks
	// Differences lists the cells in which a second solution differs from Solution,
	// if the verdict is Multiple. More solutions may differ elsewhere.
	Differences []int
}

// Count proves whether p has no solution, one or several.
//
// It fails if p is malformed, and with ctx's error within milliseconds of ctx
// ending: a timeout is no verdict. Some puzzles take very long, so give ctx a
// deadline when p comes from a stranger. The same puzzle always gives the same
// result. Count is safe for concurrent use.
func Count(ctx context.Context, p engine.Puzzle) (Result, error) {
	if err := p.Validate(); err != nil {
		return Result{}, err
	}
	solutions, err := count.Solutions(ctx, p, 2)
	switch {
	case err != nil:
		return Result{}, err
	case len(solutions) == 0:
		return Result{Verdict: None}, nil
	case len(solutions) == 1:
		return Result{Verdict: Unique, Solution: solutions[0]}, nil
	default:
		result := Result{Verdict: Multiple, Solution: solutions[0]}
		for cell, mark := range solutions[0] {
			if mark != solutions[1][cell] {
				result.Differences = append(result.Differences, cell)
			}
		}
		return result, nil
	}
}
