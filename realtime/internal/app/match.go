package app

import (
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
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

var errPairingBusy = fault.New(fault.Busy, "the server is busy pairing other players; try again in a moment")

// SeekMatch puts a player in the queue, or keeps them there, and pairs them if it can.
func (a *App) SeekMatch(ctx context.Context, player account.Player) (Search, error) {
	if err := player.CheckNotBanned(); err != nil {
		return Search{}, err
	}
	now := a.now()
	own, err := a.store.RenewTicket(ctx, player.ID, now)
	search := Search{GameID: own.GameID, Waited: own.Waited(now)}
	if err != nil || own.GameID != "" {
		return search, ifPlayerGone(err)
	}
	_, others, err := a.waiting(ctx, player.ID, now)
	search.Others = len(others)
	if _, found := own.Rival(others, now); found && err == nil {
		search.GameID, err = a.pair(ctx, own, now)
	}
	return search, err
}

// waiting reports whether a player waits for a match, and who else does.
func (a *App) waiting(ctx context.Context, playerID string, now time.Time) (waits bool, others []match.Ticket, err error) {
	all, err := a.store.Waiting(ctx, now)
	others = slices.DeleteFunc(all, func(t match.Ticket) bool { return t.PlayerID == playerID })
	return len(others) < len(all), others, err
}

var matchBoard = boards.Kind{Size: match.Size, Difficulty: match.Difficulty}

// pair returns "" if the player or their rival was paired or left meanwhile. The
// next poll will tell. A node makes one pair at a time, since a crowd that
// arrives together would otherwise all pick the same rival.
func (a *App) pair(ctx context.Context, own match.Ticket, now time.Time) (string, error) {
	if a.pairing.Acquire(ctx, 1) != nil {
		return "", errPairingBusy
	}
	defer a.pairing.Release(1)
	waits, others, err := a.waiting(ctx, own.PlayerID, now)
	rival, found := own.Rival(others, now)
	if err != nil || !waits || !found {
		return "", err
	}
	board, err := a.boards.Take(ctx, matchBoard)
	if err != nil {
		return "", err
	}
	id, players := game.NewID(), [2]string{min(own.PlayerID, rival.PlayerID), max(own.PlayerID, rival.PlayerID)}
	err = a.store.Pair(ctx, id, players, func(p, q account.Player) *game.Game {
		return a.newGame(Draft{settings: match.Settings(p, q), board: board}, 2)
	})
	if fault.Is(err, fault.NotFound) { // after any other error the game may exist
		a.boards.Put(matchBoard, board)
		return "", nil
	}
	if err != nil {
		return "", err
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
