package journal

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Moves are written twice. First they go to their node's log of arrivals, where the
// moves of all games share one row and so one page. Some seconds later each game stores
// what it has there as one batch of its own, and the log is trimmed.

// trimEvery is how often a log drops the rows that no game needs any more.
const trimEvery = time.Second

// arrivalLog is one node's rows in the table of arrivals, and what the node knows of its games.
type arrivalLog struct {
	node string

	// Only the writer uses these.
	written int64 // the number of the latest row
	trimmed time.Time

	mu    sync.Mutex
	games map[string]*heldGame
}

// heldGame is a game that the node has acquired.
type heldGame struct {
	claim int // the game's count of claims
	tail  tail
}

// A tail is the beginning of a game's next batch, which so far is only in the log.
type tail struct {
	batch int
	facts []byte // a JSON array, or empty
	since int64  // the first row of the log that has a part of it
}

// appendFacts joins two JSON arrays, of which the first may be empty. It reuses the first.
func appendFacts(facts, more []byte) []byte {
	switch {
	case len(facts) <= len("[]"):
		return append(facts[:0], more...)
	case len(more) <= len("[]"):
		return facts
	}
	facts[len(facts)-1] = ','
	return append(facts, more[1:]...)
}

// logOf returns the log of a node, or nil unless that is this process's latest lease.
func (j *Journal) logOf(node string) *arrivalLog {
	if l := j.arrivals.Load(); l != nil && l.node == node {
		return l
	}
	return nil
}

// hold notes a new claim, and keeps the tail from an earlier one.
func (l *arrivalLog) hold(gameID string, claim int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.games[gameID] == nil {
		l.games[gameID] = &heldGame{}
	}
	l.games[gameID].claim = claim
}

func (l *arrivalLog) forget(gameID string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.games, gameID)
}

// held returns a copy of what is known of a game.
func (l *arrivalLog) held(gameID string) heldGame {
	l.mu.Lock()
	defer l.mu.Unlock()
	g := l.games[gameID]
	if g == nil {
		return heldGame{}
	}
	return heldGame{g.claim, tail{g.tail.batch, slices.Clone(g.tail.facts), g.tail.since}}
}

// dropTail is called once a game's next batch is stored.
func (l *arrivalLog) dropTail(gameID string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if g := l.games[gameID]; g != nil {
		g.tail = tail{}
	}
}

// extendTails takes the parts that the latest row has stored.
func (l *arrivalLog) extendTails(group []*pendingBatch) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, p := range group {
		t := &l.games[p.GameID].tail
		if len(t.facts) == 0 {
			t.batch, t.since = p.Batch, l.written
		}
		t.facts = appendFacts(t.facts, p.part)
	}
}

func (l *arrivalLog) oldestNeeded() int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	oldest := l.written + 1
	for _, g := range l.games {
		if len(g.tail.facts) > 0 {
			oldest = min(oldest, g.tail.since)
		}
	}
	return oldest
}

// commitArrivals stores a group of partial batches as one row, or flags them as fenced.
func (j *Journal) commitArrivals(group []*pendingBatch) error {
	l := j.arrivals.Load()
	var batches, facts strings.Builder
	own := make([]*pendingBatch, 0, len(group))
	for _, p := range group {
		if p.fenced = p.log != l; p.fenced { // it was queued under an earlier lease
			continue
		}
		own = append(own, p)
		batches.WriteString(p.GameID + "/" + strconv.Itoa(p.Batch) + "\n")
		facts.Write(p.part)
		facts.WriteByte('\n')
	}
	if len(own) == 0 {
		return nil
	}

	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	// The fence: whoever takes a game from this node retires it first, which waits for this lock.
	insert := "INSERT INTO arrivals (node, number, batches, facts) SELECT id, $1, $2, $3 FROM nodes WHERE id = $4 AND NOT retired"
	if j.db.Postgres() {
		insert += " FOR SHARE"
	}
	l.written++
	done, err := j.db.Urgent(ctx).Statement.ConnPool.ExecContext(ctx, insert, l.written, batches.String(), facts.String(), l.node)
	if err != nil {
		return fmt.Errorf("append to the journal: %w", err)
	}
	stored, err := done.RowsAffected()
	if err != nil {
		return fmt.Errorf("append to the journal: %w", err)
	}
	if stored == 0 {
		for _, p := range own {
			p.fenced = true
		}
		return nil
	}
	l.extendTails(own)
	j.trimSoon(l)
	return nil
}

// trimSoon deletes in the background, so that no move waits for a lock that it meets.
func (j *Journal) trimSoon(l *arrivalLog) {
	if time.Since(l.trimmed) < trimEvery {
		return
	}
	l.trimmed = time.Now()
	oldest := l.oldestNeeded()
	j.trimming.Go(func() {
		ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
		defer cancel()
		if err := j.db.Write(ctx).Exec("DELETE FROM arrivals WHERE node = ? AND number < ?", l.node, oldest).Error; err != nil {
			j.log.Debug("cannot trim the log of arrivals", "error", err)
		}
	})
}
