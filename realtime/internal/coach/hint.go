// Package coach helps a player: with a hint during a game, and with a review
// after it.
package coach

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// The techniques of the hints that are no deductions.
const (
	wrongMark solver.Technique = "wrong-mark"
	reveal    solver.Technique = "reveal"
)

const (
	workerWait = 2 * time.Second
	// thinkTimeout bounds the search for one deduction.
	thinkTimeout = 3 * time.Second
)

// ErrBusy says that no worker was free for a hint.
var ErrBusy = fault.New(fault.Busy, "the server is busy with other hints; try again in a moment")

// Coach finds deductions on a bounded number of workers. It is safe for concurrent use.
type Coach struct {
	workers *semaphore.Weighted
}

// New returns a coach that thinks about at most workers boards at once.
func New(workers int) *Coach { return &Coach{semaphore.NewWeighted(int64(workers))} }

// Hint points out a wrong mark, or else gives the easiest deduction. Failing
// that, it reveals a cell. The marks must not be the solution yet.
func (c *Coach) Hint(ctx context.Context, board game.Board, marks engine.Marks) (solver.Step, error) {
	if wrong := wrongCells(board, marks); len(wrong) > 0 {
		return tell(wrongMark, board, wrong[0]), nil
	}
	waiting, cancel := context.WithTimeout(ctx, workerWait)
	defer cancel()
	if c.workers.Acquire(waiting, 1) != nil {
		return solver.Step{}, ErrBusy
	}
	defer c.workers.Release(1)
	if step := deduce(ctx, board, marks); step != nil {
		return *step, nil
	}
	missing := 0
	for board.Solution[missing] != engine.Sea || marks[missing] == engine.Sea {
		missing++
	}
	return tell(reveal, board, missing), ctx.Err()
}

// deduce returns the easiest deduction from right marks, or nil if it finds none in time.
func deduce(ctx context.Context, board game.Board, marks engine.Marks) *solver.Step {
	ctx, cancel := context.WithTimeout(ctx, thinkTimeout)
	defer cancel()
	step, found, err := solver.Next(ctx, board.Puzzle, marks)
	if err != nil || !found {
		return nil
	}
	return &step
}

func wrongCells(board game.Board, marks engine.Marks) (cells []int) {
	for cell, mark := range marks {
		if isWrong(board, cell, mark) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func isWrong(board game.Board, cell int, mark engine.Mark) bool {
	return mark != engine.Empty && mark != board.RightMark(cell)
}

func tell(technique solver.Technique, board game.Board, cell int) solver.Step {
	return solver.Step{Technique: technique, Mark: board.RightMark(cell), Cells: []int{cell}, Reason: []int{cell}}
}
