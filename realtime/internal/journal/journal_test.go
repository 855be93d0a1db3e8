package journal_test

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/journal"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// storeSolo stores a solo game, and returns the batch in which its player gives up.
func storeSolo(c *Site, m Member) hub.Batch {
	c.T.Helper()
	id := c.BeginSolo(m).ID
	g := c.Load(id)
	g.Open(1, 0)
	c.OK(g.Do(1, game.Command{Verb: game.GiveUp}, 0))
	facts := g.Drain()
	return hub.Batch{GameID: id, Number: 1, Game: g, Facts: facts, Outcome: g.Outcome(facts), Ended: true}
}

func TestOfTwoAppendsWithOneNumberExactlyOneCounts(t *testing.T) {
	OnSite(t, func(_ *testing.T, c *Site) {
		guest := c.Guest("Guest")
		const games = 20
		var stored, fenced atomic.Int64
		var appending sync.WaitGroup
		for range games {
			batch := storeSolo(c, guest)
			for _, node := range []*features.All{c.Nodes[0], c.Nodes[0], c.Nodes[1]} {
				appending.Go(func() {
					if err := node.Games.Journal.Append(batch); errors.Is(err, hub.ErrFenced) {
						fenced.Add(1)
					} else {
						c.OK(err)
						stored.Add(1)
					}
				})
			}
			appending.Wait()
		}
		c.Equal("stored, fenced, results", []int{int(stored.Load()), int(fenced.Load()), c.Rows("results")}, []int{games, 2 * games, games})
	})
}

func TestOneGamesFaultFailsNoOtherAndLeavesNothingBehind(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		guest := c.Guest("Guest")
		orphan := hub.Batch{GameID: "no-such-game", Seated: map[int]string{1: guest.ID}, Game: storeSolo(c, guest).Game}
		var appending sync.WaitGroup
		for range 2 {
			batch := storeSolo(c, guest)
			appending.Go(func() { c.OK(c.Games.Journal.Append(batch)) })
		}
		if err := c.Games.Journal.Append(orphan); err == nil {
			t.Error("a seat was stored without its game")
		}
		appending.Wait()
		c.Equal("results, and orphans", []int{c.Rows("results"), c.Rows("journal WHERE game_id = ?", orphan.GameID)}, []int{2, 0})
	})
}

func TestOnePlayersLockHoldsUpNoOtherGame(t *testing.T) {
	c := Open(t, dbtest.Postgres(t))
	locked, other := c.Guest("Locked"), c.Guest("Other")
	waits, passes := storeSolo(c, locked), storeSolo(c, other)
	var appending sync.WaitGroup
	c.OK(c.Nodes[1].DB.Transact(t.Context(), func(tx *gorm.DB) error {
		c.OK(tx.Exec("SET LOCAL idle_in_transaction_session_timeout = 0").Error)
		_, err := player.Find(db.Locking(tx, db.ToDelete), locked.ID)
		appending.Go(func() { c.OK(c.Games.Journal.Append(waits)) })
		for c.Rows("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") == 0 && !t.Failed() {
			runtime.Gosched()
		}
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: "a-move"}))
		c.OK(c.Games.Journal.Append(passes))
		c.Equal("results while the lock is held", c.Rows("results"), 1)
		return err
	}))
	appending.Wait()
	c.Equal("results", c.Rows("results"), 2)
}

func TestAGroupStoresAllButItsFencedBatchesUnchanged(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		const facts = `[{"name":"it's \"<ខ្មែរ>\" \\ \u0000"}]`
		_, err := c.Games.Journal.CommitTogether(7, facts, "a")
		c.OK(err)
		fenced, err := c.Games.Journal.CommitTogether(7, facts, "b", "a", "c", "b")
		c.OK(err)
		c.Equal("fenced", fenced, []bool{false, true, false, true})
		c.Equal("rows", c.Rows("journal WHERE batch = 7 AND version = ? AND facts = ?", game.JournalVersion, facts), 3)
	})
}

