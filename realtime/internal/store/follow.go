package store

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

// FollowToken returns the token of a player's newest follow link, or "".
func (s *Store) FollowToken(ctx context.Context, playerID string) (token string, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT token FROM follow_links WHERE player_id = ? ORDER BY created_at DESC, token LIMIT 1`, playerID).
		Scan(&token).Error
	return token, err
}

// ReplaceFollowLink revokes a player's links, and unless token is empty gives them a new one.
func (s *Store) ReplaceFollowLink(ctx context.Context, playerID, token string) error {
	return s.transact(ctx, func(tx *gorm.DB) error {
		if _, err := lockPlayer(tx, playerID, toChange); err != nil {
			return err
		}
		if token != "" {
			err := tx.Exec(`INSERT INTO follow_links (token, player_id, game_id, created_at)
				VALUES (?, ?, COALESCE((SELECT MAX(game_id) FROM follow_links WHERE player_id = ?), ''), ?)`,
				token, playerID, playerID, s.now().UnixMilli()).Error
			if err != nil {
				return err
			}
		}
		return tx.Exec(`DELETE FROM follow_links WHERE player_id = ? AND token <> ?`, playerID, token).Error
	})
}

// moveFollowers points a player's links at the game in which they have just sat
// down. The newest of their games may be another, since they can join an older one.
func moveFollowers(tx *gorm.DB, playerID, gameID string) error {
	return tx.Exec(`UPDATE follow_links SET game_id = ? WHERE player_id = ?`, gameID, playerID).Error
}

// Followed returns whose a follow link is and where they sit, or [ErrNotFound].
func (s *Store) Followed(ctx context.Context, token string) (app.Followed, error) {
	if !storable(token) {
		return app.Followed{}, ErrNotFound
	}
	db := s.read.WithContext(ctx)
	followed, err := one[app.Followed](db.Raw(`SELECT l.player_id, players.name, banned, l.game_id, COALESCE(seat, 0) AS seat
		FROM follow_links l JOIN players ON players.id = l.player_id
		LEFT JOIN seats ON seats.game_id = l.game_id AND seats.player_id = l.player_id WHERE token = ?`, token))
	if err != nil || followed.Seat != 0 {
		return followed, err
	}
	newest, err := one[app.Followed](db.Raw(`SELECT game_id, seat FROM seats JOIN games ON id = game_id
		WHERE player_id = ? ORDER BY created_at DESC, id LIMIT 1`, followed.PlayerID))
	followed.GameID, followed.Seat = newest.GameID, newest.Seat
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return followed, err
}
