// Package coach helps a player: with a hint during a game, and with a review
// after it.
package coach

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// The techniques of the hints that are no deductions.
const (
	wrongMark solver.Technique = "wrong-mark"
	reveal    solver.Technique = "reveal"
)

const (
	hintTimeout = 10 * time.Second // with the wait for a worker
	// thinkTimeout bounds the search for one deduction.
	thinkTimeout = 3 * time.Second
)

// Coach gives hints. It is safe for concurrent use.
type Coach struct{ Queue *work.Queue }

// Hint points out a wrong mark, or else gives the easiest deduction. Failing
// that, it reveals a cell. The marks must not be the solution yet.
func (c Coach) Hint(ctx context.Context, board game.Board, marks engine.Marks) (solver.Step, error) {
	if wrong := wrongCells(board, marks); len(wrong) > 0 {
		return tell(wrongMark, board, wrong[0]), nil
	}
	ctx, cancel := context.WithTimeout(ctx, hintTimeout)
	defer cancel()
	step, err := work.Get(ctx, c.Queue, func(turn context.Context) (*solver.Step, error) { return deduce(turn, board, marks), ctx.Err() })
	if err != nil {
		return solver.Step{}, err
	}
	if step != nil {
		return *step, nil
	}
	missing := 0
	for board.Solution[missing] != engine.Sea || marks[missing] == engine.Sea {
		missing++
	}
	return tell(reveal, board, missing), nil
}

// deduce returns the easiest deduction from right marks, or nil if it finds none in time.
func deduce(ctx context.Context, board game.Board, marks engine.Marks) *solver.Step {
	step, found, err := solver.Next(work.Limit(ctx, thinkTimeout), board.Puzzle, marks)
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
