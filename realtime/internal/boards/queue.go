package boards

import (
	"context"

	"golang.org/x/sync/semaphore"
)

// queue lets a few requests work at once and a few more wait, in order of arrival.
type queue struct{ places, workers *semaphore.Weighted }

func newQueue(workers, waiting int) queue {
	return queue{semaphore.NewWeighted(int64(workers + waiting)), semaphore.NewWeighted(int64(workers))}
}

// enter waits for a worker. It returns errBusy at once if the queue is full, and
// when ctx ends. Otherwise the caller must leave.
func (q queue) enter(ctx context.Context) error {
	if !q.places.TryAcquire(1) {
		return errBusy
	}
	if q.workers.Acquire(ctx, 1) != nil {
		q.places.Release(1)
		return errBusy
	}
	return nil
}

func (q queue) leave() {
	q.workers.Release(1)
	q.places.Release(1)
}
