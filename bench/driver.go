package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	setupWorkers = 16
	patience     = time.Minute
)

// load is a number of games, each with so many players and watchers.
type load struct {
	games, players, watchers int
	rates                    []int
}

func (l load) audience() int    { return l.players + l.watchers }
func (l load) connections() int { return l.games * l.audience() }

// driver plays a load on one server.
type driver struct {
	load
	dialect dialect
	board   board
	fail    context.CancelCauseFunc

	clients []*client
	movers  []*client // in the order in which they take turns
	moves   int
	started atomic.Int64

	mu         sync.Mutex
	acks, seen latencies
}

// connect returns once every game has begun. The connections end with ctx.
func (d *driver) connect(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(setupWorkers)
	for game := range d.games {
		members := make([]*client, d.audience())
		for i := range members {
			members[i] = &client{driver: d, rivals: members[:d.players]}
			if i < d.players {
				members[i].player = i + 1
			}
		}
		d.clients, d.movers = append(d.clients, members...), append(d.movers, members[:d.players]...)
		group.Go(func() error { return d.enter(ctx, game, members) })
	}
	err := group.Wait()
	rest.CloseIdleConnections()
	context.AfterFunc(ctx, d.disconnect)
	if err != nil {
		return err
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(d.movers), func(i, j int) { d.movers[i], d.movers[j] = d.movers[j], d.movers[i] })
	return await(ctx, patience, "games to start", func() int { return len(d.clients) - int(d.started.Load()) })
}

func (d *driver) enter(ctx context.Context, game int, members []*client) error {
	url, cookies, err := d.dialect.seat(ctx, game)
	if err != nil {
		return err
	}
	cookies = append(cookies, make([]string, d.watchers)...)
	for i, member := range members {
		if err := member.dial(ctx, url, cookies[i], d.dialect.hello(game)); err != nil {
			return err
		}
	}
	return nil
}

func (d *driver) disconnect() {
	for _, c := range d.clients {
		if c.conn != nil {
			_ = c.conn.CloseNow() // it may have closed already
		}
	}
}

// play sends each move when it is due, whatever became of the earlier ones, and
// returns once all have reached everyone.
func (d *driver) play(ctx context.Context, rate, moves int) (acks, seen latencies, err error) {
	start := time.Now()
	for i := 0; i < moves && ctx.Err() == nil; i++ {
		due := start.Add(time.Duration(i) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		if err := d.movers[d.moves%len(d.movers)].sendMove(due); err != nil {
			d.fail(err)
		}
		d.moves++
	}
	err = await(ctx, patience, "deliveries", func() int {
		d.mu.Lock()
		defer d.mu.Unlock()
		return moves*d.audience() - len(d.acks) - len(d.seen)
	})
	d.mu.Lock()
	defer d.mu.Unlock()
	acks, seen, d.acks, d.seen = d.acks, d.seen, nil, nil
	return acks, seen, err
}

func (d *driver) record(ack bool, latency time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if ack {
		d.acks = append(d.acks, latency)
	} else {
		d.seen = append(d.seen, latency)
	}
}

func await(ctx context.Context, limit time.Duration, what string, missing func() int) error {
	for deadline := time.Now().Add(limit); ctx.Err() == nil && missing() > 0; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("gave up waiting for %d %s", missing(), what)
		}
	}
	return context.Cause(ctx)
}
