package hub

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Refresh has a game read its players again, if it is in this node's memory, after one was
// renamed, banned, deleted, or signed in or out. It does not block. The game does so before
// any command that comes later.
func (h *Hub) Refresh(gameID string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.runners[gameID]; r != nil {
		r.markStale()
	}
}

// RefreshAll is [Hub.Refresh] for every game.
func (h *Hub) RefreshAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.runners {
		r.markStale()
	}
}

func (r *runner) markStale() {
	r.stale.Store(true)
	r.inbox.signal()
}

var errBanned = fault.New(fault.Banned, "a moderator has banned this account from playing with others")

// refresh comes first in a turn. After an error the runner must close, and the next one reads the players.
func (r *runner) refresh() error {
	ctx, cancel := context.WithTimeout(r.hub.stopping, storeTimeout)
	defer cancel()
	players, err := r.hub.config.Store.Players(ctx, r.id)
	if err != nil {
		return err
	}
	seated := slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return m.seat() == 0 })
	if err := r.dropRevoked(seated); err != nil {
		return err
	}
	r.players = players
	for _, m := range seated {
		if r.ownerless(m.seat()) {
			r.drop(m, OtherLogin)
		}
	}
	r.dismissBarred()
	r.sendRosters(nil)
	r.announce()
	return nil
}

// ownerless reports whether a seat's player is gone: deleted, or merged into an
// account that has another seat here.
func (r *runner) ownerless(seat int) bool {
	_, exists := r.players[seat]
	return seat != 0 && !exists
}

// dropRevoked ends the sockets of those members whose login has been revoked.
func (r *runner) dropRevoked(members []*member) error {
	var logins []string
	for _, m := range members {
		if m.Viewer.Login != "" {
			logins = append(logins, m.Viewer.Login)
		}
	}
	if logins == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(r.hub.stopping, storeTimeout)
	defer cancel()
	live, err := r.hub.config.LiveLogins(ctx, logins)
	if err != nil {
		return ErrUnavailable
	}
	for _, m := range members {
		if m.Viewer.Login != "" && !slices.Contains(live, m.Viewer.Login) {
			r.drop(m, SignedOut)
		}
	}
	return nil
}

// dismissBarred takes out those who have been banned or are gone.
func (r *runner) dismissBarred() {
	for _, s := range r.game.Seats() {
		if s.Computer == 0 && (r.ownerless(s.Number) || r.players[s.Number].Banned) {
			r.game.Dismiss(s.Number, game.Dismissed, r.now)
		}
	}
	r.sendWatchersAway()
}
