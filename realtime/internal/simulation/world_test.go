package simulation

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/cluster"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/journal"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

var errInjected = errors.New("injected fault")

// world is a database, a network and some nodes. It must be made in a synctest bubble.
type world struct {
	t     *testing.T
	db    *db.DB
	site  *features.All // for what the test itself reads and writes
	store *journal.Journal

	stormy       atomic.Bool // messages and commits fail at random
	diskFull     atomic.Bool // every append fails
	appends      atomic.Int64
	acquisitions atomic.Int64
	pending      sync.WaitGroup // late messages

	mu        sync.Mutex
	random    *rand.Rand
	nodes     []*node
	listeners map[string]*node
	faults    map[string]int
}

func newWorld(t *testing.T, seed uint64) *world {
	database, err := db.Open(t.Context(), db.Options{Database: dbtest.SQLite(t)})
	if err != nil {
		t.Fatal(err)
	}
	w := &world{t: t, db: database, random: rand.New(rand.NewPCG(seed, 0)), listeners: map[string]*node{}, faults: map[string]int{}}
	w.site = w.newSite()
	w.store = w.site.Games.Journal
	t.Cleanup(func() {
		for _, n := range w.allNodes() {
			n.stop()
		}
		w.pending.Wait()
		for _, n := range w.allNodes() {
			n.site.Close()
		}
		w.site.Close()
		if err := database.Close(); err != nil {
			t.Error(err)
		}
	})
	return w
}

func (w *world) newSite() *features.All {
	site, err := features.New(w.db, features.Config{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		panic(err)
	}
	return site
}

func (w *world) account(name string) player.Player {
	p, err := w.site.Accounts.SignIn(w.t.Context(), account.Proof{Identity: account.Identity{Provider: "test", Subject: name + game.NewID()}, NewToken: game.NewID(), Name: name})
	if err != nil {
		w.t.Fatal(err)
	}
	return p
}

func (w *world) intN(n int) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.random.IntN(n)
}

func (w *world) upTo(d time.Duration) time.Duration {
	return time.Duration(1+w.intN(int(d.Milliseconds()))) * time.Millisecond
}

func (w *world) count(fault string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.faults[fault]++
}

// strikes reports whether a fault happens now, one time in odds.
func (w *world) strikes(fault string, odds int) bool {
	struck := w.stormy.Load() && w.intN(odds) == 0
	if struck {
		w.count(fault)
	}
	return struck
}

func (w *world) allNodes() []*node {
	w.mu.Lock()
	defer w.mu.Unlock()
	return append([]*node(nil), w.nodes...)
}

// liveNode returns a node that has not crashed, and starts one if fewer than three are left.
func (w *world) liveNode() *node {
	var live []*node
	for _, n := range w.allNodes() {
		if n.alive.Err() == nil {
			live = append(live, n)
		}
	}
	if len(live) < 3 {
		return w.startNode()
	}
	return live[w.intN(len(live))]
}

// node is a server. It is its own store and transport, so that it can be cut off.
type node struct {
	hub.Store
	site   *features.All
	world  *world
	hub    *hub.Hub
	relay  *cluster.Relay
	alive  context.Context
	crash  context.CancelFunc
	thawAt atomic.Int64 // in Unix nanoseconds
	inbox  chan []byte
	once   sync.Once
}

func (w *world) startNode() *node {
	site := w.newSite()
	n := &node{Store: site.Games.Journal, site: site, world: w, inbox: make(chan []byte, 4096)}
	n.alive, n.crash = context.WithCancel(context.Background())
	log := slog.New(slog.DiscardHandler)
	n.relay = cluster.NewRelay(n, log)
	var err error
	n.hub, err = hub.Start(context.Background(), hub.Config{Store: n, Relay: n.relay, Coach: coach.Coach{Queue: n.site.Work}, LiveLogins: n.site.Accounts.LiveLogins, Now: time.Now, Log: log})
	if err != nil {
		panic(err)
	}
	n.site.Games.UseHub(n.hub)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.nodes = append(w.nodes, n)
	return n
}

// stop is a graceful shutdown, or tidies up after a crash.
func (n *node) stop() {
	n.once.Do(func() {
		_ = n.hub.Stop(context.Background()) // a crashed node cannot retire
		n.relay.Stop()
		n.crash()
	})
}

// freeze holds up the node's traffic with the database and with other nodes.
func (n *node) freeze(d time.Duration) { n.thawAt.Store(time.Now().Add(d).UnixNano()) }

// reachable waits out a freeze, and reports whether the node is still alive.
func (n *node) reachable() bool {
	time.Sleep(time.Until(time.Unix(0, n.thawAt.Load())))
	return n.alive.Err() == nil
}

func (n *node) Register(ctx context.Context, id string, sole bool) error {
	if !n.reachable() {
		return errInjected
	}
	return n.Store.Register(ctx, id, sole)
}

func (n *node) Heartbeat(ctx context.Context, id string) error {
	if !n.reachable() {
		return errInjected
	}
	return n.Store.Heartbeat(ctx, id)
}

func (n *node) Retire(ctx context.Context, id string) error {
	if !n.reachable() {
		return errInjected
	}
	return n.Store.Retire(ctx, id)
}

func (n *node) Acquire(ctx context.Context, gameID, id string) (hub.Stored, error) {
	if !n.reachable() {
		return hub.Stored{}, errInjected
	}
	n.world.acquisitions.Add(1)
	return n.Store.Acquire(ctx, gameID, id)
}

func (n *node) Release(ctx context.Context, gameID, id string, due time.Time) error {
	if !n.reachable() {
		return errInjected
	}
	return n.Store.Release(ctx, gameID, id, due)
}

func (n *node) Append(b hub.Batch) error {
	w := n.world
	if w.strikes("crash before a commit", 150) {
		n.crash()
	}
	if w.strikes("freeze inside a commit", 100) {
		n.freeze(2 * hub.Lease)
	}
	if !n.reachable() || w.diskFull.Load() || w.strikes("failed commit", 50) {
		return errInjected
	}
	err := n.Store.Append(b)
	w.appends.Add(1)
	if errors.Is(err, hub.ErrFenced) {
		w.count("fenced append")
	}
	if w.strikes("crash after a commit", 150) {
		n.crash()
	}
	if w.strikes("commit of unknown outcome", 50) {
		return errInjected
	}
	return err
}

func (n *node) Subscribe(address string, receive func([]byte)) error {
	n.world.mu.Lock()
	defer n.world.mu.Unlock()
	n.world.listeners[address] = n
	go func() {
		for {
			select {
			case data := <-n.inbox:
				if n.reachable() {
					receive(data)
				}
			case <-n.alive.Done():
				return
			}
		}
	}()
	return nil
}

func (n *node) Publish(address string, data []byte) {
	w := n.world
	w.mu.Lock()
	to := w.listeners[address]
	w.mu.Unlock()
	if n.alive.Err() != nil || time.Now().UnixNano() < n.thawAt.Load() || w.strikes("dropped message", 40) {
		return
	}
	deliver := func() {
		select {
		case to.inbox <- data:
		default:
		}
	}
	if w.strikes("doubled message", 40) {
		deliver()
	} else if !w.strikes("late message", 40) {
		deliver()
		return
	}
	delay := w.upTo(4 * time.Second)
	w.pending.Go(func() {
		time.Sleep(delay)
		deliver()
	})
}
