//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

// playContest has two members of a club solve a contest, which its owner then closes twice at once.
// The club's season must hold its points, once.
func (c *crowd) playContest(ctx context.Context) error {
	owner, err := c.signIn(ctx)
	if err != nil {
		return err
	}
	var club, set struct{ ID, Invite string }
	if err := c.call(ctx, owner, http.MethodPost, "/api/v1/clubs", `{"name":"Club"}`, &club); err != nil {
		return err
	}
	terms := fmt.Sprintf(`{"title":"Contest","club":%q,"closes":%q,"generate":[{"count":1,"size":6,"difficulty":"easy"}]}`,
		club.ID, time.Now().Add(time.Hour).Format(time.RFC3339))
	if err := c.call(ctx, owner, http.MethodPost, "/api/v1/sets", terms, &set); err != nil {
		return err
	}
	route := "/api/v1/sets/" + set.ID
	if err := twice(ctx, func(ctx context.Context, _ int) error { return c.enterContest(ctx, club.Invite, route) }); err != nil {
		return err
	}
	var closed [2]struct{ Closes time.Time }
	if err := twice(ctx, func(ctx context.Context, i int) error {
		return c.call(ctx, owner, http.MethodPost, route+"/close", "", &closed[i])
	}); err != nil {
		return err
	}
	return c.checkSeason(ctx, owner, route, "/api/v1/clubs/"+club.ID+"/season?season="+closed[0].Closes.UTC().Format("2006-01"))
}

// twice runs two calls at once.
func twice(ctx context.Context, do func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for i := range 2 {
		group.Go(func() error { return do(ctx, i) })
	}
	return group.Wait()
}

func (c *crowd) enterContest(ctx context.Context, invite, route string) error {
	browser, err := c.signIn(ctx)
	if err != nil {
		return err
	}
	if err := c.call(ctx, browser, http.MethodPost, "/api/v1/clubs/join", fmt.Sprintf(`{"invite":%q}`, invite), nil); err != nil {
		return err
	}
	var presses [2]struct{ Game string }
	if err := twice(ctx, func(ctx context.Context, i int) error {
		return c.call(ctx, browser, http.MethodPost, route+"/puzzles/1/start", "", &presses[i])
	}); err != nil {
		return err
	}
	if presses[0] != presses[1] {
		return fmt.Errorf("%s: two presses started %v", route, presses)
	}
	return c.attend(ctx, browser, presses[0].Game)
}

func (c *crowd) checkSeason(ctx context.Context, owner *http.Client, contest, season string) error {
	var standings, table struct {
		Rows []struct{ Rank, Solved, Points int }
	}
	if err := c.call(ctx, owner, http.MethodGet, contest+"/standings", "", &standings); err != nil {
		return err
	}
	// If a fault cuts the scoring short, a job does it again.
	var failure error
	err := await(ctx, "the points of "+contest, func() bool {
		failure = c.call(ctx, owner, http.MethodGet, season, "", &table)
		return failure != nil || len(table.Rows) > 0
	})
	if err := errors.Join(err, failure); err != nil {
		return err
	}
	kept := len(standings.Rows) == 2 && len(table.Rows) == 2
	for i := 0; kept && i < 2; i++ {
		kept = standings.Rows[i].Solved == 1 && table.Rows[i].Points == []int{0, 15, 9}[standings.Rows[i].Rank]
	}
	if !kept {
		return fmt.Errorf("%s: the standings are %+v, and the season has %+v", contest, standings.Rows, table.Rows)
	}
	return nil
}
