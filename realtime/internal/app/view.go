package app

import (
	"cmp"
	"context"
	"fmt"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type viewStore interface {
	LoadGame(ctx context.Context, id string) (hub.Stored, error)
	SkimGame(ctx context.Context, id string) (hub.Stored, error)
	Players(ctx context.Context, gameID string) (map[int]hub.Player, error)
	WatchID(ctx context.Context, gameID string) (string, error)
	WatchedGame(ctx context.Context, watchID string) (string, error)
	SeatOf(ctx context.Context, gameID, playerID string) (Seat, error)
}

// Seat is where a player stands in a game.
type Seat struct {
	Mode   game.Mode
	Number int    // 0 if they have no seat
	Name   string // what they are called in this game, if not by their own name
}

// Viewer says who a player is to a game, and so what they may see of it. id is
// the game's own, or the one that only watches it.
func (a *App) Viewer(ctx context.Context, player *account.Player, id string) (hub.Viewer, error) {
	v := hub.Viewer{GameID: id}
	if !game.ValidID(id) {
		return v, hub.ErrNotFound
	}
	seat, err := a.store.SeatOf(ctx, id, account.IDOf(player))
	switch {
	case fault.Is(err, fault.NotFound):
		v.Visibility.WatchID = id
		v.GameID, err = a.store.WatchedGame(ctx, id)
	case player != nil:
		v.Player = hub.Player{ID: player.ID, Name: cmp.Or(seat.Name, player.Name), Banned: player.Banned}
		v.Visibility.Seat = seat.Number
	}
	if err != nil || seat.Mode == game.Race || seat.Number != 0 || player == nil {
		return v, err
	}
	g, err := a.load(ctx, v.GameID, v)
	if err == nil && g.State.Rules.Clues == game.DailyFinishers {
		v.Visibility.FinishedDaily, err = a.store.FinishedDaily(ctx, player.ID, g.State.Settings.DailyDay(), g.State.Board.Puzzle.Width)
	}
	return v, err
}

// watchID returns an id for a game that neither gives a seat nor leads to one.
func (a *App) watchID(ctx context.Context, gameID string) (string, error) {
	g, err := a.load(ctx, gameID, hub.Viewer{})
	if err != nil || !g.State.Rules.Rematch && g.State.Settings.Ghost == nil {
		return gameID, err
	}
	if err := a.requireVersion(ctx, 2); err != nil { // an earlier node would give the real id away
		return "", err
	}
	return a.store.WatchID(ctx, gameID)
}

// viewedGame is a game as its journal has it, with the caller who looks at it.
type viewedGame struct {
	wire.View
	viewer  hub.Viewer
	players map[int]hub.Player
}

// view reads a game for a player. It neither wakes the game nor starts its clock,
// and costs the same however many moves were made.
func (a *App) view(ctx context.Context, player *account.Player, id string) (*viewedGame, error) {
	viewer, err := a.Viewer(ctx, player, id)
	if err != nil {
		return nil, err
	}
	return a.load(ctx, viewer.GameID, viewer)
}

func (a *App) load(ctx context.Context, id string, viewer hub.Viewer) (*viewedGame, error) {
	stored, err := a.store.SkimGame(ctx, id)
	if err != nil {
		return nil, err
	}
	state, err := game.Skim(stored.Journal)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", hub.ErrUnreadable, err)
	}
	name := func(seat int) string { return stored.Players[seat].ShownName() }
	return &viewedGame{wire.View{ID: id, State: state, Name: name}.For(viewer.Visibility), viewer, stored.Players}, nil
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
	summary := Summary{Phase: g.State.Phase, Game: g.Game(), Players: g.Players(), May: g.viewer.Visibility.May(g.State)}
	if g.State.Seat(seat) != nil {
		summary.You = wire.PlayerID(seat)
	}
	return summary, nil
}
