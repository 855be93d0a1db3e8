package store

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// markGamesStale notes the games that must hear of a change to a player: those
// that are in a node's memory, those that others may be waiting in, and the open
// challenges against the player's solves.
func markGamesStale(tx *gorm.DB, playerID string) error {
	return tx.Exec(`INSERT INTO stale_games (game_id, change_id) SELECT id, @change FROM (
		SELECT id FROM seats JOIN games ON id = game_id
			WHERE player_id = @player AND (owner IS NOT NULL OR ended_at IS NULL AND mode NOT IN @alone)
		UNION SELECT id FROM seats JOIN games ON ghost_game = game_id WHERE player_id = @player AND owner IS NOT NULL) stale`,
		map[string]any{"change": game.NewID(), "player": playerID, "alone": []game.Mode{game.Solo, game.Daily}}).Error
}

// StaleGames returns some of the games whose players have changed.
func (s *Store) StaleGames(ctx context.Context, limit int) (stale []app.StaleGame, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT game_id, change_id FROM stale_games LIMIT ?`, limit).Scan(&stale).Error
	return stale, err
}

// MarkFresh records that a game has heard of one change.
func (s *Store) MarkFresh(ctx context.Context, g app.StaleGame) error {
	return s.db.WithContext(ctx).Exec(`DELETE FROM stale_games WHERE game_id = ? AND change_id = ?`, g.GameID, g.ChangeID).Error
}
