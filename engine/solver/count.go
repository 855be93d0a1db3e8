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
		return Result{Unique, solutions[0]}, nil
	default:
		return Result{Multiple, solutions[0]}, nil
	}
}
