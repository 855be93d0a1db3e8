package result_test

import (
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func TestWhyAResultIsUnranked(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		var earlier *Table
		for want, spoil := range map[unranked.Reason]func(*Table, *game.Result){
			unranked.Unsolved:    func(_ *Table, r *game.Result) { r.State = game.StateLeft },
			unranked.Imported:    func(g *Table, _ *game.Result) { g.Board.Imported = true },
			unranked.Ghost:       func(g *Table, _ *game.Result) { g.Settings.Ghost = &game.Ghost{} },
			unranked.Archive:     func(g *Table, _ *game.Result) { g.Settings.Archive = true },
			unranked.Assisted:    func(_ *Table, r *game.Result) { r.Assisted = true },
			unranked.Interrupted: func(g *Table, _ *game.Result) { g.Interrupted = true },
			unranked.Paused:      func(g *Table, _ *game.Result) { g.Paused = true },
			unranked.Seen:        func(g *Table, _ *game.Result) { g.Board = earlier.Board },
			unranked.Held:        func(_ *Table, r *game.Result) { r.Took = 64*80 - 1 },
		} {
			ana := c.Account(string(want))
			earlier = c.BeginSolo(ana)
			c.End(c.All, earlier, game.Result{Seat: 1, State: game.StateGaveUp})
			g, r := c.BeginSolo(ana), SolvedIn(1, 30)
			spoil(g, &r)
			v := c.Report(c.End(c.All, g, r), ana)
			c.Equal("the reason", v.Unranked, want)
			c.Equal(string(want)+" as a personal best", v.PersonalBest, want == unranked.Held || want == unranked.Paused)
		}
		guest := c.Guest("Guest")
		v := c.Report(c.Solve(guest, 30), guest)
		c.Equal("a guest's report", []any{v.Unranked, v.PersonalBest, v.Rank}, []any{unranked.Guest, true, 0})
		c.Shows(c.Scores(result.AllTime))

		fastest := SolvedIn(1, 5)
		fastest.Took = 64 * 80
		c.End(c.All, c.BeginSolo(c.Account("Ana")), fastest)
		c.Shows(c.Scores(result.AllTime), "Ana 9975")
	})
}

func TestSettlingAgainOrForADeletedPlayerChangesNothing(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		race := c.Begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, ana, ben)
		race.Winner, race.Loser = 1, 2
		c.Delete(ben)
		c.End(c.All, race, SolvedIn(1, 40), SolvedIn(2, 50))
		c.End(c.All, race, SolvedIn(1, 20))
		c.Shows(c.Scores(result.AllTime), "Ana 9800")
		c.Equal("results and ratings", []int{c.Rows("results"), c.Rows("ratings")}, []int{1, 0})
	})
}

func TestAReportNamesTheMostImportantLeaderboard(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		check := func(seconds int, best bool, rank int, period result.Period) {
			t.Helper()
			v := c.Report(c.Solve(ana, seconds), ana)
			c.Equal("the verdict", []any{v.PersonalBest, v.Rank, result.Period(v.Leaderboard)}, []any{best, rank, period})
		}
		c.Solve(ben, 20)
		check(30, true, 2, result.AllTime)
		check(30, false, 0, "")
		c.Pass(Day)
		check(50, false, 1, result.Today)
		c.Pass(7 * Day)
		check(60, false, 1, result.ThisWeek)
		if _, err := c.Results.Report(t.Context(), &ana.Player, c.BeginSolo(ana).ID); !fault.Is(err, fault.NotFound) {
			t.Errorf("an unfinished game: got %v", err)
		}
	})
}

func TestOperatorsHoldReleaseHideAndBan(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx, ana := t.Context(), c.Account("Ana")
		c.Solve(ana, 60)
		fast := c.Solve(ana, 2)
		review := func(verb moderation.Verb, gameID string, seat int) error {
			return c.Moderation.ActAsHost(ctx, verb, moderation.Result, moderation.SeatID(gameID, seat))
		}
		held, err := c.Moderation.Records(ctx, result.Held, "", 10)
		if err != nil || len(held) != 1 || held[0].GameID != fast || held[0].Player.Name != "Ana" {
			t.Fatalf("held results: %+v, %v", held, err)
		}
		c.Shows(c.Scores(result.Today), "Ana 9700")

		c.OK(review(moderation.Release, fast, 1))
		c.Shows(c.Scores(result.Today), "Ana 9990")
		c.OK(review(moderation.Hide, fast, 1))
		c.Shows(c.Scores(result.Today), "Ana 9700")

		c.Ban(ana)
		c.Solve(ana, 40)
		c.SignIn(c.All, Member{}, "Ana")
		c.Shows(c.Scores(result.AllTime))
		c.Unban(ana)
		c.Shows(c.Scores(result.AllTime), "Ana 9800")
		c.Equal("results kept", c.Rows("results"), 3)

		for _, err := range []error{review(moderation.Hide, fast, 2), review(moderation.Hide, "none", 1), c.Moderation.ActAsHost(ctx, moderation.Ban, moderation.Name, "none")} {
			if !fault.Is(err, fault.NotFound) {
				t.Errorf("got %v, want not-found", err)
			}
		}
	})
}

func TestAProfileShowsOthersLess(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx, ana := t.Context(), c.Account("Ana")
		for i := range result.ChartLength + 1 {
			c.Solve(ana, 100+i)
		}
		c.Solve(ana, 1)
		c.End(c.All, c.BeginSolo(ana), game.Result{Seat: 1, State: game.StateGaveUp})
		pasted := c.BeginSolo(ana)
		pasted.Board.Imported = true
		c.End(c.All, pasted, SolvedIn(1, 10))

		for caller, want := range map[*player.Player][]int{&ana.Player: {1, 54, 4, 102, 1}, nil: {100, 51, 1, 101, 150}} {
			profile, err := c.Results.Profile(ctx, caller, ana.ID, 3)
			if err != nil || len(profile.Bests) != 1 || len(profile.Times[0].Solves) != result.ChartLength {
				t.Fatalf("got %+v, %v", profile, err)
			}
			chart, last := profile.Times[0].Solves, profile.History
			got := []int{profile.Bests[0].Seconds, last.Total, len(last.Results), chart[0].Seconds, chart[result.ChartLength-1].Seconds}
			c.Equal("best, results, those on page 3, and the chart's ends", got, want)
		}
	})
}

func TestTheCurrentGameIsTheNewestSolo(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Guest("Ana")
		check := func(want string) {
			t.Helper()
			me, err := c.Results.Me(t.Context(), &ana.Player)
			c.OK(err)
			c.Equal("the current game", me.Current, want)
		}
		check("")
		c.BeginSolo(ana)
		c.Pass(time.Second)
		newest := c.BeginSolo(ana)
		c.Pass(time.Second)
		c.Begin(game.Settings{Mode: game.Race}, ana)
		check(newest.ID)
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: newest.ID, Number: 1, Game: c.Load(newest.ID), Ended: true}))
		check("") // a game that was walked away from does not come back
	})
}
