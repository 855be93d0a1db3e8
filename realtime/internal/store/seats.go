package store

import (
	"cmp"
	"context"
	"fmt"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

const isRound = `EXISTS (SELECT 1 FROM party_rounds WHERE game_id = ?)`

// Players returns who sits in a game, by seat, each with the name that others see there.
func (s *Store) Players(ctx context.Context, gameID string) (map[int]hub.Player, error) {
	var seats []struct {
		Seat    int
		InParty bool
		hub.Player
	}
	db := s.read.WithContext(ctx)
	err := db.Raw(`SELECT seat, id, name, banned, `+isRound+` AS in_party FROM seats JOIN players ON players.id = player_id WHERE game_id = ?`, gameID, gameID).
		Scan(&seats).Error
	var names map[string]string
	if err == nil && len(seats) > 0 && seats[0].InParty {
		names, err = namesInRound(db, gameID)
	}
	if err != nil {
		return nil, fmt.Errorf("read seats: %w", err)
	}
	players := make(map[int]hub.Player, len(seats))
	for _, row := range seats {
		row.Name = cmp.Or(names[row.ID], row.Name)
		players[row.Seat] = row.Player
	}
	return players, nil
}

// SeatOf says where a player stands in a game. It returns [hub.ErrNotFound] if
// there is no such game.
func (s *Store) SeatOf(ctx context.Context, gameID, playerID string) (app.Seat, error) {
	db := s.read.WithContext(ctx)
	row, err := one[struct {
		app.Seat
		InParty bool
	}](db.Raw(`SELECT mode, `+isRound+` AS in_party,
		COALESCE((SELECT MIN(seat) FROM seats WHERE game_id = games.id AND player_id = ?), 0) AS number
		FROM games WHERE id = ?`, gameID, playerID, gameID))
	if row.InParty && playerID != "" {
		var names map[string]string
		names, err = namesInRound(db, gameID)
		row.Name = names[playerID]
	}
	return row.Seat, fault.Replace(err, fault.NotFound, hub.ErrNotFound)
}
