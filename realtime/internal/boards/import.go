package boards

import (
	"context"
	"errors"
	"fmt"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// Importer turns pasted puzzles into boards. It is safe for concurrent use.
type Importer struct{ Queue *work.Queue }

// Read is [format.Parse] on a worker, since telling two readings of a grid apart runs the solver.
func (i *Importer) Read(ctx context.Context, text string) (engine.Puzzle, error) {
	return work.Get(ctx, i.Queue, func(context.Context) (engine.Puzzle, error) { return format.Parse(text) })
}

// Import reads a puzzle in any format and proves that it has one solution.
func (i *Importer) Import(ctx context.Context, text string) (game.Board, error) {
	puzzle, err := i.Read(ctx, text)
	if errors.Is(err, work.ErrBusy) {
		return game.Board{}, err
	}
	if err != nil {
		return game.Board{}, fault.New(fault.BadPuzzle, "%v", err)
	}
	found, err := i.Inspect(ctx, puzzle)
	if err != nil {
		return game.Board{}, err
	}
	if found.Verdict != Unique {
		return game.Board{}, found.refusal()
	}
	if found.Difficulty == engine.BeyondExpert {
		found.Difficulty = "" // a game's grade is one that a player can ask for again
	}
	return game.Board{Puzzle: puzzle, Solution: found.Solution, Difficulty: found.Difficulty, Imported: true, Par: found.Par}, nil
}

// refusal says why a puzzle that is not unique cannot be played.
func (f Finding) refusal() error {
	switch f.Verdict {
	case NoSolution:
		return f.withAdvice(fault.New(fault.NoSolution, "the puzzle has no solution"))
	case Multiple:
		return f.withAdvice(fault.New(fault.MultipleSolutions, "the puzzle has several solutions"))
	case NoSea:
		return fault.New(fault.NothingToShade, "the puzzle's solution has no sea, so there is nothing to play")
	default:
		return fault.New(fault.SolverTimeout, "the puzzle could not be proved to have one solution within %v", solveTimeout)
	}
}

// withAdvice points out a spare margin. The reason lets a page that words the refusal itself do so too.
func (f Finding) withAdvice(refusal *fault.Error) error {
	if p := f.WithoutMargin; p != nil {
		refusal.Reason = "margin"
		refusal.Message += fmt.Sprintf("; without its empty margin it is %d×%d and has exactly one, so look for spare commas or empty rows", p.Width, p.Height)
	}
	return refusal
}
