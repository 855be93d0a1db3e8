package journal

import (
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// soleLease is the lease of a server that has a SQLite file to itself. No other
// node can take its games, so the lease is kept in memory and waits for no
// write. The time is noted in the background, only to date an outage.
type soleLease struct {
	mu      sync.Mutex
	renewed time.Time
	noting  bool
	failure error // of the latest note, until it has been reported
	notes   sync.WaitGroup
}

func (l *soleLease) begin(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.renewed, l.failure = now, nil
}

// renew returns [hub.ErrLeaseLost] if the process has stood still for a whole
// lease. It passes on each failure of note, so a broken disk still ends the lease.
func (l *soleLease) renew(now time.Time, note func() error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.renewed) >= hub.Lease {
		return hub.ErrLeaseLost
	}
	failure := l.failure
	l.renewed, l.failure = now, nil
	if !l.noting {
		l.noting = true
		l.notes.Go(func() {
			err := note()
			l.mu.Lock()
			defer l.mu.Unlock()
			l.noting, l.failure = false, err
		})
	}
	return failure
}
