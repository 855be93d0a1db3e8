package coach

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// lossStalls is how many of a solve's stalls are looked at.
	lossStalls = 12
	// maxLoss is the most that one stall counts for. In a longer one the player was probably away.
	maxLoss = game.Millis(120_000)
)

// Losses is the time of a solve's stalls, by the technique that was the easiest way on.
type Losses map[solver.Technique]game.Millis

// NewLosses goes over the moves of a solve that began on an empty board. The first look at the
// board, and a stall with a wrong mark on it, count against no technique. The caller runs it on the work queue.
func NewLosses(ctx context.Context, board game.Board, moves []game.PastMove) Losses {
	losses := Losses{}
	for _, stall := range longestStalls(&game.Seat{}, moves, lossStalls) {
		if stall.N == 1 {
			continue
		}
		if advice := advise(ctx, board, marksAfter(board, nil, moves[:stall.N-1])); advice.Step != nil && advice.Wrong == nil {
			losses[advice.Step.Technique] += min(stall.Millis, maxLoss)
		}
	}
	return losses
}
