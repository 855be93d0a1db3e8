package journal_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// giveUpAfter stores a finished game with a batch for each move, as a release did.
func giveUpAfter(c *Site, moves int) (id string, before hub.Stored) {
	id = c.BeginSolo(c.Guest("Ana")).ID
	g := c.Load(id)
	g.Open(1, 0)
	number := 1
	for n := 1; n <= moves; n++ {
		c.OK(g.Do(1, game.Command{Verb: game.Move, N: n, Cells: []int{1, 2}, Marks: engine.Marks{engine.Sea, engine.Mark(n % 3)}}, 0))
		if n < 5 {
			c.OK(c.Games.Journal.Append(hub.Batch{GameID: id, Number: number, Facts: g.Drain()}))
			c.Games.Journal.SaveCheckpoint(id, number+1, g.Checkpoint())
			number++
		}
	}
	c.Games.Journal.SaveCheckpoints()
	c.OK(g.Do(1, game.Command{Verb: game.GiveUp}, 0))
	c.OK(c.Games.Journal.Append(hub.Batch{GameID: id, Number: number, Game: g, Facts: g.Drain(), Ended: true}))
	return id, load(c, id)
}

func load(c *Site, id string) hub.Stored {
	c.T.Helper()
	stored, err := c.Games.Journal.Load(c.Reader(), id)
	c.OK(err)
	return stored
}

func TestAFoldedGameReadsAsBeforeAndKeepsItsFence(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		short, shortBefore := giveUpAfter(c, 4)
		long, longBefore := giveUpAfter(c, 400)
		c.BeginSolo(c.Guest("Playing"))
		c.Pass(time.Hour)
		c.OK(c.Games.Journal.Fold(t.Context()))

		c.Equal("rows, folds, checkpoints", []int{c.Rows("journal"), c.Rows("folds"), c.Rows("checkpoints")}, []int{1, 2, 1})
		c.Equal("the games", []hub.Stored{load(c, short), load(c, long)}, []hub.Stored{shortBefore, longBefore})
		showsMoves(c, long, 400)
		c.Games.Journal.SaveCheckpoint(short, 1, shortBefore.Journal[:1]) // it was on its way
		c.Games.Journal.SaveCheckpoints()
		showsMoves(c, short, 4)

		for _, stale := range []hub.Batch{{GameID: short, Number: 2}, {GameID: short, Number: 3, Hinted: true, Game: c.Load(short)}} {
			if err := c.Games.Journal.Append(stale); !errors.Is(err, hub.ErrFenced) {
				t.Errorf("batch %d got %v", stale.Number, err)
			}
		}
		rematch := game.Fact{Kind: game.Rematched, Game: "next"}
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: short, Number: shortBefore.NextBatch, Facts: []game.Fact{rematch}}))
		c.Equal("with a later fact", load(c, short).Journal, append(shortBefore.Journal, rematch))
	})
}

func TestFoldingThatStopsAtAnyStatementLosesNothing(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		id, before := giveUpAfter(c, 4)
		c.Pass(time.Hour)
		var left int
		var stop context.CancelFunc
		c.OK(c.Writer().Callback().Raw().After("gorm:raw").Register("stop", func(*gorm.DB) {
			if left--; left == 0 {
				stop()
			}
		}))
		stops := 0
		for ; c.Rows("folds") == 0 && !t.Failed(); stops++ {
			ctx, cancel := context.WithCancel(t.Context())
			left, stop = stops+1, cancel
			_ = c.Games.Journal.Fold(ctx) // it fails if it is stopped
			cancel()
			c.Equal("the game", load(c, id), before)
		}
		c.Equal("runs", stops, 4)
	})
}

func TestADamagedGameIsLeftAsItIsAndHoldsUpNoOther(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		damaged, before := giveUpAfter(c, 4)
		giveUpAfter(c, 4)
		c.OK(c.Writer().Exec("UPDATE journal SET facts = 'damaged' WHERE game_id = ? AND batch = 2", damaged).Error)
		c.Pass(time.Hour)
		c.OK(c.Games.Journal.Fold(t.Context()))
		c.Equal("rows, folds", []int{c.Rows("journal"), c.Rows("folds")}, []int{before.NextBatch, 1})
	})
}
