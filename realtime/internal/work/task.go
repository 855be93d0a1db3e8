package work

import (
	"context"
	"time"
)

// A task is the context that its own work gets.
type task struct {
	context.Context
	queue      *Queue
	client     *client
	background bool
	arrived    uint64
	granted    chan struct{}

	used    time.Duration // in earlier slices
	resumed time.Time
}

func (t *task) level() int {
	switch {
	case t.background:
		return 4
	case t.used < 50*time.Millisecond:
		return 0
	case t.used < 200*time.Millisecond:
		return 1
	case t.used < time.Second:
		return 2
	default:
		return 3
	}
}

func (t *task) awaitTurn() bool {
	select {
	case <-t.granted:
		t.resumed = time.Now()
		return true
	case <-t.Done():
		return false
	}
}

// Err ends the task's slice if that is used up, and waits for the next.
func (t *task) Err() error {
	if err := t.Context.Err(); err != nil {
		return err
	}
	ran := time.Since(t.resumed)
	if ran < slice {
		return nil
	}
	t.used += ran
	t.queue.rest()
	t.queue.requeue(t)
	t.awaitTurn()
	return t.Context.Err()
}

type taskKey struct{}

func (t *task) Value(key any) any {
	if key == (taskKey{}) {
		return t
	}
	return t.Context.Value(key)
}

func (t *task) ran() time.Duration { return t.used + time.Since(t.resumed) }

// Limit returns a context whose Err reports a deadline once its task has run for d more.
// Time spent waiting for a turn does not count. Outside a task, all time counts.
func Limit(ctx context.Context, d time.Duration) context.Context {
	t, ok := ctx.Value(taskKey{}).(*task)
	if !ok {
		t = &task{resumed: time.Now()}
	}
	return limited{ctx, t, t.ran() + d}
}

type limited struct {
	context.Context
	task  *task
	until time.Duration
}

func (l limited) Err() error {
	if err := l.Context.Err(); err != nil {
		return err
	}
	if l.task.ran() > l.until {
		return context.DeadlineExceeded
	}
	return nil
}
