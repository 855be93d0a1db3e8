package hub

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	heartbeatEvery = time.Second
	// ownLease is shorter than Lease, so that a node gives up its games before
	// another may take them.
	ownLease = Lease - time.Second

	// WatchEvery is how often a node of a cluster asks which others have died.
	WatchEvery = 250 * time.Millisecond

	adoptEvery = time.Second
	adoptLimit = 100
)

// lease is a node's right to own games. Each lease has a new node id, so all
// that was owned under a lapsed one is taken over as from any dead node.
type lease struct {
	node  string
	until time.Time
}

func addressOf(node string) string {
	address, _, _ := strings.Cut(node, "-")
	return address
}

func (h *Hub) holds(l *lease) bool { return l != nil && h.config.Now().Before(l.until) }

// leased reports whether node is still this hub's valid lease.
func (h *Hub) leased(node string) bool {
	l := h.lease.Load()
	return h.holds(l) && l.node == node
}

func (h *Hub) register(ctx context.Context, sole bool) error {
	l := &lease{node: h.address + "-" + rand.Text()[:6], until: h.config.Now().Add(ownLease)}
	if err := h.config.Store.Register(ctx, l.node, sole); err != nil {
		return err
	}
	h.lease.Store(l)
	return nil
}

func (h *Hub) keepLease() {
	failing := false
	for pause(h.stopping, heartbeatEvery) {
		err := h.renewLease()
		switch {
		case h.stopping.Err() != nil:
		case err != nil && !failing:
			h.config.Log.Error("cannot reach the database", "error", err)
		case err == nil && failing:
			h.config.Log.Info("the database is back")
		}
		failing = err != nil
	}
}

func (h *Hub) renewLease() error {
	h.renewing.Lock()
	defer h.renewing.Unlock()
	ctx, cancel := context.WithTimeout(h.stopping, ownLease-heartbeatEvery)
	defer cancel()
	l, now := h.lease.Load(), h.config.Now()
	if h.holds(l) {
		renewed := &lease{node: l.node, until: now.Add(ownLease)}
		err := h.config.Store.Heartbeat(ctx, l.node)
		if err == nil {
			h.lease.Store(renewed)
		}
		if !errors.Is(err, ErrLeaseLost) {
			return err
		}
	}
	if l != nil {
		h.config.Log.Warn("the node's lease ran out; its games will be loaded again", "node", l.node)
		h.lease.Store(nil)
		h.closeRunners()
	}
	return h.register(ctx, false)
}

// watchNodes breaks off with each node that dies, so that the sockets that
// reached their games through it find the next owner at once.
func (h *Hub) watchNodes() {
	var known []string
	for pause(h.stopping, WatchEvery) {
		ctx, cancel := context.WithTimeout(h.stopping, ownLease-heartbeatEvery)
		dead, err := h.config.Store.Deaths(ctx)
		cancel()
		if err != nil { // keepLease reports the fault
			continue
		}
		for _, node := range dead {
			if !slices.Contains(known, node) {
				h.config.Relay.Drop(addressOf(node))
			}
		}
		known = dead
	}
}

// adoptGames loads the games that need attention and have nobody to ask for
// it: those due to time out, those of a dead node, and those dropped on a fault.
func (h *Hub) adoptGames() {
	for pause(h.stopping, adoptEvery) {
		ctx, cancel := context.WithTimeout(h.stopping, storeTimeout)
		ids, err := h.config.Store.GamesToAdopt(ctx, adoptLimit)
		if err == nil { // otherwise keepLease reports the fault
			h.mu.Lock()
			ids = slices.AppendSeq(ids, maps.Keys(h.stalled))
			h.mu.Unlock()
		}
		for _, id := range ids {
			if _, _ = h.runner(ctx, id); ctx.Err() != nil { // a runner logs its own failure
				break
			}
		}
		cancel()
	}
}
