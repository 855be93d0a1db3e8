package store

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"
)

// Player is a guest or an account.
type Player struct {
	ID       string
	Name     string
	SignedIn bool
}

// CreateGuest stores a new guest with a login.
func (s *Store) CreateGuest(ctx context.Context, name, tokenHash string, expires time.Time) (*Player, error) {
	p := &Player{ID: rand.Text(), Name: name}
	return p, s.db.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
		if err := tx.Exec("INSERT INTO players (id, name, created_at) VALUES (?, ?, ?)", p.ID, name, s.now().UnixMilli()).Error; err != nil {
			return err
		}
		return tx.Exec("INSERT INTO logins (token_hash, player_id, expires_at) VALUES (?, ?, ?)", tokenHash, p.ID, expires.UnixMilli()).Error
	})
}

// PlayerByLogin returns the holder of a login, or nil.
func (s *Store) PlayerByLogin(ctx context.Context, tokenHash string) (*Player, error) {
	var found []Player
	err := s.read.WithContext(ctx).Raw("SELECT id, name, signed_in FROM players JOIN logins ON player_id = id WHERE token_hash = ? AND expires_at > ?",
		tokenHash, s.now().UnixMilli()).Scan(&found).Error
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}
