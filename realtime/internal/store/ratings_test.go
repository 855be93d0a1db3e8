package store

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

func TestWhyAMatchChangesNoRating(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		left := func(seat int) game.Result { return game.Result{Seat: seat, State: game.StateLeft} }
		for want, spoil := range map[ranking.Unrated]func(g *table, winner, loser member){
			ranking.Undecided:   func(g *table, _, _ member) { g.Winner, g.Loser, g.Results = 0, 0, []game.Result{left(1), left(2)} },
			ranking.RivalGone:   func(_ *table, _, loser member) { c.ok(c.DeletePlayer(t.Context(), loser.ID)) },
			ranking.Banned:      func(_ *table, winner, _ member) { c.ok(c.SetBanned(t.Context(), winner.ID, true)) },
			ranking.Interrupted: func(g *table, _, _ member) { g.Interrupted = true },
		} {
			winner, loser := c.account("Winner "+string(want)), c.account("Loser "+string(want))
			g := c.begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, winner, loser)
			g.Winner, g.Loser, g.Results = 1, 2, []game.Result{solvedIn(1, 40)}
			spoil(g, winner, loser)
			c.equal("the reason", c.report(c.end(c.Store, g, g.Results...), winner).Unrated, want)
		}
		c.equal("ratings and changes", []int{c.rows("ratings"), c.rows("rating_changes")}, []int{0, 0})
	})
}

func TestOnePairHasFewRatedMatchesADay(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.account("Ben")
		play := func(winner, loser member, want ranking.Unrated) {
			t.Helper()
			g := c.ratedMatch(winner, loser)
			g.Winner, g.Loser = 0, 0
			report := c.report(c.end(c.Store, g, solvedIn(2, 50)), loser)
			c.equal("the reason, and whether a rating changed", []any{report.Unrated, report.Rating != nil}, []any{want, want == ""})
		}
		c.ratedMatch(ben, ana) // in which Ana never finishes
		for range ranking.PairLimit - 1 {
			play(ana, ben, "")
		}
		play(ana, ben, ranking.TooOften)
		play(ben, ana, ranking.TooOften)
		play(ana, c.account("Cy"), "")
		c.pass(ranking.PairPeriod)
		play(ana, ben, "")
	})
}

func TestOnlyAPairsFirstForfeitWithoutAMoveIsRated(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.account("Ben")
		for _, want := range []ranking.Unrated{"", ranking.NoMoves} {
			g := c.begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, ana, ben)
			g.Winner, g.Loser, g.Untouched = 1, 2, true
			c.equal("the reason", c.report(c.end(c.Store, g, game.Result{Seat: 2, State: game.StateGaveUp}), ben).Unrated, want)
		}
		c.shows(ranking.RatingLeaderboard, "Ana 1662", "Ben 1338")
	})
}
