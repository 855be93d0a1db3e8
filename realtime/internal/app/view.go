package app

import (
	"cmp"
	"context"
	"fmt"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type viewStore interface {
	LoadGame(ctx context.Context, id string) (hub.Stored, error)
	SeatOf(ctx context.Context, gameID, playerID string) (Seat, error)
}

// Seat is where a player stands in a game.
type Seat struct {
	Mode   game.Mode
	Number int    // 0 if they have no seat
	Name   string // what they are called in this game, if not by their own name
}

// Viewer says who a player is to a game, and so what they may see of it.
func (a *App) Viewer(ctx context.Context, player *account.Player, gameID string) (v hub.Viewer, err error) {
	if !game.ValidID(gameID) {
		return v, hub.ErrNotFound
	}
	if player != nil {
		v.Player = hub.Player{ID: player.ID, Name: player.Name, Banned: player.Banned}
	}
	seat, err := a.store.SeatOf(ctx, gameID, v.Player.ID)
	v.Visibility.Seat, v.Player.Name = seat.Number, cmp.Or(seat.Name, v.Player.Name)
	if err != nil || seat.Mode != game.Daily || seat.Number != 0 || player == nil {
		return v, err
	}
	g, err := a.load(ctx, gameID, v)
	if err != nil {
		return v, err
	}
	v.Visibility.FinishedDaily, err = a.store.FinishedDaily(ctx, player.ID, g.State.Settings.Day, g.State.Board.Puzzle.Width)
	return v, err
}

// viewedGame is a game as its journal has it, with the caller who looks at it.
type viewedGame struct {
	wire.View
	journal []game.Fact
	viewer  hub.Viewer
}

// view reads a game for a player. It neither wakes the game nor starts its clock.
func (a *App) view(ctx context.Context, player *account.Player, id string) (*viewedGame, error) {
	viewer, err := a.Viewer(ctx, player, id)
	if err != nil {
		return nil, err
	}
	return a.load(ctx, id, viewer)
}

func (a *App) load(ctx context.Context, id string, viewer hub.Viewer) (*viewedGame, error) {
	stored, err := a.store.LoadGame(ctx, id)
	if err != nil {
		return nil, err
	}
	state, err := game.Replay(stored.Journal, nil)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", hub.ErrUnreadable, err)
	}
	name := func(seat int) string { return stored.Players[seat].Name }
	return &viewedGame{View: wire.View{ID: id, State: state, Name: name}, journal: stored.Journal, viewer: viewer}, nil
}

// Summary holds neither clues nor marks. Connections are not journalled, so no
// player in it is connected.
type Summary struct {
	Phase   game.Phase    `json:"phase"`
	Game    wire.Game     `json:"game"`
	Players []wire.Player `json:"players"`
	You     string        `json:"you,omitempty"`
	May     []game.Verb   `json:"-"`
}

// Summary returns a game's settings and players.
func (a *App) Summary(ctx context.Context, player *account.Player, gameID string) (Summary, error) {
	g, err := a.view(ctx, player, gameID)
	if err != nil {
		return Summary{}, err
	}
	seat := g.viewer.Visibility.Seat
	summary := Summary{Phase: g.State.Phase, Game: g.Game(), Players: g.Players(), May: g.State.May(seat)}
	if g.State.Seat(seat) != nil {
		summary.You = wire.PlayerID(seat)
	}
	return summary, nil
}
