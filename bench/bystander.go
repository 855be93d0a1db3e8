package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A burden is a load that should cost nobody else anything. It describes how it ended.
type burden struct {
	name string
	run  func() (string, error)
}

// beside puts each burden on a server in turn, while a bystander plays a game of their own.
func beside(ctx context.Context, s *server, out io.Writer, burdens ...burden) error {
	bystander, _, err := solo(ctx, s, `{"size":10}`)
	if err != nil {
		return err
	}
	quiet := burden{"Nothing", func() (string, error) { time.Sleep(time.Second); return "", nil }}
	fmt.Fprint(out, "\n| Load | Which ends in | A bystander's ack, ms p50 / p99 |\n|---|---|--:|\n")
	for _, b := range append([]burden{quiet}, burdens...) {
		loaded, done := context.WithCancel(ctx)
		var outcome string
		var group errgroup.Group
		group.Go(func() (err error) {
			defer done()
			outcome, err = b.run()
			return err
		})
		acks, err := bystander.keepMoving(loaded, 20*time.Millisecond)
		if err := errors.Join(err, group.Wait()); err != nil {
			return fmt.Errorf("%s: %w", b.name, err)
		}
		fmt.Fprintf(out, "| %s | %s | %s |\n", b.name, outcome, acks)
	}
	return nil
}

// solo seats a new guest in a new game, and returns its id.
func solo(ctx context.Context, s *server, choice string) (*player, string, error) {
	game, err := post(ctx, s.api("/games"), "", choice)
	if err != nil {
		return nil, "", err
	}
	p, err := takeSeat(ctx, s.api("/games/"+game.ID), game.cookie)
	return p, game.ID, err
}

// flood makes n requests at once, and describes how they ended.
func flood(ctx context.Context, n int, method, url, body string) (string, error) {
	began := time.Now()
	var busy atomic.Int64
	var group errgroup.Group
	for range n {
		group.Go(func() error {
			_, _, err := request(ctx, method, url, "", body)
			if errors.Is(err, errBusy) {
				busy.Add(1)
				return nil
			}
			return err
		})
	}
	err := group.Wait()
	return fmt.Sprintf("%d served in %.1f s, %d `busy`", int64(n)-busy.Load(), time.Since(began).Seconds(), busy.Load()), err
}

// behind runs a load while one request is made again and again, and fails if that is refused.
func behind(ctx context.Context, url, body string, load func() (string, error)) (string, error) {
	repeating, stop := context.WithCancel(ctx)
	var group errgroup.Group
	group.Go(func() error {
		for repeating.Err() == nil {
			if _, _, err := request(repeating, http.MethodPost, url, "", body); err != nil && !errors.Is(err, context.Canceled) {
				return err
			}
		}
		return nil
	})
	time.Sleep(200 * time.Millisecond) // so that it is first
	outcome, err := load()
	stop()
	return outcome, errors.Join(err, group.Wait())
}
