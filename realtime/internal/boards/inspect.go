package boards

import (
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

const (
	solveTimeout  = 5 * time.Second
	gradeTimeout  = 500 * time.Millisecond
	marginTimeout = 500 * time.Millisecond
)

// Verdict says whether a puzzle can be played, or why not.
type Verdict string

// The verdicts. The first three are the solver's.
const (
	Unique     Verdict = "unique"
	Multiple   Verdict = "multiple"
	NoSolution Verdict = "none"
	Unreadable Verdict = "unreadable" // the text holds no puzzle
	NoSea      Verdict = "no-sea"     // the only solution shades nothing
	Undecided  Verdict = "undecided"  // the solver ran out of time
)

// Finding is what an author needs to know of a puzzle. Only a unique one can be played.
type Finding struct {
	Verdict Verdict `json:"verdict"`
	// Difficulty is that of a unique puzzle, if deduction solves it in time.
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	// Par is a steady solver's time in seconds, if the puzzle has a grade up to expert.
	Par int `json:"par,omitempty"`
	// Solution is the only one, or one of several. A second then differs from it in Differences.
	Solution    engine.Marks `json:"solution,omitempty"`
	Differences []int        `json:"differences,omitempty"`
	// WithoutMargin is the puzzle that may have been meant, if this one has empty edges.
	WithoutMargin *engine.Puzzle `json:"withoutMargin,omitempty"`
}

// Inspect solves and grades a well-formed puzzle. It fails only if the server is too busy.
func (i *Importer) Inspect(ctx context.Context, puzzle engine.Puzzle) (Finding, error) {
	return work.Get(ctx, i.Queue, func(turn context.Context) (Finding, error) { return inspect(turn, puzzle), ctx.Err() })
}

func inspect(ctx context.Context, puzzle engine.Puzzle) Finding {
	found := count(ctx, puzzle)
	if found.Verdict == Unique {
		found.Difficulty, found.Par = grade(ctx, puzzle)
	}
	if found.Verdict != Undecided && found.Verdict != NoSea {
		found.WithoutMargin = withoutMargin(ctx, puzzle, found.Verdict)
	}
	return found
}

func count(ctx context.Context, puzzle engine.Puzzle) Finding {
	switch result, err := solver.Count(work.Limit(ctx, solveTimeout), puzzle); {
	case err != nil:
		return Finding{Verdict: Undecided}
	case result.Verdict == solver.Unique && !slices.Contains(result.Solution, engine.Sea):
		return Finding{Verdict: NoSea}
	default:
		return Finding{Verdict: Verdict(result.Verdict), Solution: result.Solution, Differences: result.Differences}
	}
}

// grade returns nothing for a puzzle that deduction does not solve in time.
func grade(ctx context.Context, puzzle engine.Puzzle) (difficulty engine.Difficulty, par int) {
	deduction, err := solver.Deduce(work.Limit(ctx, gradeTimeout), puzzle)
	if err != nil {
		return "", 0
	}
	return deduction.Difficulty, deduction.Par
}

func withoutMargin(ctx context.Context, puzzle engine.Puzzle, verdict Verdict) *engine.Puzzle {
	if smaller, found := format.WithoutMargin(work.Limit(ctx, marginTimeout), puzzle, solver.Verdict(verdict)); found {
		return &smaller
	}
	return nil
}
