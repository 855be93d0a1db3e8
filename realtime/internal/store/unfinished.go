package store

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

// OpenSeats returns a player's seat in each of their newest games that have not
// ended. Of two seats in one game it takes the first, as [Store.SeatOf] does.
func (s *Store) OpenSeats(ctx context.Context, playerID string, limit int) (seats []app.OpenSeat, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT game_id, MIN(seat) AS seat FROM seats JOIN games ON id = game_id
		WHERE player_id = ? AND open GROUP BY game_id, created_at ORDER BY created_at DESC, game_id LIMIT ?`,
		playerID, limit).Scan(&seats).Error
	return seats, err
}
