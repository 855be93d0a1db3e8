package journal_test

import (
	"errors"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/journal"
)

// owned is a solo game as the node that has acquired it plays it.
type owned struct {
	*journal.Journal
	batch hub.Batch
	game  *game.Game
}

func acquire(c *Site, j *journal.Journal, node, gameID string) *owned {
	c.T.Helper()
	stored, err := j.Acquire(c.T.Context(), gameID, node)
	c.OK(err)
	g, err := game.Replay(stored.Journal)
	c.OK(err)
	g.Resume(c.Now(), nil)
	g.Open(1, g.Now)
	o := &owned{j, hub.Batch{GameID: gameID, Node: node, Number: stored.NextBatch}, g}
	c.OK(o.complete())
	return o
}

func (o *owned) moves() int { return o.game.Seat(1).Moves }

// move appends a part.
func (o *owned) move() error {

	move := game.Command{Verb: game.Move, N: o.moves() + 1, Cells: []int{1, 2}, Marks: engine.Marks{engine.Sea, engine.Mark(o.moves() % 3)}}
	if err := o.game.Do(1, move, o.game.Now+700); err != nil {
		return err
	}
	part := o.batch
	part.Partial, part.Facts = true, o.game.Drain()
	return o.Append(part)
}

func (o *owned) complete() error {
	whole := o.batch
	whole.Facts, whole.Game, whole.Ended = o.game.Drain(), o.game, o.game.Phase == game.Finished
	o.batch.Number++
	return o.Append(whole)
}

// twoNodes registers "a" and "b", and has the first make two moves in a new game.
func twoNodes(c *Site) (a *owned, b *journal.Journal) {
	c.OK(c.Nodes[0].Games.Journal.Register(c.T.Context(), "a", false))
	c.OK(c.Nodes[1].Games.Journal.Register(c.T.Context(), "b", false))
	a = acquire(c, c.Nodes[0].Games.Journal, "a", c.BeginSolo(c.Guest("Ana")).ID)
	c.OK(errors.Join(a.move(), a.move()))
	return a, c.Nodes[1].Games.Journal
}

// showsMoves checks that every node sees so many moves.
func showsMoves(c *Site, gameID string, want int) {
	c.T.Helper()
	for _, node := range c.Nodes {
		g, _, err := node.Games.Journal.Skim(c.Reader(), gameID)
		if err != nil {
			c.T.Fatal(err)
		}
		c.Equal("moves", g.Seat(1).Moves, want)
	}
}

func TestEveryNodeReadsTheMovesThatAreOnlyInALog(t *testing.T) {
	OnSite(t, func(_ *testing.T, c *Site) {
		a, _ := twoNodes(c)
		showsMoves(c, a.batch.GameID, 2)
		c.OK(errors.Join(a.complete(), a.move()))
		showsMoves(c, a.batch.GameID, 3)
		c.Equal("batches", c.Rows("journal"), 3)

		again := acquire(c, a.Journal, "a", a.batch.GameID)
		c.OK(errors.Join(again.move(), a.Release(c.T.Context(), a.batch.GameID, "a", time.Time{})))
		showsMoves(c, a.batch.GameID, 4)
	})
}

func TestAnHeirGetsTheLoggedMovesAndFencesTheirWriter(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		a, b := twoNodes(c)
		untaken := acquire(c, a.Journal, "a", c.BeginSolo(c.Guest("Bo")).ID)
		c.OK(untaken.move())
		c.Pass(hub.Lease)

		heir := acquire(c, b, "b", a.batch.GameID)
		c.Equal("moves, and rows of the log", []int{heir.moves(), c.Rows("arrivals")}, []int{2, 0})
		for _, err := range []error{a.move(), a.complete(), untaken.move()} {
			if !errors.Is(err, hub.ErrFenced) {
				t.Errorf("the former owner got %v", err)
			}
		}
		c.OK(heir.move())
		showsMoves(c, a.batch.GameID, 3)
		showsMoves(c, untaken.batch.GameID, 1)
	})
}

func TestALogIsTrimmedOnlyOfWhatItsGamesHaveStored(t *testing.T) {
	OnSite(t, func(_ *testing.T, c *Site) {
		a, _ := twoNodes(c)
		other := acquire(c, a.Journal, "a", c.BeginSolo(c.Guest("Bo")).ID)
		c.OK(errors.Join(other.move(), a.complete()))
		c.OK(a.TrimAfter(a.move))
		c.Equal("rows of the log", c.Rows("arrivals"), 2)
		showsMoves(c, a.batch.GameID, 3)
		showsMoves(c, other.batch.GameID, 1)
	})
}

func TestANewLeaseRefusesTheBatchesOfTheOldOne(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		a, _ := twoNodes(c)
		c.OK(a.Register(t.Context(), "a2", true))
		if err := a.complete(); !errors.Is(err, hub.ErrLeaseLost) {
			t.Errorf("a batch without its parts got %v", err)
		}
		c.Equal("moves", acquire(c, a.Journal, "a2", a.batch.GameID).moves(), 2)
	})
}
