package store

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

type liveBoard struct {
	GameID       string `gorm:"primaryKey"`
	Cells, Width int
	Clues        string
	Pasted       bool
	CreatedAt    int64 `gorm:"autoCreateTime:false"`
}

// keepSecret notes a game's board, if it has a secret one. The clues are stored as
// a character each, since one pasted puzzle is compared with many boards.
func keepSecret(tx *gorm.DB, gameID string, secret *game.Secret, now time.Time) error {
	if secret == nil {
		return nil
	}
	clues := make([]rune, len(secret.Puzzle.Clues))
	for cell, clue := range secret.Puzzle.Clues {
		clues[cell] = '0' + rune(clue)
	}
	if err := upsert(tx, &liveBoard{gameID, len(clues), secret.Puzzle.Width, string(clues), secret.Pasted, now.UnixMilli()}); err != nil {
		return fmt.Errorf("note a live board: %w", err)
	}
	return tx.Exec("UPDATE games SET solution_key = ? WHERE id = ?", secret.SolutionKey, gameID).Error
}

// LiveBoards returns the newest secret boards of unfinished games that have so many cells.
func (s *Store) LiveBoards(ctx context.Context, cells, limit int) ([]app.LiveBoard, error) {
	var rows []liveBoard
	err := s.read.WithContext(ctx).Where("cells = ?", cells).Order("created_at DESC").Limit(limit).Find(&rows).Error
	if err != nil {
		return nil, fmt.Errorf("read live boards: %w", err)
	}
	boards := make([]app.LiveBoard, len(rows))
	for i, row := range rows {
		puzzle := engine.Puzzle{Width: row.Width, Height: cells / row.Width, Clues: make([]int, 0, cells)}
		for _, clue := range row.Clues {
			puzzle.Clues = append(puzzle.Clues, int(clue-'0'))
		}
		boards[i] = app.LiveBoard{GameID: row.GameID, Puzzle: puzzle}
	}
	return boards, nil
}

// LiveUse says how a board is in play: in some games, or in those whose solution
// has a key. playerID is who asks.
func (s *Store) LiveUse(ctx context.Context, gameIDs []string, solutionKey, playerID string) (uses []app.LiveUse, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT DISTINCT COALESCE(pasted, FALSE) AS pasted,
			EXISTS (SELECT 1 FROM party_rounds WHERE game_id = id) AS round,
			EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = @player)
				AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = id AND player_id = @player) AS racing
		FROM (SELECT id FROM games WHERE id IN @games AND ended_at IS NULL
			UNION SELECT id FROM games WHERE solution_key = @key AND ended_at IS NULL) live
		LEFT JOIN live_boards ON game_id = id`,
		map[string]any{"games": gameIDs, "key": solutionKey, "player": playerID}).Scan(&uses).Error
	return uses, err
}
