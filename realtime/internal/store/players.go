package store

import (
	"context"
	"errors"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// Player is a guest or, once signed in, an account. Its id is public.
type Player struct {
	ID        string
	Name      string
	Named     bool // the player chose the name
	SignedIn  bool
	Banned    bool
	CreatedAt int64 `gorm:"autoCreateTime:false"`
}

// Listed reports whether the player may stand on leaderboards.
func (p Player) Listed() bool { return p.SignedIn && !p.Banned }

// Player returns the player of that id, or [ErrNotFound].
func (s *Store) Player(ctx context.Context, id string) (Player, error) {
	if !storable(id) {
		return Player{}, ErrNotFound
	}
	return one[Player](s.read.WithContext(ctx).Where("id = ?", id))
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
func lockPlayer(tx *gorm.DB, id, strength string) (Player, error) {
	return one[Player](locking(tx, strength).Where("id = ?", id))
}

func locking(tx *gorm.DB, strength string) *gorm.DB {
	return tx.Clauses(clause.Locking{Strength: strength})
}
