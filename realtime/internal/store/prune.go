package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"
)

const (
	// unsolvedLifetime is how long after its end a game is kept that only guests
	// played and nobody solved.
	unsolvedLifetime = 30 * 24 * time.Hour
	// On SQLite moves wait behind each transaction, so one deletes few games or
	// players, or not many more plain rows.
	pruneStep = 50
	pruneRows = 1000
)

// Prune deletes what has expired. Any number of nodes may run it at once.
func (s *Store) Prune(ctx context.Context) error {
	cutoff := s.now().Add(-unsolvedLifetime).UnixMilli()
	if err := errors.Join(s.pruneParties(ctx), s.pruneGames(ctx, cutoff), s.pruneNodes(ctx, cutoff), s.pruneAccounts(ctx), s.pruneModeration(ctx)); err != nil {
		return fmt.Errorf("prune: %w", err)
	}
	return nil
}

func (s *Store) pruneGames(ctx context.Context, cutoff int64) error {
	for {
		var ids []string
		err := s.read.WithContext(ctx).Raw(`SELECT id FROM games WHERE ended_at < ? AND NOT solved
			AND NOT EXISTS (SELECT 1 FROM seats JOIN players ON players.id = player_id WHERE game_id = games.id AND signed_in)
			AND NOT EXISTS (SELECT 1 FROM party_rounds WHERE game_id = games.id AND NOT counted)
			LIMIT ?`, cutoff, pruneStep).Scan(&ids).Error
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.db.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
			if err := tx.Exec("DELETE FROM games WHERE id IN ?", ids).Error; err != nil {
				return err
			}
			return tx.Exec("DELETE FROM journal WHERE game_id IN ?", ids).Error
		})
		if err != nil {
			return err
		}
	}
}

// pruneNodes keeps a dead node for as long as a game needs the time of its death.
func (s *Store) pruneNodes(ctx context.Context, cutoff int64) error {
	return s.db.WithContext(ctx).Exec(`DELETE FROM nodes WHERE seen_at < ?
		AND NOT EXISTS (SELECT 1 FROM games WHERE owner = nodes.id AND ended_at IS NULL)`, cutoff).Error
}