func TestAFencedBatchSettlesNothing(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		batch := c.LeftSolo(c.Guest("Guest"))
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: batch.GameID, Number: batch.Number}))
		if err := c.Games.Journal.Append(batch); !errors.Is(err, hub.ErrFenced) {
			t.Errorf("got %v", err)
		}
		c.Equal("results, and ended games", []int{c.Rows("results"), c.Rows("games WHERE ended_at IS NOT NULL")}, []int{0, 0})
	})
}

func TestAGameChangesHandsOnlyWhenItsOwnerIsDead(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx, id := t.Context(), c.LeftSolo(c.Guest("Guest")).GameID
		nodes := map[string]*journal.Journal{"a": c.Nodes[1].Games.Journal, "b": c.Games.Journal, "c": c.Games.Journal}
		acquire := func(node string) hub.Stored {
			stored, err := nodes[node].Acquire(ctx, id, node)
			c.OK(err)
			return stored
		}
		c.OK(nodes["a"].Register(ctx, "a", false))
		c.OK(c.Games.Journal.Register(ctx, "b", false))
		c.Equal("the first owner", acquire("a").Owner, "a")
		died := c.Now()
		c.Pass(hub.Lease - time.Second)
		c.OK(c.Games.Journal.Heartbeat(ctx, "b"))
		c.Equal("the owner within its lease", acquire("b").Owner, "a")

		c.Pass(time.Second)
		neglected, err := c.Games.Journal.GamesToAdopt(ctx, 10)
		c.OK(err)
		c.Equal("neglected", neglected, []string{id})
		stored := acquire("b")
		c.Equal("the heir", stored.Owner, "b")
		c.Equal("outages", stored.Outages, []game.Outage{{From: died, To: died.Add(2 * hub.Lease)}})
		if err := c.Games.Journal.Heartbeat(ctx, "a"); !errors.Is(err, hub.ErrLeaseLost) {
			t.Errorf("a dead node's heartbeat got %v", err)
		}

		c.OK(c.Games.Journal.Retire(ctx, "b"))
		stopped := c.Now()
		c.Pass(time.Second)
		c.OK(c.Games.Journal.Register(ctx, "c", false))
		c.Equal("outages with no node left", acquire("c").Outages, []game.Outage{{From: stopped, To: c.Now()}})
	})
}

func TestPruningTakesOnlyOldUnsolvedGamesOfGuests(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		guest := c.Guest("Guest")
		unsolved, solved, accounts := storeSolo(c, guest), storeSolo(c, guest), storeSolo(c, c.Account("Account"))
		storeSolo(c, guest) // never finished
		solved.Game.Seat(1).State, unsolved.Outcome.Results[0].Moves = game.StateSolved, 1
		for _, batch := range []hub.Batch{unsolved, solved, accounts} {
			c.OK(c.Games.Journal.Append(batch))
		}
		c.Pass(30 * Day)
		c.Prune()
		c.Equal("games on the last day", c.Rows("games"), 4)
		c.Pass(time.Second)
		c.Prune()
		c.Equal("games, seats, results", []int{c.Rows("games"), c.Rows("seats"), c.Rows("results")}, []int{3, 3, 3})
		if _, err := c.Games.Journal.Load(c.Reader(), unsolved.GameID); !fault.Is(err, fault.NotFound) {
			t.Errorf("the pruned game loads with %v", err)
		}
	})
}

func TestAFullFileFailsAnAppendUntilThereIsRoom(t *testing.T) {
	c := Open(t, dbtest.SQLite(t))
	batch := hub.Batch{GameID: "large", Facts: make([]game.Fact, 10_000)}
	c.OK(c.Writer().Exec("PRAGMA max_page_count = 1").Error) // which SQLite raises to the present size
	if err := c.Games.Journal.Append(batch); err == nil || errors.Is(err, hub.ErrFenced) || c.Rows("journal") != 0 {
		t.Errorf("got %v, and %d rows", err, c.Rows("journal"))
	}
	c.OK(c.Writer().Exec("PRAGMA max_page_count = 100000").Error)
	c.OK(c.Games.Journal.Append(batch))
}
