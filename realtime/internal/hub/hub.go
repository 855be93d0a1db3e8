// Package hub runs the live games. One goroutine, its runner, owns each: it applies
// commands, commits the resulting facts, and only then tells anyone.
//
// A [Session] joins one socket to a game's runner, on this node or on another,
// and joins it again whenever that runner is lost.
package hub

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// storeTimeout bounds each of the hub's calls to the store.
const storeTimeout = 4 * time.Second

// ErrUnavailable says that a game cannot be saved or reached just now.
var ErrUnavailable = fault.New(fault.Unavailable, "the game cannot be saved or reached just now; the server is trying again")

// Config is what a hub works with. Only Relay and OnCommit may be nil.
type Config struct {
	Store Store
	Relay Relay // nil on a single node
	Coach coach.Coach
	// LiveLogins returns those of some logins that have not been revoked.
	LiveLogins func(ctx context.Context, logins []string) ([]string, error)
	Now        func() time.Time
	Log        *slog.Logger
	// OnCommit is told of every append to a journal.
	OnCommit func(facts []game.Fact, took time.Duration, err error)
}

// Hub is one node's set of live games. It is safe for concurrent use.
type Hub struct {
	config   Config
	address  string // this process, as the relay knows it
	lease    atomic.Pointer[lease]
	renewing slowMutex

	stopping   context.Context // the hub's own lifetime
	stop       context.CancelFunc
	background sync.WaitGroup // lease, janitor and runners

	mu      sync.Mutex
	runners map[string]*runner
	// stalled holds, for each game that was dropped on a fault, the time from
	// which its players are not to be charged.
	stalled map[string]time.Time
}

// Start registers a node and returns its hub, which the caller must stop.
func Start(ctx context.Context, config Config) (*Hub, error) {
	h := &Hub{config: config, address: rand.Text()[:12], renewing: make(slowMutex, 1), runners: map[string]*runner{}, stalled: map[string]time.Time{}}
	h.stopping, h.stop = context.WithCancel(context.WithoutCancel(ctx))
	if config.Relay != nil {
		if err := config.Relay.Serve(h.address, h); err != nil {
			return nil, fmt.Errorf("listen to other nodes: %w", err)
		}
	}
	if err := h.register(ctx, config.Relay == nil); err != nil {
		return nil, err
	}
	h.background.Go(h.keepLease)
	h.background.Go(h.adoptGames)
	if config.Relay != nil {
		h.background.Go(h.watchNodes)
	}
	return h, nil
}

// Stop lets every runner finish its commit, ends its sessions, and releases the
// games to other nodes or to the next start.
func (h *Hub) Stop(ctx context.Context) error {
	h.mu.Lock()
	h.stop() // under the lock, so that no runner opens after the wait begins
	h.mu.Unlock()
	h.closeRunners()
	h.background.Wait()
	if l := h.lease.Swap(nil); h.holds(l) {
		return h.config.Store.Retire(ctx, l.node)
	}
	return nil
}

// Ready reports whether the node can run games: it has reached the database
// lately, and is not stopping.
func (h *Hub) Ready() bool { return h.stopping.Err() == nil && h.holds(h.lease.Load()) }

// Games returns the number of games in memory.
func (h *Hub) Games() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.runners)
}

func (h *Hub) closeRunners() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.runners {
		r.inbox.close()
	}
}

// elsewhere says that another live node owns a game.
type elsewhere struct{ node string }

func (e *elsewhere) Error() string { return "node " + e.node + " owns the game" }

// post hands an input to a game's runner, which it loads if need be.
func (h *Hub) post(ctx context.Context, gameID string, in input) (*runner, error) {
	for {
		r, err := h.runner(ctx, gameID)
		if err != nil {
			return nil, err
		}
		if r.inbox.put(in, h.config.Now()) {
			return r, nil
		}
		select {
		case <-r.gone:
		case <-ctx.Done():
			return nil, ErrUnavailable
		}
	}
}

// runner returns a game's loaded runner. Its error is an *elsewhere or a refusal.
func (h *Hub) runner(ctx context.Context, gameID string) (*runner, error) {
	h.mu.Lock()
	l := h.lease.Load()
	if h.stopping.Err() != nil || !h.holds(l) {
		h.mu.Unlock()
		return nil, ErrUnavailable
	}
	r := h.runners[gameID]
	if r == nil {
		r = newRunner(h, gameID, l.node)
		h.runners[gameID] = r
		h.background.Go(r.open)
	}
	h.mu.Unlock()

	select {
	case <-r.loaded:
		if r.loadErr != nil {
			return nil, r.loadErr
		}
		return r, nil
	case <-ctx.Done():
		return nil, ErrUnavailable
	}
}

// owner returns the relay's address for the node that err names, if it names one.
func (h *Hub) owner(err error) (string, bool) {
	other, ok := errors.AsType[*elsewhere](err)
	if !ok || h.config.Relay == nil {
		return "", false
	}
	return addressOf(other.node), true
}

// pause waits for d, and reports whether ctx is still alive.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Wake loads a game, unless it is in a node's memory already. A failure is left to the search for due games.
func (h *Hub) Wake(ctx context.Context, gameID string) { _, _ = h.runner(ctx, gameID) }
