// Package work shares the CPU fairly among tasks whose cost a visitor can choose,
// such as a new board, a hint or a replay, and leaves a core free for moves.
//
// A few tasks run at once, in slices. Between slices the worker goes to the task
// that is first in this order: foreground before background, then the task that has
// run for less than 50 ms, 200 ms or a second, then the client that was
// served longest ago, then the order of arrival.
package work

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	slice = 2 * time.Millisecond
	// A task that finds this many ahead of it is refused.
	maxTasks          = 4000
	maxTasksPerClient = 1000
)

// ErrBusy says that a task was refused, or did not get its turn in time.
var ErrBusy = fault.New(fault.Busy, "the server is busy; try again in a moment")

// Queue runs tasks. It is safe for concurrent use.
type Queue struct {
	// sharesCore says that the workers could take every core, so they rest between slices.
	sharesCore bool

	mu      sync.Mutex
	idle    int // workers
	tasks   int
	waiting []*task
	clients map[string]*client // those with a task
	clock   uint64             // counts arrivals and turns
}

type client struct {
	tasks  int
	served uint64
}

// New returns a queue for a process with so many cores.
func New(cores int) *Queue {
	return &Queue{idle: max(1, cores-1), sharesCore: cores == 1, clients: map[string]*client{}}
}

type (
	clientKey     struct{}
	backgroundKey struct{}
	waitingKey    struct{}
)

// ForClient says whose tasks those of a context are.
func ForClient(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, clientKey{}, name)
}

// InBackground has the tasks of a context run only while no other task waits.
func InBackground(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

// OnWaiting has note called whenever work of a context starts to wait for a worker.
func OnWaiting(ctx context.Context, note func()) context.Context {
	return context.WithValue(ctx, waitingKey{}, note)
}

// NoteWaiting is for a caller that waits for somebody else's task. [Queue.Run] calls it too.
func NoteWaiting(ctx context.Context) {
	if note, ok := ctx.Value(waitingKey{}).(func()); ok {
		note()
	}
}

// Run waits for a worker and calls do. It returns [ErrBusy] if ctx ends first.
//
// The engine asks its context for Err every so often. The context that do gets may then
// hand the worker to another task and wait, so do must use it on its own goroutine only,
// and never for I/O. To bound a part of the work, use [Limit].
func (q *Queue) Run(ctx context.Context, do func(turn context.Context) error) error {
	name, _ := ctx.Value(clientKey{}).(string)
	t := &task{Context: ctx, queue: q, background: ctx.Value(backgroundKey{}) != nil, granted: make(chan struct{}, 1)}
	if !q.enter(t, name) {
		return ErrBusy
	}
	defer q.leave(t, name)
	NoteWaiting(ctx)
	if !t.awaitTurn() {
		return ErrBusy
	}
	err := do(t)
	if time.Since(t.resumed) >= slice/2 { // or a run of short tasks would never rest
		q.rest()
	}
	if err != nil && ctx.Err() != nil {
		return ErrBusy
	}
	return err
}

// Get is [Queue.Run] for a task that makes a value.
func Get[T any](ctx context.Context, q *Queue, do func(turn context.Context) (T, error)) (T, error) {
	var value T
	err := q.Run(ctx, func(turn context.Context) (err error) {
		value, err = do(turn)
		return err
	})
	return value, err
}

// rest lets moves in on a core that the workers share with them. Go would do so only every 10 ms.
func (q *Queue) rest() {
	if q.sharesCore {
		time.Sleep(slice / 2)
	}
}

func (q *Queue) enter(t *task, name string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	t.client = cmp.Or(q.clients[name], &client{})
	if q.tasks == maxTasks || t.client.tasks == maxTasksPerClient {
		return false
	}
	q.clients[name] = t.client
	q.tasks++
	q.clock++
	t.client.tasks++
	t.arrived = q.clock
	q.waiting = append(q.waiting, t)
	q.dispatch()
	return true
}

// requeue gives a task's worker to whichever task is first, which may be the same.
func (q *Queue) requeue(t *task) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.release(t)
	q.waiting = append(q.waiting, t)
	q.dispatch()
}

func (q *Queue) leave(t *task, name string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.release(t)
	q.tasks--
	if t.client.tasks--; t.client.tasks == 0 {
		delete(q.clients, name)
	}
	q.dispatch()
}

// release takes a task off its worker, or out of the line.
func (q *Queue) release(t *task) {
	if i := slices.Index(q.waiting, t); i >= 0 {
		q.waiting = slices.Delete(q.waiting, i, i+1)
	} else {
		q.idle++
	}
}

func (q *Queue) dispatch() {
	for ; q.idle > 0 && len(q.waiting) > 0; q.idle-- {
		next := slices.MinFunc(q.waiting, func(a, b *task) int {
			return cmp.Or(cmp.Compare(a.level(), b.level()), cmp.Compare(a.client.served, b.client.served), cmp.Compare(a.arrived, b.arrived))
		})
		q.waiting = slices.DeleteFunc(q.waiting, func(t *task) bool { return t == next })
		q.clock++
		next.client.served = q.clock
		next.granted <- struct{}{}
	}
}
