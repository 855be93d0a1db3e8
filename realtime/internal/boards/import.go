package boards

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	queueTimeout = 2 * time.Second
	solveTimeout = 5 * time.Second
	gradeTimeout = 500 * time.Millisecond
)

var errBusy = fault.New(fault.Busy, "the server is busy with other puzzles; try again in a moment")

// Importer turns pasted puzzles into boards. It is safe for concurrent use.
type Importer struct {
	workers *semaphore.Weighted
}

// NewImporter returns an importer that solves at most workers puzzles at once.
func NewImporter(workers int) *Importer {
	return &Importer{workers: semaphore.NewWeighted(int64(workers))}
}

// Import reads a puzzle in any format and proves that it has one solution.
func (i *Importer) Import(ctx context.Context, text string) (game.Board, error) {
	puzzle, err := format.Parse(text)
	if err != nil {
		return game.Board{}, fault.New(fault.BadPuzzle, "%v", err)
	}
	waiting, cancel := context.WithTimeout(ctx, queueTimeout)
	defer cancel()
	if err := i.workers.Acquire(waiting, 1); err != nil {
		return game.Board{}, errBusy
	}
	defer i.workers.Release(1)

	solution, err := onlySolution(ctx, puzzle)
	if err != nil {
		return game.Board{}, err
	}
	return game.Board{Puzzle: puzzle, Solution: solution, Difficulty: grade(ctx, puzzle), Imported: true}, nil
}

func onlySolution(ctx context.Context, puzzle engine.Puzzle) (engine.Marks, error) {
	ctx, cancel := context.WithTimeout(ctx, solveTimeout)
	defer cancel()
	result, err := solver.Count(ctx, puzzle)
	switch {
	case err != nil:
		return nil, fault.New(fault.SolverTimeout, "the puzzle could not be proved to have one solution within %v", solveTimeout)
	case result.Verdict == solver.None:
		return nil, fault.New(fault.NoSolution, "the puzzle has no solution")
	case result.Verdict == solver.Multiple:
		return nil, fault.New(fault.MultipleSolutions, "the puzzle has several solutions")
	case !slices.Contains(result.Solution, engine.Sea):
		return nil, fault.New(fault.NothingToShade, "the puzzle's solution has no sea, so there is nothing to play")
	}
	return result.Solution, nil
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
