package journal

import (
	"errors"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

const (
	maxGroup = 500 // batches in one transaction

	// commitEvery paces a busy writer. A commit costs far more CPU than a row in
	// it, and on a fast disk almost every move would otherwise get its own.
	commitEvery = 8 * time.Millisecond
	// Once a commit holds the moves of a crowd, the writer gathers for longer.
	crowd            = 8
	crowdCommitEvery = 12 * time.Millisecond
)

var errClosed = errors.New("the database is closed")

// pendingBatch is a batch on its way into the journal.
type pendingBatch struct {
	journalRow // encoded by the game's goroutine, not by the writer
	// A partial batch has these in place of the row's facts.
	log  *arrivalLog
	part []byte

	fenced bool
	done   chan error
}

// outcome takes the error of the statement that held the batch.
func (p *pendingBatch) outcome(err error) error {
	if err == nil && p.fenced {
		return hub.ErrFenced
	}
	return err
}

// writer merges the appends of many games into one transaction, so that they
// share its round trips and its flush to disk. Its queue is bounded because a
// game waits for one append before it makes the next.
type writer struct {
	commit func([]*pendingBatch) error

	mu      sync.Mutex
	queue   []*pendingBatch
	closed  bool
	wake    chan struct{}
	stopped chan struct{}
}

func startWriter(commit func([]*pendingBatch) error) *writer {
	w := &writer{commit: commit, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	go w.run()
	return w
}

func (w *writer) append(p *pendingBatch) error {
	p.done = make(chan error, 1)
	w.mu.Lock()
	if w.closed {
		w.mu.Unlock()
		return errClosed
	}
	w.queue = append(w.queue, p)
	select {
	case w.wake <- struct{}{}:
	default:
	}
	w.mu.Unlock()
	return <-p.done
}

func (w *writer) run() {
	defer close(w.stopped)
	lastGame := ""
	for range w.wake {
		for group := w.take(); len(group) > 0; group = w.take() {
			began := time.Now()
			err := w.commit(group)
			for _, p := range group {
				p.done <- p.outcome(err)
			}
			// A game that has the server to itself has nobody to wait for. An empty
			// queue is no sign of that: on a busy core, the others have not run yet.
			alone := len(group) == 1 && (lastGame == "" || group[0].GameID == lastGame)
			lastGame = group[0].GameID
			switch {
			case alone || len(group) == maxGroup:
			case len(group) < crowd:
				time.Sleep(commitEvery - time.Since(began))
			default:
				time.Sleep(crowdCommitEvery - time.Since(began))
			}
		}
	}
}

func (w *writer) take() []*pendingBatch {
	w.mu.Lock()
	defer w.mu.Unlock()
	n := min(len(w.queue), maxGroup)
	group := w.queue[:n:n]
	if w.queue = w.queue[n:]; len(w.queue) == 0 {
		w.queue = nil
	}
	return group
}

func (w *writer) stop() {
	w.mu.Lock()
	w.closed = true
	close(w.wake)
	w.mu.Unlock()
	<-w.stopped
}
