package play

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// OfflineBoard is a board for a device to keep, or for paper.
type OfflineBoard struct {
	Puzzle   engine.Puzzle `json:"puzzle"`
	Solution engine.Marks  `json:"solution"`
}

// OfflineBoard returns a new board with its solution. It needs no player and stores nothing.
func (s *Games) OfflineBoard(ctx context.Context, choice BoardChoice) (OfflineBoard, error) {
	if choice.Puzzle != nil {
		return OfflineBoard{}, fault.Invalid(`an offline board is a generated one, so it takes no "puzzle"`)
	}
	board, err := s.Boards.TakeOffline(ctx, choice.Kind(defaultBoard))
	return OfflineBoard{Puzzle: board.Puzzle, Solution: board.Solution}, err
}
