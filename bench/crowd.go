package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// measureCrowd compares a party's round of many racers with races of four. All move twice a second.
func (o *options) measureCrowd(ctx context.Context, s *server, out io.Writer) error {
	fmt.Fprint(out, "\n| Races | Racers in each | Updates a second, at most | KB a second, at most | Ack, ms p50 / p99 |\n|--:|--:|--:|--:|--:|\n")
	for _, l := range []load{{games: 1, players: 4}, {games: o.Racers / 4, players: 4}, {games: 1, players: o.Racers}} {
		if err := o.race(ctx, s, l, out); err != nil {
			return err
		}
	}
	return nil
}

func (o *options) race(ctx context.Context, s *server, l load, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, patience+o.Duration)
	defer cancel()
	racers := make([]*player, l.connections())
	var seating errgroup.Group
	for round := range slices.Chunk(racers, l.players) {
		seating.Go(func() error { return startRound(ctx, s, round) })
	}
	if err := seating.Wait(); err != nil {
		return err
	}

	racing, stop := context.WithTimeout(ctx, o.Duration)
	defer stop()
	acks, updates, bytes := make([]latencies, len(racers)), make([]float64, len(racers)), make([]float64, len(racers))
	var group errgroup.Group
	for i, p := range racers {
		group.Go(func() (err error) {
			began, news, size := time.Now(), p.news.Load(), p.bytes.Load()
			acks[i], err = p.keepMoving(racing, 500*time.Millisecond)
			seconds := time.Since(began).Seconds()
			updates[i], bytes[i] = float64(p.news.Load()-news)/seconds, float64(p.bytes.Load()-size)/seconds
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	fmt.Fprintf(out, "| %d | %d | %.1f | %.1f | %s |\n", l.games, l.players, slices.Max(updates), slices.Max(bytes)/1000, slices.Concat(acks...))
	return nil
}

// startRound fills racers with the players of a new party's first round.
func startRound(ctx context.Context, s *server, racers []*player) error {
	url, cookies, err := gatherParty(ctx, s, len(racers), `{"size":10,"difficulty":"easy","playing":true}`)
	if err != nil {
		return err
	}
	party, err := post(ctx, url+"/start", cookies[0], "{}")
	if err != nil {
		return err
	}
	var group errgroup.Group
	for i, cookie := range cookies {
		group.Go(func() (err error) {
			racers[i], err = takeSeat(ctx, s.api("/games/"+party.Game), cookie)
			return err
		})
	}
	return group.Wait()
}
