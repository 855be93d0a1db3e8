//go:build linux

// Loadtest plays real races, parties and contests while it kills and freezes servers, and then checks
// the database against all that the players were told.
//
// It starts its own nodes, Postgres and NATS on loopback, and harms nothing else.
// Run it from within the repository, whose server it builds.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Faults      int           `default:"10" help:"How many faults to cause, one after another."`
	Kinds       []string      `default:"kill,restart,freeze,lock,postgres,nats" enum:"kill,restart,freeze,lock,postgres,nats" help:"The kinds of fault. Each round has them all, shuffled."`
	Nodes       int           `default:"3" help:"How many nodes. One node runs on SQLite, and needs neither Postgres nor NATS."`
	Races       int           `default:"12" help:"Races at once. Half are rated quick matches, and half have three friends and a watcher."`
	Pace        time.Duration `default:"150ms" help:"Time between a player's moves."`
	Seed        uint64        `default:"1" help:"Decides the order of the faults and the nodes they hit."`
	PostgresBin string        `placeholder:"FOLDER" env:"NURIKABE_TEST_POSTGRES_BIN" help:"Where initdb and postgres are. By default, on the PATH or in Debian's folder."`
}

func (o *options) Validate() error {
	if o.Faults < 0 || o.Faults > 1000 || o.Nodes < 1 || o.Nodes > 9 || o.Races < 1 || o.Races > 1000 {
		return errors.New("--faults and --races go up to 1000, and --nodes from 1 to 9")
	}
	if o.Pace < time.Millisecond || o.Pace > time.Second {
		return errors.New("--pace must be from 1ms to 1s")
	}
	return nil
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("loadtest"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.run(ctx, os.Stdout)
	stop()
	command.FatalIfErrorf(err)
}

func (o *options) run(ctx context.Context, out io.Writer) (err error) {
	folder, err := os.MkdirTemp("", "nurikabe-loadtest-")
	if err != nil {
		return err
	}
	s := &stack{folder: folder}
	defer func() {
		s.stop()
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("%w\nThe logs and the database are in %s", err, folder)
		} else {
			err = errors.Join(err, os.RemoveAll(folder))
		}
	}()
	if err := s.start(ctx, o.Nodes, o.PostgresBin); err != nil {
		return err
	}
	told := newLedger()
	if err := o.play(ctx, s, told, out); err != nil {
		return err
	}
	saved, err := readDatabase(ctx, s.database)
	if err != nil {
		return fmt.Errorf("read the database: %w", err)
	}
	summary, err := audit(told, saved)
	fmt.Fprintln(out, summary)
	return err
}

// play keeps races going until the faults are over, and then lets them finish.
func (o *options) play(ctx context.Context, s *stack, told *ledger, out io.Writer) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	c := &crowd{stack: s, ledger: told, pace: o.Pace, closing: make(chan struct{})}
	var tables sync.WaitGroup
	keep := func(race func(context.Context) error) {
		tables.Go(func() {
			for !c.isClosing() && ctx.Err() == nil {
				if err := race(ctx); err != nil {
					fail(err)
				}
			}
		})
	}
	keep(c.playParty)
	keep(c.playContest)
	for i := range o.Races {
		if i%2 == 0 {
			keep(c.raceFriends)
		} else {
			keep(c.playQuickMatch)
			keep(c.playQuickMatch)
		}
	}
	if err := o.causeFaults(ctx, s, told, out); err != nil {
		fail(err)
	}
	close(c.closing)
	late := time.AfterFunc(patience+150*o.Pace, func() { fail(errors.New("the last races did not end")) })
	defer late.Stop()
	tables.Wait()
	return context.Cause(ctx)
}

// patience bounds every wait. It is far above the promised times, which are
// reported and not enforced, so that a busy machine fails no run.
const patience = 90 * time.Second

// await returns once done is true.
func await(ctx context.Context, what string, done func() bool) error {
	for deadline := time.Now().Add(patience); !done(); {
		if time.Now().After(deadline) {
			return fmt.Errorf("waited %v for %s", patience, what)
		}
		if err := pause(ctx, 50*time.Millisecond); err != nil {
			return err
		}
	}
	return nil
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
