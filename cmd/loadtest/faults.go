//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"syscall"
	"time"

	"gorm.io/gorm"
)

// nodeLease is how long a silent node keeps its games, and a little more.
const nodeLease = 7 * time.Second

// causeFaults strikes while moves are flowing, and lets each fault pass before the next.
func (o *options) causeFaults(ctx context.Context, s *stack, told *ledger, out io.Writer) error {
	kinds := slices.DeleteFunc(slices.Clone(o.Kinds), func(kind string) bool {
		return s.postgres == nil && (kind == "postgres" || kind == "nats")
	})
	if len(kinds) == 0 {
		return errors.New("--kinds has no fault that fits these servers")
	}
	random := rand.New(rand.NewPCG(o.Seed, 0))
	stalls := map[string][]time.Duration{}
	for i := range o.Faults {
		if i%len(kinds) == 0 {
			random.Shuffle(len(kinds), func(a, b int) { kinds[a], kinds[b] = kinds[b], kinds[a] })
		}
		if err := told.awaitPlay(ctx, 5*o.Races); err != nil {
			return err
		}
		told.takeLongestWait()
		kind, node := kinds[i%len(kinds)], s.nodes[random.IntN(len(s.nodes))]
		if err := s.strike(ctx, kind, node, told); err != nil {
			return fmt.Errorf("fault %d (%s): %w", i+1, kind, err)
		}
		stall := told.takeLongestWait()
		stalls[kind] = append(stalls[kind], stall)
		fmt.Fprintf(out, "Fault %d, %s: the slowest ack took %.1f s.\n", i+1, kind, stall.Seconds())
	}
	fmt.Fprint(out, "\n| Fault | Times | Slowest ack, median | Worst |\n|---|--:|--:|--:|\n")
	for _, kind := range o.Kinds {
		if times := slices.Sorted(slices.Values(stalls[kind])); times != nil {
			fmt.Fprintf(out, "| %s | %d | %.1f s | %.1f s |\n", kind, len(times), times[len(times)/2].Seconds(), slices.Max(times).Seconds())
		}
	}
	fmt.Fprintln(out)
	return told.awaitPlay(ctx, 1)
}

// strike causes one fault, mends it, and returns once all who waited have their acks.
func (s *stack) strike(ctx context.Context, kind string, node *process, told *ledger) error {
	// In a cluster a node stays away until the others have taken over its games.
	holdNode := func() error {
		if len(s.nodes) == 1 {
			return nil
		}
		return told.awaitAcks(ctx)
	}
	holdFor := func(d time.Duration) func() error { return func() error { return pause(ctx, d) } }
	var err error
	switch kind {
	case "kill":
		err = restart(ctx, node, syscall.SIGKILL, holdNode)
	case "restart":
		err = restart(ctx, node, syscall.SIGTERM, holdNode)
	case "lock":
		err = useDatabase(ctx, s.database, holdLock)
	case "postgres":
		err = restart(ctx, s.postgres, s.postgres.crash, holdFor(time.Second))
	case "nats":
		err = restart(ctx, s.nats, s.nats.crash, holdFor(time.Second))
	case "freeze":
		wake := time.Now().Add(nodeLease)
		err = errors.Join(node.running.Signal(syscall.SIGSTOP), holdNode(), pause(ctx, time.Until(wake)), node.running.Signal(syscall.SIGCONT))
	}
	if err != nil {
		return err
	}
	for _, node := range s.nodes {
		if err := await(ctx, node.name()+" to be ready", func() bool { return node.hasExited() || node.ready(ctx) }); err != nil {
			return err
		}
		if err := node.checkRunning(); err != nil {
			return err
		}
	}
	return told.awaitAcks(ctx)
}

// holdLock stands for another program's long write. On SQLite it takes the whole
// file for longer than a lease, and on Postgres the players of one game.
func holdLock(db *gorm.DB) error {
	return db.Transaction(func(tx *gorm.DB) error {
		if tx.Name() != "postgres" {
			return pause(tx.Statement.Context, nodeLease)
		}
		err := tx.Exec(`SELECT 1 FROM players WHERE id IN (SELECT player_id FROM seats WHERE game_id =
			(SELECT game_id FROM journal JOIN games ON id = game_id WHERE ended_at IS NULL AND owner IS NOT NULL ORDER BY batch DESC LIMIT 1))
			ORDER BY id FOR UPDATE`).Error
		return errors.Join(err, pause(tx.Statement.Context, 3*time.Second))
	})
}

func restart(ctx context.Context, p *process, signal syscall.Signal, hold func() error) error {
	if err := p.end(ctx, signal); err != nil {
		return err
	}
	if err := hold(); err != nil {
		return err
	}
	return p.start(ctx)
}
