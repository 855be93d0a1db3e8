package web

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// longestTurn ends the turn of a request that waits for something other than the CPU.
const longestTurn = 25 * time.Millisecond

// turns starts a few of each client's requests at a time, and refuses none. Go runs goroutines
// in order, so a burst that started all at once would be ahead of everyone's moves and requests.
type turns struct {
	atOnce int

	mu    sync.Mutex
	lines map[netip.Addr]*line
}

// A line is a client's requests that have a turn or wait for one.
type line struct {
	running chan struct{}
	length  int
}

func newTurns(cores int) *turns { return &turns{atOnce: 2 * cores, lines: map[netip.Addr]*line{}} }

// await returns the function that ends the turn, which may be called more than once.
func (t *turns) await(ctx context.Context, client netip.Addr) (end func(), err error) {
	l := t.enter(client)
	select {
	case l.running <- struct{}{}:
	case <-ctx.Done():
		t.leave(client)
		return nil, work.ErrBusy
	}
	release := sync.OnceFunc(func() {
		<-l.running
		t.leave(client)
	})
	overdue := time.AfterFunc(longestTurn, release)
	return func() {
		overdue.Stop()
		release()
	}, nil
}

func (t *turns) enter(client netip.Addr) *line {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines[client] == nil {
		t.lines[client] = &line{running: make(chan struct{}, t.atOnce)}
	}
	t.lines[client].length++
	return t.lines[client]
}

func (t *turns) leave(client netip.Addr) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines[client].length--; t.lines[client].length == 0 {
		delete(t.lines, client)
	}
}
