//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"golang.org/x/sync/errgroup"
)

const partyRounds = 2

// party has the fields of a party that the run checks.
type party struct {
	Code, Game string
	Round      int
	Standings  []struct {
		Member, Points int
		Last           struct{ Points int }
	}
	You int
}

// playParty plays a short series with two members and a host who only runs it.
// After each round, the points must be those of the places in the rounds' games.
func (c *crowd) playParty(ctx context.Context) error {
	host, err := c.signIn(ctx)
	if err != nil {
		return err
	}
	var p party
	settings := fmt.Sprintf(`{"rounds":%d,"size":6,"difficulty":"easy","limit":3600,"playing":false}`, partyRounds)
	if err := c.call(ctx, host, http.MethodPost, "/api/v1/parties", settings, &p); err != nil {
		return err
	}
	route, members, points := "/api/v1/parties/"+p.Code, map[int]*http.Client{}, map[int]int{}
	for len(members) < 2 {
		browser, err := c.signIn(ctx)
		if err != nil {
			return err
		}
		if err := c.call(ctx, browser, http.MethodPost, route+"/join", "", &p); err != nil {
			return err
		}
		members[p.You] = browser
	}
	for round := 1; round <= partyRounds && !c.isClosing(); round++ {
		if err := c.playRound(ctx, route, round, host, members, points); err != nil {
			return err
		}
	}
	return nil
}

func (c *crowd) playRound(ctx context.Context, route string, round int, host *http.Client, members map[int]*http.Client, points map[int]int) error {
	var started, again, after party
	presses, pressing := errgroup.WithContext(ctx)
	for _, answer := range []*party{&started, &again} {
		presses.Go(func() error { return c.call(pressing, host, http.MethodPost, route+"/start", "", answer) })
	}
	if err := presses.Wait(); err != nil {
		return err
	}
	if started.Round != round || again.Round != round || again.Game != started.Game {
		return fmt.Errorf("%s: two presses for round %d started %+v and %+v", route, round, started, again)
	}

	racers, racing := errgroup.WithContext(ctx)
	for _, browser := range members {
		racers.Go(func() error { return c.attend(racing, browser, started.Game) })
	}
	if err := racers.Wait(); err != nil {
		return err
	}

	if err := c.call(ctx, host, http.MethodGet, route, "", &after); err != nil {
		return err
	}
	if len(after.Standings) != len(members) {
		return fmt.Errorf("%s: the standings are %+v", route, after.Standings)
	}
	for _, s := range after.Standings {
		place, err := c.placeIn(ctx, members[s.Member], started.Game)
		if err != nil {
			return err
		}
		// A fault can keep a racer away until the round is over, and then their part counts.
		points[s.Member] += []int{min(s.Last.Points, 300), 1000, 924}[place]
		if s.Points != points[s.Member] {
			return fmt.Errorf("%s: after round %d the standings are %+v, and the places give %v", route, round, after.Standings, points)
		}
	}
	return nil
}

// placeIn returns a browser's place in a game, or 0 if it did not solve.
func (c *crowd) placeIn(ctx context.Context, browser *http.Client, game string) (int, error) {
	var summary struct {
		You     string
		Players []struct {
			Player string
			Result struct{ Place int }
		}
	}
	err := c.call(ctx, browser, http.MethodGet, "/api/v1/games/"+game, "", &summary)
	for _, p := range summary.Players {
		if p.Player == summary.You {
			return p.Result.Place, err
		}
	}
	return 0, errors.Join(err, fmt.Errorf("game %s: a member has no seat", game))
}
