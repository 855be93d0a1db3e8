//go:build linux

package main

import (
	"context"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

type seat struct {
	game   string
	number int
}

type move struct {
	cell int
	mark engine.Mark
}

// sighting is a move as an onlooker was told of it.
type sighting struct {
	seat
	move
}

// placing is a place as anyone was told of it.
type placing struct {
	seat
	place int
}

// ledger holds all that the servers have told the players.
type ledger struct {
	mu        sync.Mutex
	acked     map[seat][]move // in the order of their numbers
	sightings map[sighting]bool
	placings  map[placing]bool

	acks        int
	waiting     map[seat]time.Time // since when each seat's oldest move has lacked an ack
	longestWait time.Duration
}

func newLedger() *ledger {
	return &ledger{
		acked: map[seat][]move{}, sightings: map[sighting]bool{}, placings: map[placing]bool{},
		waiting: map[seat]time.Time{},
	}
}

func (l *ledger) ack(s seat, m move, made time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.acked[s] = append(l.acked[s], m)
	l.acks++
	l.longestWait = max(l.longestWait, time.Since(made))
}

// setWaiting takes the times at which a seat's unacked moves were made.
func (l *ledger) setWaiting(s seat, made []time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(made) == 0 {
		delete(l.waiting, s)
	} else {
		l.waiting[s] = made[0]
	}
}

func (l *ledger) sight(s sighting) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sightings[s] = true
}

func (l *ledger) place(p placing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.placings[p] = true
}

func (l *ledger) takeLongestWait() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	longest := l.longestWait
	l.longestWait = 0
	return longest
}

// awaitPlay returns after so many more acks.
func (l *ledger) awaitPlay(ctx context.Context, acks int) error {
	count := func() int {
		l.mu.Lock()
		defer l.mu.Unlock()
		return l.acks
	}
	goal := count() + acks
	return await(ctx, "play to go on", func() bool { return count() >= goal })
}

// awaitAcks returns once the moves made until shortly from now have their acks.
func (l *ledger) awaitAcks(ctx context.Context) error {
	until := time.Now().Add(500 * time.Millisecond)
	return await(ctx, "every move to be acked", func() bool {
		l.mu.Lock()
		defer l.mu.Unlock()
		for _, made := range l.waiting {
			if made.Before(until) {
				return false
			}
		}
		return time.Now().After(until)
	})
}
