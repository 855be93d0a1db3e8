package app

import (
	"context"
	"errors"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Seated names a game, and the caller's seat in it unless they only watch.
type Seated struct {
	ID     string `json:"id"`
	Player string `json:"player,omitempty"`
}

// Join seats a player in a game that is open to anyone with its link.
func (a *App) Join(ctx context.Context, player account.Player, gameID string) (Seated, error) {
	viewer, err := a.Viewer(ctx, &player, gameID)
	if err != nil {
		return Seated{}, err
	}
	reply, err := a.hub.Do(ctx, hub.Call{GameID: gameID, Viewer: viewer, Join: true})
	return Seated{ID: gameID, Player: wire.PlayerID(reply.Seat)}, err
}

// LobbyChange is what a host changes before the start. Its empty fields change nothing.
type LobbyChange struct {
	BoardChoice
	ShowBoards *bool `json:"showBoards"`
}

// Configure changes a lobby for its host.
func (a *App) Configure(ctx context.Context, player *account.Player, gameID string, change LobbyChange) error {
	g, err := a.view(ctx, player, gameID)
	if err != nil {
		return err
	}
	// Tried on this copy first, so that only the host can make the server find a board.
	command := game.Command{Verb: game.Configure}
	if err := g.State.Do(g.viewer.Visibility.Seat, command, g.State.Now); err != nil {
		return err
	}
	if change.ShowBoards != nil {
		command.HideBoards = new(!*change.ShowBoards)
	}
	if change.BoardChoice != (BoardChoice{}) {
		board, err := a.boardLike(ctx, change.BoardChoice, g.State.Board)
		if err != nil {
			return err
		}
		command.Board = &board
	}
	_, err = a.hub.Do(ctx, hub.Call{GameID: gameID, Viewer: g.viewer, Command: command})
	return err
}

// Rematch seats a player in the race that follows. The finished game picks one id
// for all who ask, and whoever finds no game of that id creates it.
func (a *App) Rematch(ctx context.Context, player *account.Player, gameID string) (Seated, error) {
	g, err := a.view(ctx, player, gameID)
	if err != nil {
		return Seated{}, err
	}
	reply, err := a.hub.Do(ctx, hub.Call{GameID: gameID, Viewer: g.viewer, Command: game.Command{Verb: game.Rematch, Game: game.NewID()}})
	if err != nil {
		return Seated{}, err
	}
	if _, err = a.store.SeatOf(ctx, reply.Rematch, player.ID); errors.Is(err, hub.ErrNotFound) {
		d := Draft{settings: game.Settings{Mode: game.Race, HideBoards: g.State.Settings.HideBoards}}
		if d.board, err = a.boardLike(ctx, BoardChoice{}, g.State.Board); err == nil {
			err = a.create(ctx, reply.Rematch, d, player.ID)
		}
	}
	if err != nil {
		return Seated{}, err
	}
	seated, err := a.Join(ctx, *player, reply.Rematch)
	if fault.Is(err, fault.AlreadyStarted) {
		return Seated{ID: reply.Rematch}, nil // a latecomer watches
	}
	return seated, err
}
