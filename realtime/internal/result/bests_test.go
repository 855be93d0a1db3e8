package result_test

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func TestAPausedSolveCountsForItsPlayersOwnBests(t *testing.T) {
	featuretest.OnSite(t, func(t *testing.T, c *featuretest.Site) {
		ana := c.Account("Ana")
		solvePaused := func(seconds int, assisted bool) string {
			g, solved := c.BeginSolo(ana), featuretest.SolvedIn(1, seconds)
			g.Paused, solved.Assisted = true, assisted
			return c.End(c.All, g, solved)
		}
		ranked, paused, hinted := c.Solve(ana, 90), solvePaused(60, false), solvePaused(30, true)
		c.Equal("paused is a best", c.Report(paused, ana).PersonalBest, true)
		c.Equal("paused with a hint", c.Report(hinted, ana).Unranked, unranked.Assisted)
		c.Shows(c.Scores(result.AllTime), "Ana 9550")

		own, err := c.Results.Profile(t.Context(), &ana.Player, ana.ID, 1)
		c.OK(err)
		c.Equal("own", []any{own.Bests[0].Game, own.Bests[0].Unranked, len(own.Times[0].Solves)}, []any{paused, unranked.Paused, 2})
		public, err := c.Results.Profile(t.Context(), nil, ana.ID, 1)
		c.OK(err)
		c.Equal("public", []any{public.Bests[0].Game, len(public.Times[0].Solves)}, []any{ranked, 1})
	})
}
