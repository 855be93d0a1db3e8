package result_test

import (
	"testing"

	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

func TestWhyAMatchChangesNoRating(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		left := func(seat int) game.Result { return game.Result{Seat: seat, State: game.StateLeft} }
		for want, spoil := range map[result.Unrated]func(g *Table, winner, loser Member){
			result.Undecided:   func(g *Table, _, _ Member) { g.Winner, g.Loser, g.Results = 0, 0, []game.Result{left(1), left(2)} },
			result.RivalGone:   func(_ *Table, _, loser Member) { c.Delete(loser) },
			result.Banned:      func(_ *Table, winner, _ Member) { c.Ban(winner) },
			result.Interrupted: func(g *Table, _, _ Member) { g.Interrupted = true },
		} {
			winner, loser := c.Account("Winner "+string(want)), c.Account("Loser "+string(want))
			g := c.Begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, winner, loser)
			g.Winner, g.Loser, g.Results = 1, 2, []game.Result{SolvedIn(1, 40)}
			spoil(g, winner, loser)
			c.Equal("the reason", c.Report(c.End(c.All, g, g.Results...), winner).Unrated, want)
		}
		c.Equal("ratings and changes", []int{c.Rows("ratings"), c.Rows("rating_changes")}, []int{0, 0})
	})
}

func TestOnePairHasFewRatedMatchesADay(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		play := func(winner, loser Member, want result.Unrated) {
			t.Helper()
			g := c.RatedMatch(winner, loser)
			g.Winner, g.Loser = 0, 0
			report := c.Report(c.End(c.All, g, SolvedIn(2, 50)), loser)
			c.Equal("the reason, and whether a rating changed", []any{report.Unrated, report.Rating != nil}, []any{want, want == ""})
		}
		c.RatedMatch(ben, ana) // in which Ana never finishes
		for range result.PairLimit - 1 {
			play(ana, ben, "")
		}
		play(ana, ben, result.TooOften)
		play(ben, ana, result.TooOften)
		play(ana, c.Account("Cy"), "")
		c.Pass(result.PairPeriod)
		play(ana, ben, "")
	})
}

func TestOnlyAPairsFirstForfeitWithoutAMoveIsRated(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		for _, want := range []result.Unrated{"", result.NoMoves} {
			g := c.Begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, ana, ben)
			g.Winner, g.Loser, g.Untouched = 1, 2, true
			c.Equal("the reason", c.Report(c.End(c.All, g, game.Result{Seat: 2, State: game.StateGaveUp}), ben).Unrated, want)
		}
		c.Shows(result.RatingLeaderboard, "Ana 1662", "Ben 1338")
	})
}
