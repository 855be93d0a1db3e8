// Package count finds the solutions of a puzzle by exhaustive search. It shares
// no code with the named deductions, so it can serve as their proof.
//
// A board has a variable for each cell, true if the cell is sea, and a claim for
// each cell that each island might cover. Package sat guesses values and learns
// from dead ends; this package gives it the rules, and explains what they imply.
package count

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Solutions returns different solutions of the well-formed puzzle p: all of
// them, or limit if there are more. It keeps a clause for each, so limit should
// be small. It fails only with ctx's error.
func Solutions(ctx context.Context, p engine.Puzzle, limit int) ([]engine.Marks, error) {
	b, err := newBoard(ctx, p)
	if err != nil {
		return nil, err
	}
	var solutions []engine.Marks
	for len(solutions) < limit {
		found, err := b.Next(ctx)
		if err != nil {
			return nil, err
		}
		if !found {
			break
		}
		solutions = append(solutions, b.solution())
	}
	return solutions, nil
}
