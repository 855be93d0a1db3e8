package store

import (
	"context"
	"errors"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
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
	return touched(s.db.WithContext(ctx).Exec(`UPDATE players SET name = ?, named = TRUE WHERE id = ?`, name, id))
}

// DeletePlayer erases a player with all logins, results and ratings. Their
// seats stay in other people's games, without a name.
func (s *Store) DeletePlayer(ctx context.Context, id string) error {
	return s.transact(ctx, func(tx *gorm.DB) error {
		if _, err := lockPlayer(tx, id, toDelete); errors.Is(err, ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		if err := replaceStandings(tx, id, nil); err != nil {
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
