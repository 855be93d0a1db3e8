package hub

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// feedRig is one thing in a database, the hints between nodes, and one socket.
type feedRig struct {
	mu        sync.Mutex
	value     string
	err       error
	reads     int
	listeners []func(string)
	heard     []string
}

func (r *feedRig) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

func (r *feedRig) read(context.Context, string) (frame wire.Frame, err error) {
	r.locked(func() { frame, err, r.reads = wire.Frame(r.value), r.err, r.reads+1 })
	return frame, err
}

func (r *feedRig) Listen(changed func(string)) error {
	r.listeners = append(r.listeners, changed)
	return nil
}

func (r *feedRig) Send(key string) {
	for _, changed := range r.listeners {
		changed(key)
	}
}

func (r *feedRig) Deliver(frames []wire.Frame) {
	r.locked(func() { r.heard = append(r.heard, string(frames[0])) })
}

func (r *feedRig) End(why Ending) { r.Deliver([]wire.Frame{wire.Frame(why)}) }

func TestAFeedFollowsHintsAndOutlastsTheirLoss(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, log := &feedRig{value: "first"}, slog.New(slog.DiscardHandler)
		here, _ := StartFeeds(r.read, r, log)
		there, _ := StartFeeds(r.read, r, log)
		defer here.Stop()
		defer there.Stop()
		set := func(value string, err error) { r.locked(func() { r.value, r.err = value, err }) }
		hears := func(within time.Duration, want ...string) {
			t.Helper()
			time.Sleep(within)
			synctest.Wait()
			r.locked(func() {
				if !slices.Equal(r.heard, want) {
					t.Errorf("heard %q, want %q", r.heard, want)
				}
				r.heard = nil
			})
		}

		leave := here.Follow("key", r)
		hears(0, "first")
		for _, value := range []string{"a", "b", "merged"} {
			set(value, nil)
			there.Changed("key")
		}
		hears(feedGap, "merged")
		hears(time.Minute)
		set("unannounced", nil)
		hears(feedGap+feedPoll, "unannounced")
		set("after a fault", errors.New("the database is down"))
		hears(time.Minute)
		set("after a fault", nil)
		hears(feedGap+feedPoll, "after a fault")
		set("", ErrNotFound)
		hears(feedGap+feedPoll, string(Vanished))

		leave()
		r.locked(func() { r.reads = 0 })
		if hears(time.Minute); r.reads != 0 {
			t.Errorf("with no follower it was read %d times", r.reads)
		}
	})
}
