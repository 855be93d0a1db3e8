package app

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

const (
	refreshEvery = 250 * time.Millisecond
	// refreshTimeout keeps a game whose node is out of reach from holding up a request, or the next round.
	refreshTimeout = 2 * time.Second
	refreshBatch   = 64
)

// StaleGame is a game that has yet to hear of a ban, rename or deletion. The
// store notes one in the transaction of the change.
type StaleGame struct{ GameID, ChangeID string }

type refreshStore interface {
	StaleGames(ctx context.Context, limit int) ([]StaleGame, error)
	MarkFresh(ctx context.Context, g StaleGame) error
}

// KeepGamesFresh tells live games of changes to their players until ctx ends.
// Every node runs it, since a change may come from the command line, or from a
// node that died before it could pass it on.
func (a *App) KeepGamesFresh(ctx context.Context, log *slog.Logger) {
	failing := false
	for ticks := time.Tick(refreshEvery); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		err := a.refreshGames(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			log.Warn("cannot tell live games of changes to their players; trying again", "error", err)
		}
		failing = err != nil
	}
}

// RefreshSoon spares a change that was made on this node the wait for
// [App.KeepGamesFresh], which makes up for any failure here.
func (a *App) RefreshSoon(ctx context.Context) { _ = a.refreshGames(ctx) }

func (a *App) refreshGames(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, refreshTimeout)
	defer cancel()
	stale, err := a.store.StaleGames(ctx, refreshBatch)
	if err != nil {
		return err
	}
	var all errgroup.Group
	for _, g := range stale {
		all.Go(func() error {
			// Any other refusal is final: the game is gone or cannot be read.
			_, err := a.hub.Do(ctx, hub.Call{GameID: g.GameID, Server: true, Command: game.Command{Verb: hub.Refresh}})
			if fault.Is(err, fault.Unavailable) {
				return err
			}
			return a.store.MarkFresh(ctx, g)
		})
	}
	return all.Wait()
}
