package store

import (
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func TestAVisitorWhoNeverMovedIsPrunedWithTheirResults(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		leave := func(p member, moves int) {
			batch := c.storeSolo(p.ID)
			batch.Outcome.Results[0].Moves = moves
			c.ok(c.Append(batch))
		}
		onlooker, returning := c.guest("Joined a race"), c.guest("Came back")
		leave(c.guest("Never moved"), 0)
		leave(c.guest("Moved"), 1)
		leave(c.account("Account"), 0)
		c.storeSolo(c.guest("Still in a game").ID)
		race := c.begin(game.Settings{Mode: game.Race}, onlooker, c.guest("Won"))
		c.end(c.Store, race, game.Result{Seat: 1, State: game.StateLeft}, solvedIn(2, 30))
		c.ok(c.db.Exec("UPDATE games SET ended_at = ?, solved = TRUE WHERE id = ?", c.now().UnixMilli(), race.id).Error)
		c.pass(time.Hour)
		leave(returning, 0)

		c.pass(idleGuestLifetime - time.Minute)
		c.ok(c.Prune(t.Context()))
		var kept []string
		c.ok(c.read.Raw("SELECT name FROM players ORDER BY name").Scan(&kept).Error)
		c.equal("players", kept, []string{"Account", "Came back", "Moved", "Still in a game", "Won"})
		c.equal("results", c.rows("results"), 4)
	})
}
