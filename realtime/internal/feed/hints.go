package feed

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

const (
	pollEvery = 250 * time.Millisecond
	// hintLifetime is how long a stored hint waits for every node to see it.
	hintLifetime = 5 * time.Second
	hintsAtOnce  = 200 // in one statement
)

// Everything is the hint that a listener gets if the node may have missed some.
const Everything = "*"

// A storedHint goes through the database, so that it commits with its change and
// reaches the nodes from any process, the command line included.
type storedHint struct{ ID, Topic string }

func (storedHint) TableName() string { return "hints" }

// Hint says that tx changes some topics. This node hears of it as tx commits, and the others soon after.
func (f *Feed) Hint(tx *gorm.DB, topics ...string) error {
	for some := range slices.Chunk(topics, hintsAtOnce) {
		hints := make([]storedHint, len(some))
		for i, topic := range some {
			hints[i] = storedHint{rand.Text(), topic}
		}
		if err := tx.Create(&hints).Error; err != nil {
			return fmt.Errorf("store a hint: %w", err)
		}
		db.AfterCommit(tx, func() { f.hear(hints) })
	}
	return nil
}

// HintEach is [Feed.Hint] for the topics that a query lists.
func (f *Feed) HintEach(tx *gorm.DB, query string, values ...any) error {
	topics, err := db.All[string](tx.Raw(query, values...))
	if err != nil {
		return err
	}
	return f.Hint(tx, topics...)
}

// Listen has listener called with every hint. It must not block.
func (f *Feed) Listen(listener func(hint string)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.listeners = append(f.listeners, listener)
}

// Run hears the hints of other processes until ctx ends.
func (f *Feed) Run(ctx context.Context) {
	lastPoll := time.Now()
	for ticks := time.Tick(pollEvery); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		began := time.Now()
		if f.poll(ctx) != nil { // the node's heartbeat reports a database that is down
			continue
		}
		if time.Since(lastPoll) > hintLifetime-time.Second {
			f.wakeAll()
		}
		lastPoll = began
	}
}

// poll reads every stored hint. There is no cursor to keep, since transactions commit in any order.
func (f *Feed) poll(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	hints, err := db.All[storedHint](f.db.Read(ctx))
	if err != nil {
		return err
	}
	f.hear(hints)
	for ids := range slices.Chunk(f.expired(), hintsAtOnce) {
		if err := f.db.Write(ctx).Exec(`DELETE FROM hints WHERE id IN ?`, ids).Error; err != nil {
			return err
		}
	}
	return nil
}

// expired forgets the hints that all nodes have had time to see, and returns their ids.
// It waits until the oldest is twice that age, so that a steady flow costs few writes.
func (f *Feed) expired() (ids []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	overdue := false
	for id, seen := range f.known {
		if age := time.Since(seen); age > hintLifetime {
			ids, overdue = append(ids, id), overdue || age > 2*hintLifetime
		}
	}
	if !overdue {
		return nil
	}
	for _, id := range ids {
		delete(f.known, id)
	}
	return ids
}

func (f *Feed) hear(hints []storedHint) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, hint := range hints {
		if _, known := f.known[hint.ID]; known {
			continue
		}
		f.known[hint.ID] = time.Now()
		for _, t := range f.followed[hint.Topic] {
			t.signal()
		}
		for _, listener := range f.listeners {
			listener(hint.Topic)
		}
	}
}

func (f *Feed) wakeAll() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, topics := range f.followed {
		for _, t := range topics {
			t.signal()
		}
	}
	for _, listener := range f.listeners {
		listener(Everything)
	}
}
