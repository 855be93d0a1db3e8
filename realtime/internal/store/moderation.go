package store

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// NamedResult is a result with its player.
type NamedResult struct {
	ranking.Result
	Player account.Player `gorm:"embedded;embeddedPrefix:holder_"`
}

// ResultFilter picks results for an operator. Empty fields match all.
type ResultFilter struct {
	Review   ranking.Review
	PlayerID string
	Limit    int
}

// Results returns the newest results that match a filter.
func (s *Store) Results(ctx context.Context, f ResultFilter) (results []NamedResult, err error) {
	query := s.read.WithContext(ctx).Table("results").
		Select("results.*, id AS holder_id, name AS holder_name, signed_in AS holder_signed_in, banned AS holder_banned").
		Joins("JOIN players ON id = player_id")
	if f.Review != "" {
		query = query.Where("review <> '' AND review = ?", f.Review) // the first term admits the partial index
	}
	if f.PlayerID != "" {
		query = query.Where("player_id = ?", f.PlayerID)
	}
	if f.Limit > 0 {
		query = query.Limit(f.Limit)
	}
	err = query.Order("finished_at DESC, game_id, seat").Scan(&results).Error
	return results, err
}

// ReviewResult marks a result as [Hidden] or [Released], and corrects its
// player's standings. It returns [ErrNotFound] if there is no such result.
func (s *Store) ReviewResult(ctx context.Context, gameID string, seat int, review ranking.Review) error {
	return s.transact(ctx, func(tx *gorm.DB) error {
		players, err := lockSeated(tx, gameID, []int{seat})
		if err != nil {
			return err
		}
		p := players[seat]
		err = touched(tx.Exec(`UPDATE results SET review = ? WHERE game_id = ? AND seat = ? AND player_id = ?`, review, gameID, seat, p.ID))
		if err != nil {
			return err
		}
		return s.rebuildStandings(tx, p)
	})
}

// SetBanned takes a player off all leaderboards and out of quick match, or puts
// them back. It erases nothing. It returns [ErrNotFound] if there is no such player.
func (s *Store) SetBanned(ctx context.Context, playerID string, banned bool) error {
	return s.transact(ctx, func(tx *gorm.DB) error {
		p, err := lockPlayer(tx, playerID, toChange)
		if err != nil {
			return err
		}
		p.Banned = banned
		if err := upsert(tx, &p); err != nil {
			return err
		}
		if err := tx.Exec(`DELETE FROM queue WHERE player_id = ?`, playerID).Error; err != nil {
			return err
		}
		return s.rebuildStandings(tx, p)
	})
}
