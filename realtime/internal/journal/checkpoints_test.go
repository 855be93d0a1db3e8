package journal_test

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

func TestACheckpointStandsForTheBatchesBeforeIt(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		id := c.BeginSolo(c.Guest("Ana")).ID
		stored, err := c.Games.Journal.Load(c.Reader(), id)
		c.OK(err)
		g, err := game.Replay(stored.Journal)
		c.OK(err)
		g.Open(1, 0)
		for n := 1; n <= 10; n++ {
			c.OK(g.Do(1, game.Command{Verb: game.Move, N: n, Cells: []int{n}, Marks: engine.Marks{engine.Sea}}, 0))
			c.OK(c.Games.Journal.Append(hub.Batch{GameID: id, Number: n, Facts: g.Drain()}))
			if n == 9 {
				c.Games.Journal.SaveCheckpoint(id, n+1, g.Checkpoint())
				c.Games.Journal.SaveCheckpoints()
			}
		}
		c.OK(c.Writer().Exec("UPDATE journal SET facts = 'damaged' WHERE batch BETWEEN 1 AND 9").Error)
		skimmed := c.Load(id)
		c.Equal("moves and marks", []any{skimmed.Seat(1).Moves, skimmed.Seat(1).Grid.Marks}, []any{10, g.Seat(1).Grid.Marks})
	})
}
