// Package feed is the one way in which the server pushes anything but a game's moves.
//
// A page follows topics. A change writes a hint in its own transaction, and each node
// then reads the topic afresh and sends it to its followers. A hint carries no state,
// so it does no harm if it comes twice.
package feed

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	// readGap batches updates, so that N changes in a burst cost one read and not N.
	readGap     = 200 * time.Millisecond
	readTimeout = 4 * time.Second
	retryAfter  = time.Second
)

// A Topic is something that can be followed.
type Topic struct {
	// Key names the topic. Its followers on one node share each read.
	Key string
	// Hint names the hints that have it read again. The default is Key.
	Hint string
	// Every, if set, also has it read at this interval.
	Every time.Duration
	// Read returns the message to send as JSON. The fault "not-found" ends the topic.
	Read func(ctx context.Context) (any, error)
	// Guard, if set, is one follower's right to the topic. It sends nothing, and its end is the topic's for them alone.
	Guard *Topic
}

// A Follower is sent a topic's messages. Its functions must not block.
type Follower struct {
	Send func(message []byte)
	Gone func() // the topic no longer exists
}

// Feed is one node's topics. It is safe for concurrent use.
type Feed struct {
	db  *db.DB
	log *slog.Logger

	stopping context.Context
	stop     context.CancelFunc
	running  sync.WaitGroup

	mu        sync.Mutex
	followed  map[string]map[string]*followed // by hint, and then by key
	listeners []func(hint string)
	known     map[string]time.Time // when each stored hint was first seen, by id
}

// followed is a topic that has followers on this node.
type followed struct {
	Topic
	wake      chan struct{}
	followers map[*follower]struct{} // guarded by Feed.mu
}

type follower struct {
	Follower
	sent []byte // only the topic's goroutine uses it
}

// New returns a feed. It hears of other processes' hints only while [Feed.Run] runs.
func New(database *db.DB, log *slog.Logger) *Feed {
	f := &Feed{db: database, log: log, followed: map[string]map[string]*followed{}, known: map[string]time.Time{}}
	f.stopping, f.stop = context.WithCancel(context.Background())
	return f
}

// Stop ends all reading of topics. It closes no socket.
func (f *Feed) Stop() {
	f.mu.Lock()
	f.stop() // under the lock, so that no topic opens after the wait begins
	f.mu.Unlock()
	f.running.Wait()
}

// Follow sends a topic as it is now, and again after each change, until the caller calls leave.
func (f *Feed) Follow(topic Topic, to Follower) (leave func()) {
	leaveTopic := f.follow(topic, to)
	if topic.Guard == nil {
		return leaveTopic
	}
	leaveGuard := f.follow(*topic.Guard, Follower{Send: func([]byte) {}, Gone: func() {
		leaveTopic()
		to.Gone()
	}})
	return func() {
		leaveGuard()
		leaveTopic()
	}
}

func (f *Feed) follow(topic Topic, to Follower) (leave func()) {
	topic.Hint = cmp.Or(topic.Hint, topic.Key)
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.followed[topic.Hint] == nil {
		f.followed[topic.Hint] = map[string]*followed{}
	}
	t := f.followed[topic.Hint][topic.Key]
	if t == nil {
		t = &followed{Topic: topic, wake: make(chan struct{}, 1), followers: map[*follower]struct{}{}}
		f.followed[topic.Hint][topic.Key] = t
		if f.stopping.Err() == nil {
			f.running.Go(func() { f.serve(t) })
		}
	}
	who := &follower{Follower: to}
	t.followers[who] = struct{}{}
	t.signal()
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		if delete(t.followers, who); len(t.followers) == 0 {
			t.signal()
		}
	}
}

func (t *followed) signal() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

func (f *Feed) serve(t *followed) {
	var again <-chan time.Time
	for failing := false; ; {
		select {
		case <-t.wake:
		case <-again:
		case <-f.stopping.Done():
			return
		}
		// Taken before the read, so that nobody gets a state from before they came.
		followers := f.followersOrClose(t)
		if len(followers) == 0 {
			return
		}
		err := f.update(t, followers)
		if err != nil && !failing && f.stopping.Err() == nil {
			f.log.Warn("cannot read what a page follows", "error", err)
		}
		switch failing = err != nil; {
		case failing:
			again = time.After(retryAfter)
		case t.Every > 0:
			again = time.After(t.Every)
		}
		select {
		case <-time.After(readGap):
		case <-f.stopping.Done():
		}
	}
}

// followersOrClose forgets a topic that has no followers left.
func (f *Feed) followersOrClose(t *followed) []*follower {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(t.followers) == 0 {
		if delete(f.followed[t.Hint], t.Key); len(f.followed[t.Hint]) == 0 {
			delete(f.followed, t.Hint)
		}
	}
	return slices.Collect(maps.Keys(t.followers))
}

func (f *Feed) update(t *followed, followers []*follower) error {
	ctx, cancel := context.WithTimeout(f.stopping, readTimeout)
	defer cancel()
	value, err := t.Read(ctx)
	if fault.Is(err, fault.NotFound) {
		for _, who := range followers {
			who.Gone()
		}
		return nil
	}
	if err != nil {
		return err
	}
	message, err := json.Marshal(value)
	if err != nil {
		return err
	}
	for _, who := range followers {
		if !bytes.Equal(message, who.sent) {
			who.sent = message
			who.Send(message)
		}
	}
	return nil
}
