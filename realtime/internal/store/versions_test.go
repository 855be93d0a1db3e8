package store

import (
	"context"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

func TestNothingNewIsWrittenWhileAnEarlierNodeLives(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.ok(c.db.Exec("INSERT INTO nodes (id, seen_at, journal_version) VALUES ('old', ?, 1)", c.now().UnixMilli()).Error)
		ana, cases := c.guest("Ana"), c.app(c.Store, c.newBoard)
		create := func(mode game.Mode) error {
			draft, err := cases.DraftGame(t.Context(), nil, app.GameRequest{Mode: mode})
			c.ok(err)
			_, err = cases.CreateGame(t.Context(), ana.Player, draft)
			return err
		}
		c.ok(create(game.Race))
		c.equal("a co-op is refused", fault.Is(create(game.Coop), fault.Upgrading), true)
		c.pass(2 * hub.Lease)
		c.ok(create(game.Coop))
		c.equal("journals of each version", []int{c.rows("journal WHERE version = 1"), c.rows("journal WHERE version = 2")}, []int{1, 1})

		if c.postgres { // a SQLite file has one node
			err := c.db.Exec("INSERT INTO nodes (id, seen_at) VALUES ('again', ?)", c.now().UnixMilli()).Error
			c.equal("the first release's way to register is refused", err != nil, true)
		}
	})
}

func TestOnlyAnOutageOfTheDatabaseIsCalledOne(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.equal("a wrong query", fault.From(c.db.Exec("SELECT nothing FROM nowhere").Error).Code, fault.Internal)
		late, cancel := context.WithTimeout(t.Context(), 0)
		defer cancel()
		_, err := c.Player(late, "someone")
		c.equal("no answer in time", fault.From(err).Code, fault.Unavailable)
	})
}

func TestACheckpointStandsForTheBatchesBeforeIt(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		id := c.beginSolo(c.guest("Ana")).id
		stored, err := c.LoadGame(t.Context(), id)
		c.ok(err)
		g, err := game.Replay(stored.Journal)
		c.ok(err)
		g.Open(1, 0)
		for n := 1; n <= 10; n++ {
			c.ok(g.Do(1, game.Command{Verb: game.Move, N: n, Cells: []int{n}, Marks: engine.Marks{engine.Sea}}, 0))
			c.ok(c.Append(hub.Batch{GameID: id, Number: n, Facts: g.Drain()}))
			if n == 9 {
				c.SaveCheckpoint(id, n+1, g.Checkpoint())
				c.saveCheckpoints()
			}
		}
		stored, err = c.SkimGame(t.Context(), id)
		c.ok(err)
		skimmed, err := game.Skim(stored.Journal)
		c.ok(err)
		c.equal("facts read", len(stored.Journal), 5) // created, joined, started, the first nine moves, the tenth
		c.equal("moves and marks", []any{skimmed.Seat(1).Moves, skimmed.Seat(1).Grid.Marks}, []any{10, g.Seat(1).Grid.Marks})
	})
}
