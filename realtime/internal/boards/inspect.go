package boards

import (
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

const (
	solveTimeout  = 5 * time.Second
	gradeTimeout  = 500 * time.Millisecond
	marginTimeout = 500 * time.Millisecond
)

// The verdicts beside the solver's own.
const (
	Unreadable solver.Verdict = "unreadable" // the text holds no puzzle
	NoSea      solver.Verdict = "no-sea"     // the only solution shades nothing
	Undecided  solver.Verdict = "undecided"  // the solver ran out of time
)

// Finding is what an author needs to know of a puzzle. Only a unique one can be played.
type Finding struct {
	Verdict solver.Verdict `json:"verdict"`
	// Difficulty is that of a unique puzzle, if deduction solves it in time.
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	// Solution is the only one, or one of several. A second then differs from it in Differences.
	Solution    engine.Marks `json:"solution,omitempty"`
	Differences []int        `json:"differences,omitempty"`
	// WithoutMargin is the puzzle that may have been meant, if this one has empty edges.
	WithoutMargin *engine.Puzzle `json:"withoutMargin,omitempty"`
}

// Inspect solves and grades a well-formed puzzle. It fails only if all workers stay busy.
func (i *Importer) Inspect(ctx context.Context, puzzle engine.Puzzle) (Finding, error) {
	if err := i.takeWorker(ctx); err != nil {
		return Finding{}, err
	}
	defer i.workers.Release(1)

	found := count(ctx, puzzle)
	if found.Verdict == solver.Unique {
		found.Difficulty = grade(ctx, puzzle)
	}
	if found.Verdict != Undecided && found.Verdict != NoSea {
		found.WithoutMargin = withoutMargin(ctx, puzzle, found.Verdict)
	}
	return found, nil
}

func count(ctx context.Context, puzzle engine.Puzzle) Finding {
	ctx, cancel := context.WithTimeout(ctx, solveTimeout)
	defer cancel()
	switch result, err := solver.Count(ctx, puzzle); {
	case err != nil:
		return Finding{Verdict: Undecided}
	case result.Verdict == solver.Unique && !slices.Contains(result.Solution, engine.Sea):
		return Finding{Verdict: NoSea}
	default:
		return Finding{Verdict: result.Verdict, Solution: result.Solution, Differences: result.Differences}
	}
}

// grade returns "" for a puzzle that deduction does not solve in time.
func grade(ctx context.Context, puzzle engine.Puzzle) engine.Difficulty {
	ctx, cancel := context.WithTimeout(ctx, gradeTimeout)
	defer cancel()
	deduction, err := solver.Deduce(ctx, puzzle)
	if err != nil {
		return ""
	}
	return deduction.Difficulty
}

func withoutMargin(ctx context.Context, puzzle engine.Puzzle, verdict solver.Verdict) *engine.Puzzle {
	ctx, cancel := context.WithTimeout(ctx, marginTimeout)
	defer cancel()
	if smaller, found := format.WithoutMargin(ctx, puzzle, verdict); found {
		return &smaller
	}
	return nil
}
