package app

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
)

type computerStore interface {
	ComputerRaces(ctx context.Context, playerID string) ([]computer.Race, error)
}

// ComputerRecord returns how a player has done against each level, and which to try next.
func (a *App) ComputerRecord(ctx context.Context, player *account.Player) (computer.Record, error) {
	if player == nil {
		return computer.NewRecord(nil), nil
	}
	races, err := a.store.ComputerRaces(ctx, player.ID)
	return computer.NewRecord(races), err
}
