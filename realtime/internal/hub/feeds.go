package hub

import (
	"bytes"
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

const (
	// feedGap keeps a crowd that arrives from costing the square of its size.
	feedGap = 200 * time.Millisecond
	// feedPoll is the longest that a lost hint can delay a change.
	feedPoll = 2 * time.Second
)

// Hints tells every node that something has changed. It may lose any hint.
type Hints interface {
	Send(key string)
	Listen(changed func(key string)) error
}

// Feeds keeps sockets up to date with things in the database, each known by a
// key. A hint carries no state: it only has the thing read again at once, which
// also happens every [feedPoll]. It is safe for concurrent use.
type Feeds struct {
	read  func(ctx context.Context, key string) (wire.Frame, error)
	hints Hints
	log   *slog.Logger

	stopping context.Context
	stop     context.CancelFunc
	running  sync.WaitGroup

	mu    sync.Mutex
	feeds map[string]*feed
}

// feed is one thing that sockets on this node follow.
type feed struct {
	wake      chan struct{}
	followers map[*follower]struct{} // guarded by Feeds.mu
}

type follower struct {
	out  Outlet
	sent wire.Frame // only the feed's goroutine uses it
}

// StartFeeds returns feeds that the caller must stop. read gives a thing's
// message, or the fault "not-found". hints is nil on a single node.
func StartFeeds(read func(ctx context.Context, key string) (wire.Frame, error), hints Hints, log *slog.Logger) (*Feeds, error) {
	f := &Feeds{read: read, hints: hints, log: log, feeds: map[string]*feed{}}
	if hints != nil {
		if err := hints.Listen(f.wake); err != nil {
			return nil, err
		}
	}
	f.stopping, f.stop = context.WithCancel(context.Background())
	return f, nil
}

// Stop ends all reading. It closes no socket.
func (f *Feeds) Stop() {
	f.mu.Lock()
	f.stop() // under the lock, so that no feed opens after the wait begins
	f.mu.Unlock()
	f.running.Wait()
}

// Changed says that a change has been committed. It does not block.
func (f *Feeds) Changed(key string) {
	f.wake(key)
	if f.hints != nil {
		f.hints.Send(key)
	}
}

func (f *Feeds) wake(key string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if fd := f.feeds[key]; fd != nil {
		select {
		case fd.wake <- struct{}{}:
		default:
		}
	}
}

// Follow sends out the thing as it is now, and again after each change, until
// the caller calls leave.
func (f *Feeds) Follow(key string, out Outlet) (leave func()) {
	defer f.wake(key)
	f.mu.Lock()
	defer f.mu.Unlock()
	fd := f.feeds[key]
	if fd == nil {
		fd = &feed{wake: make(chan struct{}, 1), followers: map[*follower]struct{}{}}
		f.feeds[key] = fd
		if f.stopping.Err() == nil {
			f.running.Go(func() { f.run(key, fd) })
		}
	}
	who := &follower{out: out}
	fd.followers[who] = struct{}{}
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		delete(fd.followers, who)
	}
}

func (f *Feeds) run(key string, fd *feed) {
	for failing := false; ; pause(f.stopping, feedGap) {
		select {
		case <-fd.wake:
		case <-time.After(feedPoll):
		case <-f.stopping.Done():
			return
		}
		// Taken before the read, so that nobody gets a state from before they came.
		followers := f.followersOrClose(key, fd)
		if len(followers) == 0 {
			return
		}
		err := f.update(key, followers)
		if err != nil && !failing && f.stopping.Err() == nil {
			f.log.Warn("cannot read what sockets follow", "error", err)
		}
		failing = err != nil
	}
}

// followersOrClose closes a feed that has no followers left.
func (f *Feeds) followersOrClose(key string, fd *feed) (followers []*follower) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for who := range fd.followers {
		followers = append(followers, who)
	}
	if len(followers) == 0 {
		delete(f.feeds, key)
	}
	return followers
}

func (f *Feeds) update(key string, followers []*follower) error {
	ctx, cancel := context.WithTimeout(f.stopping, storeTimeout)
	defer cancel()
	frame, err := f.read(ctx, key)
	for _, who := range followers {
		switch {
		case fault.Is(err, fault.NotFound):
			who.out.End(Vanished)
		case err == nil && !bytes.Equal(frame, who.sent):
			who.sent = frame
			who.out.Deliver([]wire.Frame{frame})
		}
	}
	return fault.Replace(err, fault.NotFound, nil)
}
