package app

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// workerWait is how long a request waits for a worker before it is told "busy".
const workerWait = 5 * time.Second

var errBusy = fault.New(fault.Busy, "the server is busy; try again in a moment")

// takeWorker admits work whose cost a visitor can choose, such as a replay, so
// that it leaves CPU time for play. The caller must call release.
func (a *App) takeWorker(ctx context.Context) (release func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, workerWait)
	defer cancel()
	if a.workers.Acquire(ctx, 1) != nil {
		return nil, errBusy
	}
	return func() { a.workers.Release(1) }, nil
}
