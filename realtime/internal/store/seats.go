package store

import (
	"context"
	"fmt"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// Players returns who sits in a game, by seat, each with the name that others see there.
func (s *Store) Players(ctx context.Context, gameID string) (map[int]hub.Player, error) {
	var seats []struct {
		Seat int
		hub.Player
	}
	err := s.read.WithContext(ctx).Raw("SELECT seat, id, name, banned FROM seats JOIN players ON players.id = player_id WHERE game_id = ?", gameID).
		Scan(&seats).Error
	if err != nil {
		return nil, fmt.Errorf("read seats: %w", err)
	}
	players := make(map[int]hub.Player, len(seats))
	for _, row := range seats {
		players[row.Seat] = row.Player
	}
	return players, nil
}

// SeatOf says where a player stands in a game. It returns [hub.ErrNotFound] if
// there is no such game.
func (s *Store) SeatOf(ctx context.Context, gameID, playerID string) (app.Seat, error) {
	seat, err := one[app.Seat](s.read.WithContext(ctx).Raw(`SELECT mode,
		COALESCE((SELECT MIN(seat) FROM seats WHERE game_id = games.id AND player_id = ?), 0) AS number
		FROM games WHERE id = ?`, playerID, gameID))
	return seat, fault.Replace(err, fault.NotFound, hub.ErrNotFound)
}
