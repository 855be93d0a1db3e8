package store

import (
	"errors"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func TestWhyAResultIsUnranked(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana := c.account("Ana")
		earlier := c.beginSolo(ana)
		c.end(c.Store, earlier, game.Result{Seat: 1, State: game.StateGaveUp})
		for want, spoil := range map[unranked.Reason]func(*table, *game.Result){
			unranked.Unsolved:    func(_ *table, r *game.Result) { r.State = game.StateLeft },
			unranked.Imported:    func(g *table, _ *game.Result) { g.Board.Imported = true },
			unranked.Ghost:       func(g *table, _ *game.Result) { g.Settings.Ghost = &game.Ghost{} },
			unranked.Archive:     func(g *table, _ *game.Result) { g.Settings.Archive = true },
			unranked.Assisted:    func(_ *table, r *game.Result) { r.Assisted = true },
			unranked.Interrupted: func(g *table, _ *game.Result) { g.Interrupted = true },
			unranked.Paused:      func(g *table, _ *game.Result) { g.Paused = true },
			unranked.Seen:        func(g *table, _ *game.Result) { g.Board = earlier.Board },
			unranked.Held:        func(_ *table, r *game.Result) { r.Took = 64*80 - 1 },
		} {
			g, r := c.beginSolo(ana), solvedIn(1, 30)
			spoil(g, &r)
			v := c.report(c.end(c.Store, g, r), ana)
			c.equal("the reason", v.Unranked(ana.Player), want)
			c.equal(string(want)+" as a personal best", v.PersonalBest, want == unranked.Held)
		}
		guest := c.guest("Guest")
		v := c.report(c.solve(guest, 30), guest)
		c.equal("a guest's report", []any{v.Unranked(guest.Player), v.PersonalBest, v.Rank}, []any{unranked.Guest, true, 0})
		c.shows(c.scores(ranking.AllTime))

		fastest := solvedIn(1, 5)
		fastest.Took = 64 * 80
		c.end(c.Store, c.beginSolo(ana), fastest)
		c.shows(c.scores(ranking.AllTime), "Ana 9975")
	})
}

func TestSettlingAgainOrForADeletedPlayerChangesNothing(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.account("Ben")
		race := c.begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, ana, ben)
		race.Winner, race.Loser = 1, 2
		c.ok(c.DeletePlayer(t.Context(), ben.ID))
		c.end(c.Store, race, solvedIn(1, 40), solvedIn(2, 50))
		c.end(c.Store, race, solvedIn(1, 20))
		c.shows(c.scores(ranking.AllTime), "Ana 9800")
		c.equal("results and ratings", []int{c.rows("results"), c.rows("ratings")}, []int{1, 0})
	})
}

func TestAReportNamesTheMostImportantLeaderboard(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.account("Ben")
		check := func(seconds int, best bool, rank int, period ranking.Period) {
			t.Helper()
			v := c.report(c.solve(ana, seconds), ana)
			c.equal("the verdict", []any{v.PersonalBest, v.Rank, v.Period}, []any{best, rank, period})
		}
		c.solve(ben, 20)
		check(30, true, 2, ranking.AllTime)
		check(30, false, 0, "")
		c.pass(oneDay)
		check(50, false, 1, ranking.Today)
		c.pass(7 * oneDay)
		check(60, false, 1, ranking.ThisWeek)
		if _, err := c.Report(t.Context(), c.beginSolo(ana).id, ana.ID); !errors.Is(err, ErrNotFound) {
			t.Errorf("an unfinished game: got %v", err)
		}
	})
}

func TestOperatorsHoldReleaseHideAndBan(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx, ana := t.Context(), c.account("Ana")
		c.solve(ana, 60)
		fast := c.solve(ana, 2)
		held, err := c.Results(ctx, ResultFilter{Review: ranking.Held, Limit: 10})
		if err != nil || len(held) != 1 || held[0].GameID != fast || held[0].Player.Name != "Ana" {
			t.Fatalf("held results: %+v, %v", held, err)
		}
		c.shows(c.scores(ranking.Today), "Ana 9700")

		c.ok(c.ReviewResult(ctx, fast, 1, ranking.Released))
		c.shows(c.scores(ranking.Today), "Ana 9990")
		c.ok(c.ReviewResult(ctx, fast, 1, ranking.Hidden))
		c.shows(c.scores(ranking.Today), "Ana 9700")

		c.ok(c.SetBanned(ctx, ana.ID, true))
		c.solve(ana, 40)
		c.signIn(c.Store, member{}, "Ana")
		c.shows(c.scores(ranking.AllTime))
		c.ok(c.SetBanned(ctx, ana.ID, false))
		c.shows(c.scores(ranking.AllTime), "Ana 9800")
		c.equal("results kept", c.rows("results"), 3)

		for _, err := range []error{c.ReviewResult(ctx, fast, 2, ranking.Hidden), c.ReviewResult(ctx, "none", 1, ranking.Hidden), c.SetBanned(ctx, "none", true)} {
			if !fault.Is(err, fault.NotFound) {
				t.Errorf("got %v, want not-found", err)
			}
		}
	})
}

func TestAProfileShowsOthersLess(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx, ana := t.Context(), c.account("Ana")
		for i := range chartLength + 1 {
			c.solve(ana, 100+i)
		}
		c.solve(ana, 1)
		c.end(c.Store, c.beginSolo(ana), game.Result{Seat: 1, State: game.StateGaveUp})
		pasted := c.beginSolo(ana)
		pasted.Board.Imported = true
		c.end(c.Store, pasted, solvedIn(1, 10))

		for audience, want := range map[ranking.Audience][]int{ranking.Self: {1, 54, 4, 102, 1}, ranking.Others: {100, 51, 1, 101, 150}} {
			bests, err := c.Bests(ctx, ana.ID, audience)
			c.ok(err)
			last, err := c.History(ctx, ana.ID, audience, 3)
			c.ok(err)
			chart, err := c.RecentSolves(ctx, ana.ID, audience)
			if err != nil || len(bests) != 1 || len(chart) != chartLength {
				t.Fatalf("%d bests and %d solves to chart, %v", len(bests), len(chart), err)
			}
			got := []int{bests[0].Millis.Seconds(), last.Total, len(last.Results), chart[0].Millis.Seconds(), chart[chartLength-1].Millis.Seconds()}
			c.equal("best, results, those on page 3, and the chart's ends", got, want)
		}
	})
}

func TestTheCurrentGameIsTheNewestSolo(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana := c.guest("Ana")
		check := func(want string) {
			t.Helper()
			got, err := c.CurrentGame(t.Context(), ana.ID)
			c.ok(err)
			c.equal("the current game", got, want)
		}
		check("")
		c.beginSolo(ana)
		c.pass(time.Second)
		newest := c.beginSolo(ana)
		c.pass(time.Second)
		c.begin(game.Settings{Mode: game.Race}, ana)
		check(newest.id)
		c.ok(c.db.Exec("UPDATE games SET ended_at = 1 WHERE id = ?", newest.id).Error)
		check("") // a game that was walked away from does not come back
	})
}
