package hub

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Refresh is the verb of a [Call] from the server that has a live game read its
// players again, after one was renamed, banned, deleted, or signed in or out.
const Refresh game.Verb = "refresh"

var errBanned = fault.New(fault.Banned, "a moderator has banned this account from playing with others")

func (r *runner) refresh() error {
	ctx, cancel := context.WithTimeout(r.hub.stopping, storeTimeout)
	defer cancel()
	players, err := r.hub.config.Store.Players(ctx, r.id)
	if err != nil {
		return ErrUnavailable
	}
	seated := slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return m.seat() == 0 })
	if err := r.dropRevoked(seated); err != nil {
		return err
	}
	for seat := range r.batch.Seated { // not stored yet
		players[seat] = r.players[seat]
	}
	r.players = players
	for _, m := range seated {
		if r.ownerless(m.seat()) {
			r.drop(m, OtherLogin)
		}
	}
	r.dismissBarred()
	r.sendRosters(nil)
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
	live, err := r.hub.config.Store.LiveLogins(ctx, logins)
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
