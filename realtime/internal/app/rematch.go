package app

import (
	"cmp"
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// maxRematches bounds the walk from an old game to its group's present one.
const maxRematches = 500

// Latest returns the id of the game that a game's players have moved on to, which
// is its own if they have not.
func (a *App) Latest(ctx context.Context, player *account.Player, gameID string) (Seated, error) {
	g, err := a.view(ctx, player, gameID)
	if err == nil && g.viewer.Visibility.WatchID == "" {
		g, err = a.latest(ctx, g)
	}
	if err != nil {
		return Seated{}, err
	}
	return Seated{ID: g.ID}, nil
}

func (a *App) latest(ctx context.Context, g *viewedGame) (*viewedGame, error) {
	for i := 0; i < maxRematches && g.State.Rematch != ""; i++ {
		next, err := a.load(ctx, g.State.Rematch, hub.Viewer{})
		if err != nil {
			return g, fault.Replace(err, fault.NotFound, nil)
		}
		g = next
	}
	return g, nil
}

// Rematch seats a player in the game that their group has moved on to. If that is
// over too, or was called off, it creates the one that follows.
func (a *App) Rematch(ctx context.Context, player *account.Player, gameID string) (Seated, error) {
	g, err := a.view(ctx, player, gameID)
	if err != nil {
		return Seated{}, err
	}
	// Tried on this copy, so that only a player who is done can make the server find a board.
	announced := g.State.Rematch
	if err := g.State.Do(g.viewer.Visibility.Seat, game.Command{Verb: game.Rematch, Game: announced}, g.State.Now); err != nil {
		return Seated{}, err
	}
	last, err := a.latest(ctx, g)
	if err != nil {
		return Seated{}, err
	}
	id := last.ID
	if last == g || last.State.Phase == game.Finished {
		if id, err = a.createRematch(ctx, *player, last); err != nil {
			return Seated{}, err
		}
	}
	if last != g && id != announced { // so that those still on this game's page are not sent to one that is over
		if err := a.announceRematch(ctx, g, id); err != nil {
			return Seated{}, err
		}
	}
	seated, err := a.Join(ctx, *player, id)
	if fault.Is(err, fault.AlreadyStarted) {
		return Seated{ID: id}, nil // a latecomer watches
	}
	return seated, err
}

// createRematch announces the game only once it exists.
func (a *App) createRematch(ctx context.Context, player account.Player, after *viewedGame) (id string, err error) {
	former := after.State
	d := Draft{settings: game.Settings{Mode: former.Settings.Mode, HideBoards: former.Settings.HideBoards, Previous: after.ID}}
	if !former.Started {
		d.settings.Previous = former.Settings.Previous
	}
	if err := checkCompany(player, d); err != nil {
		return "", err
	}
	if d.settings.Group, err = a.nextGroup(ctx, player.ID, after); err != nil {
		return "", err
	}
	if d.board, err = a.boardLike(ctx, player.ID, BoardChoice{}, former.Board); err != nil {
		return "", err
	}
	_, levels := computersOf(former)
	if d.computers, err = a.draftComputers(ctx, d.board, levels); err != nil {
		return "", err
	}
	id = cmp.Or(former.Rematch, game.RematchID(after.ID))
	if err := a.create(ctx, id, d, player.ID); err != nil {
		return "", err
	}
	return id, a.announceRematch(ctx, after, id)
}

func (a *App) announceRematch(ctx context.Context, g *viewedGame, id string) error {
	_, err := a.hub.Do(ctx, hub.Call{GameID: g.ID, Viewer: g.viewer, Server: true, Command: game.Command{Verb: game.Rematch, Game: id}})
	return err
}
