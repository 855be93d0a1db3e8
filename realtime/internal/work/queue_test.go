package work

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// compute stands for work of some length, which asks for its turn as the engine does.
func compute(d time.Duration) func(context.Context) error {
	return func(turn context.Context) error {
		for range d / time.Millisecond {
			time.Sleep(time.Millisecond)
			if err := turn.Err(); err != nil {
				return err
			}
		}
		return nil
	}
}

// timeBeside returns how long a task takes once others, of a minute each, have had ten seconds.
func timeBeside(t *testing.T, others int, theirs func(context.Context) context.Context, length time.Duration) (took time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		q := New(2)
		ctx, cancel := context.WithCancel(t.Context())
		var running sync.WaitGroup
		for range others {
			running.Go(func() { _ = q.Run(theirs(ctx), compute(time.Minute)) })
		}
		time.Sleep(10 * time.Second)
		began := time.Now()
		if err := q.Run(ForClient(ctx, "ana"), compute(length)); err != nil {
			t.Error(err)
		}
		took = time.Since(began)
		cancel()
		running.Wait()
		if q.idle != 1 || q.tasks != 0 || len(q.clients) != 0 {
			t.Errorf("afterwards: %d idle, %d tasks, %d clients", q.idle, q.tasks, len(q.clients))
		}
	})
	return took
}

func greedy(ctx context.Context) context.Context { return ForClient(ctx, "greedy") }

func TestAShortTaskPassesLongOnes(t *testing.T) {
	if took := timeBeside(t, 5, greedy, 20*time.Millisecond); took > 25*time.Millisecond {
		t.Errorf("20 ms of work took %v", took)
	}
}

func TestAClientWithManyTasksGetsOneShare(t *testing.T) {
	if took := timeBeside(t, 500, greedy, 40*time.Millisecond); took > 90*time.Millisecond {
		t.Errorf("40 ms of work took %v", took)
	}
}

func TestBackgroundWorkGivesWay(t *testing.T) {
	if took := timeBeside(t, 1, InBackground, 3*time.Second); took > 3*time.Second+2*slice {
		t.Errorf("3 s of work took %v", took)
	}
}

func TestAClientsTasksAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, hold := New(2), func(turn context.Context) error { <-turn.Done(); return nil }
		for range maxTasksPerClient {
			go func() { _ = q.Run(greedy(t.Context()), hold) }()
		}
		synctest.Wait()
		if err := q.Run(greedy(t.Context()), hold); !errors.Is(err, ErrBusy) {
			t.Errorf("one more task: %v", err)
		}
	})
}

func TestALimitCountsOnlyTheTasksOwnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(2)
		var running sync.WaitGroup
		for length, want := range map[time.Duration]error{90 * time.Millisecond: nil, 95 * time.Millisecond: nil, time.Second: context.DeadlineExceeded} {
			running.Go(func() {
				err := q.Run(t.Context(), func(turn context.Context) error { return compute(length)(Limit(turn, 100*time.Millisecond)) })
				if !errors.Is(err, want) {
					t.Errorf("%v of work: got %v, want %v", length, err, want)
				}
			})
		}
		running.Wait()
	})
}
