package account_test

import (
	"testing"
	"time"

	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

func TestAVisitorWhoNeverMovedIsPrunedWithTheirResults(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		leave := func(p Member, moves int) {
			batch := c.LeftSolo(p)
			batch.Outcome.Results[0].Moves = moves
			c.OK(c.Games.Journal.Append(batch))
		}
		onlooker, returning := c.Guest("Joined a race"), c.Guest("Came back")
		leave(c.Guest("Never moved"), 0)
		leave(c.Guest("Moved"), 1)
		leave(c.Account("Account"), 0)
		c.LeftSolo(c.Guest("Still in a game"))
		race := c.Begin(game.Settings{Mode: game.Race}, onlooker, c.Guest("Won"))
		c.End(c.All, race, game.Result{Seat: 1, State: game.StateLeft}, SolvedIn(2, 30))
		ended := c.Load(race.ID)
		ended.Seat(2).State = game.StateSolved
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: race.ID, Number: 1, Game: ended, Ended: true}))
		c.Pass(time.Hour)
		leave(returning, 0)

		c.Pass(30*Day - time.Minute)
		c.Prune()
		var kept []string
		c.OK(c.Reader().Raw("SELECT name FROM players ORDER BY name").Scan(&kept).Error)
		c.Equal("players", kept, []string{"Account", "Came back", "Moved", "Still in a game", "Won"})
		c.Equal("results", c.Rows("results"), 4)
	})
}
