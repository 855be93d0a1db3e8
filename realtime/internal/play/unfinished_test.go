package play_test

import (
	"slices"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
)

func TestTheFrontPageOpensTheGameLastPlayed(t *testing.T) {
	featuretest.OnSite(t, func(t *testing.T, c *featuretest.Site) {
		ana := c.Guest("Ana")
		opens := func(what, want string) {
			t.Helper()
			games, err := c.Games.Unfinished(t.Context(), &ana.Player)
			c.OK(err)
			var got string
			if i := slices.IndexFunc(games, func(g play.UnfinishedGame) bool { return g.LastPlayed }); i >= 0 {
				got = games[i].Game
			}
			c.Equal(what, got, want)
		}
		batches := map[string]int{}
		// visit opens a game, and shades a cell if asked to.
		visit := func(id string, move bool) {
			c.Pass(time.Second)
			g := c.Load(id)
			g.Resume(c.Now(), nil)
			g.Open(1, g.Now)
			if move {
				cell := slices.Index(g.Board.Puzzle.Clues, 0)
				c.OK(g.Do(1, game.Command{Verb: game.Move, N: g.Seat(1).Moves + 1, Cells: []int{cell}, Marks: engine.Marks{engine.Sea}}, g.Now))
			}
			batches[id]++
			c.OK(c.Games.Journal.Append(hub.Batch{GameID: id, Number: batches[id], Facts: g.Drain(), Game: g}))
			c.Pass(time.Second)
		}

		older := c.BeginSolo(ana).ID
		visit(older, true)
		newer := c.BeginSolo(ana).ID
		visit(newer, false)
		c.Pass(time.Minute)
		opens("untouched, after a minute", newer)
		c.Pass(featuretest.Day)
		opens("untouched, after a day", "")
		visit(older, true)
		opens("back at the older game", older)

		daily := c.BeginDaily(ana, "").ID
		opens("a daily that was never opened", older)
		visit(daily, true)
		opens("a daily", daily)
		c.Pass(featuretest.Day)
		opens("yesterday's daily", older)
	})
}
