package boards

import (
	"context"
	"time"
)

// stint is how long background work runs before it rests.
const stint = 500 * time.Microsecond

// paced makes work that polls its context rest for at least as long as it runs.
// Go would preempt it only every 10 ms, and on one core each step of a move
// would wait that long. It serves one goroutine.
type paced struct {
	context.Context
	rested time.Time
}

func (p *paced) Err() error {
	if worked := time.Since(p.rested); worked > stint {
		// The cap keeps a process that was suspended from resting as long again.
		time.Sleep(min(worked, 100*stint))
		p.rested = time.Now()
	}
	return p.Context.Err()
}
