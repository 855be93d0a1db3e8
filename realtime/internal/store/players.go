package store

import (
	"context"
	"errors"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// Player returns the player of that id, or [ErrNotFound].
func (s *Store) Player(ctx context.Context, id string) (account.Player, error) {
	if !storable(id) {
		return account.Player{}, ErrNotFound
	}
	return one[account.Player](s.read.WithContext(ctx).Where("id = ?", id))
}

// Rename gives a player a name of their choice, which the caller has checked.
func (s *Store) Rename(ctx context.Context, id, name string) error {
	return s.transact(ctx, func(tx *gorm.DB) error { return rename(tx, id, name, true) })
}

// TranslateName replaces the generated name that p has, unless it has changed meanwhile.
func (s *Store) TranslateName(ctx context.Context, p account.Player, name string) error {
	return s.transact(ctx, func(tx *gorm.DB) error {
		if _, err := one[account.Player](locking(tx, toChange).Where("id = ? AND name = ? AND NOT named", p.ID, p.Name)); err != nil {
			return err
		}
		return rename(tx, p.ID, name, false)
	})
}

func rename(tx *gorm.DB, id, name string, chosen bool) error {
	if err := touched(tx.Exec(`UPDATE players SET name = ?, named = ? WHERE id = ?`, name, chosen, id)); err != nil {
		return err
	}
	return markGamesStale(tx, id)
}

// DeletePlayer erases a player with all that is theirs. Their seats stay in other
// people's games and their lines in the moderators' log, without a name. A ban stays too.
// A server on SQLite then wipes their bytes from the disk, in the background.
func (s *Store) DeletePlayer(ctx context.Context, id string) error {
	if s.eraser != nil {
		defer s.eraser.request()
	}
	return s.transact(ctx, func(tx *gorm.DB) error {
		p, err := lockPlayer(tx, id, toDelete)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err == nil && p.Banned {
			err = keepBan(tx, id)
		}
		if err != nil {
			return err
		}
		if err := markGamesStale(tx, id); err != nil {
			return err
		}
		if err := replaceStandings(tx, id, nil); err != nil {
			return err
		}
		if err := tx.Exec(`UPDATE moderation_log SET wording = '' WHERE player_id = ?`, id).Error; err != nil {
			return err
		}
		return tx.Exec(`DELETE FROM players WHERE id = ?`, id).Error
	})
}

// The strengths of lockPlayer. Only the second waits for, and keeps out, new
// rows that refer to the player.
const (
	toChange = "NO KEY UPDATE"
	toDelete = "UPDATE"
)

// lockPlayer reads a player and holds the row until tx ends. Whoever changes a
// player's results, standings or rating holds this lock. SQLite has one writer
// at a time and drops the clause.
func lockPlayer(tx *gorm.DB, id, strength string) (account.Player, error) {
	return one[account.Player](locking(tx, strength).Where("id = ?", id))
}

func locking(tx *gorm.DB, strength string) *gorm.DB {
	return tx.Clauses(clause.Locking{Strength: strength})
}

// RatingChanges returns what some games did to a player's rating.
func (s *Store) RatingChanges(ctx context.Context, playerID string, gameIDs []string) (changes []ranking.RatingChange, err error) {
	err = s.read.WithContext(ctx).Where("game_id IN ? AND player_id = ?", gameIDs, playerID).Find(&changes).Error
	return changes, err
}
