// Package jobs runs what is due, on one node at a time: pruning, and the steps
// that follow a migration.
//
// A job is a row with a time. A node claims it by moving that time ahead, and keeps
// doing so while it works. If the node dies, the job falls due again and runs anew,
// so every job must be safe to repeat.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	pollEvery = time.Second
	// claimTime is how long a dead node's job waits, and the pause after a failure.
	claimTime = 15 * time.Second
)

// A Handler does one job. item tells the jobs of one name apart.
type Handler func(ctx context.Context, item string) error

type kind struct {
	name    string
	handle  Handler
	every   time.Duration // 0 for a job that runs once
	atStart bool
	busy    atomic.Bool
}

// Runner runs jobs. The kinds are added while the server is wired, before it starts.
type Runner struct {
	db    *db.DB
	log   *slog.Logger
	kinds []*kind
}

// New returns a runner that knows no job yet.
func New(database *db.DB, log *slog.Logger) *Runner { return &Runner{db: database, log: log} }

// Every adds a job that is due at the first start, and then at an interval.
func (r *Runner) Every(name string, interval time.Duration, run func(ctx context.Context) error) {
	r.kinds = append(r.kinds, &kind{name: name, every: interval, handle: func(ctx context.Context, _ string) error { return run(ctx) }})
}

// Handle says how to do the jobs of a name, which [Schedule] or a migration stores.
func (r *Runner) Handle(name string, handle Handler) {
	r.kinds = append(r.kinds, &kind{name: name, handle: handle})
}

// HandleAtStart is [Runner.Handle] for a migration's jobs that must be done before the server serves.
func (r *Runner) HandleAtStart(name string, handle Handler) {
	r.kinds = append(r.kinds, &kind{name: name, handle: handle, atStart: true})
}

type job struct {
	Name  string `gorm:"primaryKey"`
	Item  string `gorm:"primaryKey"`
	DueAt int64
}

// Schedule has a job run once at a time. It replaces the job of that name and item.
func Schedule(tx *gorm.DB, name, item string, at time.Time) error {
	return db.Upsert(tx, &job{name, item, at.UnixMilli()})
}

// Prepare stores the repeating jobs, and does those that come before serving.
func (r *Runner) Prepare(ctx context.Context) error {
	for _, k := range r.kinds {
		if k.every > 0 {
			if _, err := db.InsertNew(r.db.Write(ctx), &job{Name: k.name}); err != nil {
				return fmt.Errorf("store the job %q: %w", k.name, err)
			}
		}
		if k.atStart {
			r.runAndLog(ctx, k)
		}
	}
	return nil
}

// Run does jobs as they fall due, until ctx ends. A long job delays only those of its own name.
func (r *Runner) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	for ticks := time.Tick(pollEvery); ; {
		// The node's heartbeat reports a database that is down.
		due, _ := db.All[string](r.db.Read(ctx).Raw(`SELECT DISTINCT name FROM jobs WHERE due_at <= ?`, r.db.Now().UnixMilli()))
		for _, k := range r.kinds {
			if slices.Contains(due, k.name) && !k.busy.Swap(true) {
				running.Go(func() {
					defer k.busy.Store(false)
					r.runAndLog(ctx, k)
				})
			}
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// RunDue does every job that is due and unclaimed, and waits for them.
func (r *Runner) RunDue(ctx context.Context) error {
	var err error
	for _, k := range r.kinds {
		err = errors.Join(err, r.runDue(ctx, k))
	}
	return err
}

func (r *Runner) runAndLog(ctx context.Context, k *kind) {
	if err := r.runDue(ctx, k); err != nil && ctx.Err() == nil {
		r.log.Warn("a job failed, and will be tried again", "job", k.name, "error", err)
	}
}

func (r *Runner) runDue(ctx context.Context, k *kind) error {
	due, err := db.All[job](r.db.Read(ctx).Where("name = ? AND due_at <= ?", k.name, r.db.Now().UnixMilli()).Order("due_at, item"))
	for _, j := range due {
		err = errors.Join(err, r.run(ctx, k, j))
	}
	return err
}

func (r *Runner) run(ctx context.Context, k *kind, j job) error {
	if err := r.postpone(ctx, &j, claimTime); err != nil {
		return fault.Replace(err, fault.NotFound, nil) // another node has it
	}
	done := make(chan error, 1)
	go func() { done <- k.handle(ctx, j.Item) }()
	for {
		select {
		case <-time.After(claimTime / 3):
			_ = r.postpone(ctx, &j, claimTime) // at worst another node repeats the job
		case err := <-done:
			if err != nil {
				return err
			}
			return r.finish(ctx, k, j)
		}
	}
}

// postpone moves a job's time, unless somebody else has moved it since j was read.
func (r *Runner) postpone(ctx context.Context, j *job, wait time.Duration) error {
	next := r.db.Now().Add(wait).UnixMilli()
	err := db.Touched(r.db.Write(ctx).Exec(`UPDATE jobs SET due_at = ? WHERE name = ? AND item = ? AND due_at = ?`, next, j.Name, j.Item, j.DueAt))
	if err != nil {
		return err
	}
	j.DueAt = next
	return nil
}

// finish leaves a job alone that was scheduled anew while it ran.
func (r *Runner) finish(ctx context.Context, k *kind, j job) error {
	if k.every > 0 {
		return fault.Replace(r.postpone(ctx, &j, k.every), fault.NotFound, nil)
	}
	return r.db.Write(ctx).Exec(`DELETE FROM jobs WHERE name = ? AND item = ? AND due_at = ?`, j.Name, j.Item, j.DueAt).Error
}
