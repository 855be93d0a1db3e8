package boards

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const queueTimeout = 2 * time.Second

var errBusy = fault.New(fault.Busy, "the server is busy with other puzzles; try again in a moment")

// Importer turns pasted puzzles into boards. It is safe for concurrent use.
type Importer struct {
	workers *semaphore.Weighted
}

// NewImporter returns an importer that solves at most workers puzzles at once.
func NewImporter(workers int) *Importer {
	return &Importer{workers: semaphore.NewWeighted(int64(workers))}
}

// takeWorker waits a while for a worker, which the caller must release.
func (i *Importer) takeWorker(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, queueTimeout)
	defer cancel()
	if err := i.workers.Acquire(ctx, 1); err != nil {
		return errBusy
	}
	return nil
}

// Read is [format.Parse] on a worker, since telling two readings of a grid apart runs the solver.
func (i *Importer) Read(ctx context.Context, text string) (engine.Puzzle, error) {
	if err := i.takeWorker(ctx); err != nil {
		return engine.Puzzle{}, err
	}
	defer i.workers.Release(1)
	return format.Parse(text)
}

// Import reads a puzzle in any format and proves that it has one solution.
func (i *Importer) Import(ctx context.Context, text string) (game.Board, error) {
	puzzle, err := i.Read(ctx, text)
	if errors.Is(err, errBusy) {
		return game.Board{}, err
	}
	if err != nil {
		return game.Board{}, fault.New(fault.BadPuzzle, "%v", err)
	}
	found, err := i.Inspect(ctx, puzzle)
	if err != nil {
		return game.Board{}, err
	}
	if found.Verdict != solver.Unique {
		return game.Board{}, found.refusal()
	}
	if found.Difficulty == engine.BeyondExpert {
		found.Difficulty = "" // a game's grade is one that a player can ask for again
	}
	return game.Board{Puzzle: puzzle, Solution: found.Solution, Difficulty: found.Difficulty, Imported: true}, nil
}

// refusal says why a puzzle that is not unique cannot be played.
func (f Finding) refusal() error {
	switch f.Verdict {
	case solver.None:
		return f.withAdvice(fault.New(fault.NoSolution, "the puzzle has no solution"))
	case solver.Multiple:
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
