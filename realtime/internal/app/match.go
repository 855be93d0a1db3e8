package app

import (
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/match"
)

type matchStore interface {
	RenewTicket(ctx context.Context, playerID string, now time.Time) (match.Ticket, error)
	Waiting(ctx context.Context, now time.Time) ([]match.Ticket, error)
	Pair(ctx context.Context, gameID string, playerIDs [2]string, newGame func(a, b account.Player) *game.Game) error
	LeaveQueue(ctx context.Context, playerID string) (gameID string, err error)
}

// Search is how a player's search for a quick match stands.
type Search struct {
	GameID string // set once paired
	Waited time.Duration
	Others int // how many more are waiting
}

var errBanned = fault.New(fault.Banned, "the site's operator has barred this account from quick match")

// SeekMatch puts a player in the queue, or keeps them there, and pairs them if it can.
func (a *App) SeekMatch(ctx context.Context, player account.Player) (Search, error) {
	if player.Banned {
		return Search{}, errBanned
	}
	now := a.now()
	own, err := a.store.RenewTicket(ctx, player.ID, now)
	search := Search{GameID: own.GameID, Waited: own.Waited(now)}
	if err != nil || own.GameID != "" {
		return search, ifPlayerGone(err)
	}
	others, err := a.store.Waiting(ctx, now)
	others = slices.DeleteFunc(others, func(t match.Ticket) bool { return t.PlayerID == player.ID })
	search.Others = len(others)
	if rival, found := own.Rival(others, now); found && err == nil {
		search.GameID, err = a.pair(ctx, player.ID, rival.PlayerID)
	}
	return search, err
}

// pair returns "" if either player was paired or left meanwhile. The next poll will tell.
func (a *App) pair(ctx context.Context, playerID, rivalID string) (string, error) {
	board, err := a.boards.Take(ctx, match.Size, match.Difficulty)
	if err != nil {
		return "", err
	}
	id := game.NewID()
	err = a.store.Pair(ctx, id, [2]string{min(playerID, rivalID), max(playerID, rivalID)}, func(p, q account.Player) *game.Game {
		return a.newGame(Draft{match.Settings(p, q), board}, 2)
	})
	if err != nil {
		return "", fault.Replace(err, fault.NotFound, nil)
	}
	return id, nil
}

// CancelMatch ends a player's search. If it is too late for that, it returns the
// game that they have been given.
func (a *App) CancelMatch(ctx context.Context, player *account.Player) (search Search, err error) {
	if player != nil {
		search.GameID, err = a.store.LeaveQueue(ctx, player.ID)
	}
	return search, ifPlayerGone(err)
}
