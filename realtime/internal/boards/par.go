package boards

import (
	"context"
	"errors"
	"time"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// parTimeout bounds the work on the par of one board.
const parTimeout = 10 * time.Second

// Par returns a board's par in seconds, and works it out if the board does not bring it.
func Par(ctx context.Context, queue *work.Queue, board game.Board) (int, error) {
	if board.Par > 0 {
		return board.Par, nil
	}
	return work.Get(ctx, queue, func(turn context.Context) (int, error) {
		par, err := solver.Par(work.Limit(turn, parTimeout), board.Puzzle, board.Solution)
		if errors.Is(err, context.DeadlineExceeded) {
			return 0, work.ErrBusy
		}
		return par, err
	})
}
