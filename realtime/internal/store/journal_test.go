package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

// storeSolo stores a solo game, and returns the batch in which its player gives up.
func (c *club) storeSolo(player string) hub.Batch {
	c.t.Helper()
	board, _ := c.newBoard()
	id, g := game.NewID(), game.New(game.Settings{Mode: game.Solo}, board, 1, c.now())
	c.ok(c.CreateGame(c.t.Context(), id, g, player))
	g.Open(1, 0)
	c.ok(g.Do(1, game.Command{Verb: game.GiveUp}, 0))
	facts := g.Drain()
	return hub.Batch{GameID: id, Number: 1, Facts: facts, Outcome: g.Outcome(facts), Ended: true}
}

func TestOfTwoAppendsWithOneNumberExactlyOneCounts(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		player := c.guest("Guest").ID
		const games = 20
		var stored, fenced atomic.Int64
		var appending sync.WaitGroup
		for range games {
			batch := c.storeSolo(player)
			for _, node := range []*Store{c.nodes[0], c.nodes[0], c.nodes[1]} {
				appending.Go(func() {
					if err := node.Append(batch); errors.Is(err, hub.ErrFenced) {
						fenced.Add(1)
					} else {
						c.ok(err)
						stored.Add(1)
					}
				})
			}
		}
		appending.Wait()
		c.equal("stored, fenced, results", []int{int(stored.Load()), int(fenced.Load()), c.rows("results")}, []int{games, 2 * games, games})
	})
}

func TestOneGamesFaultFailsNoOtherAndLeavesNothingBehind(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		player := c.guest("Guest").ID
		orphan := hub.Batch{GameID: "no-such-game", Seated: map[int]string{1: player}}
		var appending sync.WaitGroup
		for range 2 {
			batch := c.storeSolo(player)
			appending.Go(func() { c.ok(c.Append(batch)) })
		}
		if err := c.Append(orphan); err == nil {
			t.Error("a seat was stored without its game")
		}
		appending.Wait()
		c.equal("results, and orphans", []int{c.rows("results"), c.rows("journal WHERE game_id = ?", orphan.GameID)}, []int{2, 0})
	})
}

func TestOnePlayersLockHoldsUpNoOtherGame(t *testing.T) {
	c := openClub(t, storetest.Postgres(t))
	locked, other := c.guest("Locked").ID, c.guest("Other").ID
	waits, passes := c.storeSolo(locked), c.storeSolo(other)
	var appending sync.WaitGroup
	c.ok(c.nodes[1].transact(t.Context(), func(tx *gorm.DB) error {
		c.ok(tx.Exec("SET LOCAL idle_in_transaction_session_timeout = 0").Error)
		_, err := lockPlayer(tx, locked, toDelete)
		appending.Go(func() { c.ok(c.Append(waits)) })
		for c.rows("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") == 0 && !t.Failed() {
			runtime.Gosched()
		}
		c.ok(c.Append(hub.Batch{GameID: "a-move"}))
		c.ok(c.Append(passes))
		c.equal("results while the lock is held", c.rows("results"), 1)
		return err
	}))
	appending.Wait()
	c.equal("results", c.rows("results"), 2)
}

func TestAGroupStoresAllButItsFencedBatchesUnchanged(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		const facts = `[{"name":"it's \"<ខ្មែរ>\" \\ \u0000"}]`
		row := func(id string) *pendingBatch { return &pendingBatch{journalRow: journalRow{id, 7, 2, facts}} }
		c.ok(c.commit([]*pendingBatch{row("a")}))
		group := []*pendingBatch{row("b"), row("a"), row("c"), row("b")}
		c.ok(c.commit(group))
		c.equal("fenced", []bool{group[0].fenced, group[1].fenced, group[2].fenced, group[3].fenced}, []bool{false, true, false, true})
		c.equal("rows", c.rows("journal WHERE batch = 7 AND version = 2 AND facts = ?", facts), 3)
	})
}

func TestAFencedBatchSettlesNothing(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		batch := c.storeSolo(c.guest("Guest").ID)
		c.ok(c.Append(hub.Batch{GameID: batch.GameID, Number: batch.Number}))
		if err := c.Append(batch); !errors.Is(err, hub.ErrFenced) {
			t.Errorf("got %v", err)
		}
		c.equal("results, and ended games", []int{c.rows("results"), c.rows("games WHERE ended_at IS NOT NULL")}, []int{0, 0})
	})
}

func TestAGameChangesHandsOnlyWhenItsOwnerIsDead(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx, id := t.Context(), c.storeSolo(c.guest("Guest").ID).GameID
		acquire := func(node string) hub.Stored {
			stored, err := c.Acquire(ctx, id, node)
			c.ok(err)
			return stored
		}
		c.ok(c.Register(ctx, "a", false))
		c.ok(c.Register(ctx, "b", false))
		c.equal("the first owner", acquire("a").Owner, "a")
		died := c.now()
		c.pass(hub.Lease - time.Second)
		c.ok(c.Heartbeat(ctx, "b"))
		c.equal("the owner within its lease", acquire("b").Owner, "a")

		c.pass(time.Second)
		neglected, err := c.GamesToAdopt(ctx, 10)
		c.ok(err)
		c.equal("neglected", neglected, []string{id})
		stored := acquire("b")
		c.equal("the heir", stored.Owner, "b")
		c.equal("outages", stored.Outages, []game.Outage{{From: died, To: died.Add(takeoverTime)}})
		if err := c.Heartbeat(ctx, "a"); !errors.Is(err, hub.ErrLeaseLost) {
			t.Errorf("a dead node's heartbeat got %v", err)
		}

		c.ok(c.Retire(ctx, "b"))
		stopped := c.now()
		c.pass(time.Second)
		c.ok(c.Register(ctx, "c", false))
		c.equal("outages with no node left", acquire("c").Outages, []game.Outage{{From: stopped, To: c.now()}})
	})
}

func TestPruningTakesOnlyOldUnsolvedGamesOfGuests(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		guest := c.guest("Guest").ID
		unsolved, solved, accounts := c.storeSolo(guest), c.storeSolo(guest), c.storeSolo(c.account("Account").ID)
		c.storeSolo(guest) // never finished
		solved.Solved, unsolved.Outcome.Results[0].Moves = true, 1
		for _, batch := range []hub.Batch{unsolved, solved, accounts} {
			c.ok(c.Append(batch))
		}
		c.pass(unsolvedLifetime)
		c.ok(c.Prune(t.Context()))
		c.equal("games on the last day", c.rows("games"), 4)
		c.pass(time.Second)
		c.ok(c.Prune(t.Context()))
		c.equal("games, seats, results", []int{c.rows("games"), c.rows("seats"), c.rows("results")}, []int{3, 3, 3})
		if _, err := c.LoadGame(t.Context(), unsolved.GameID); !errors.Is(err, hub.ErrNotFound) {
			t.Errorf("the pruned game loads with %v", err)
		}
	})
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s, err := Open(t.Context(), Options{Database: database})
		if err == nil {
			err = errors.Join(s.db.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)").Error, s.Close())
		}
		if err != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(database)
		_, err = Open(t.Context(), Options{Database: database})
		if after, _ := os.ReadFile(database); err == nil || !strings.Contains(err.Error(), "newer version") || !bytes.Equal(before, after) {
			t.Errorf("got %v, and the file went from %d to %d bytes", err, len(before), len(after))
		}
	})
}

func TestASQLiteFileMayHaveAnyNameAndIsDurableAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my games #1 100%.db")
	c := openClub(t, path)
	var mode, synchronous string
	c.ok(c.db.Raw("PRAGMA journal_mode").Scan(&mode).Error)
	c.ok(c.db.Raw("PRAGMA synchronous").Scan(&synchronous).Error)
	c.equal("journal mode, synchronous", []string{mode, synchronous}, []string{"wal", "2"})
	if file, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && file.Mode().Perm() != 0o600 {
		t.Errorf("the file is %+v (%v)", file, err)
	}
}

func TestAFullFileFailsAnAppendUntilThereIsRoom(t *testing.T) {
	c := openClub(t, storetest.SQLite(t))
	batch := hub.Batch{GameID: "large", Facts: make([]game.Fact, 10_000)}
	c.ok(c.db.Exec("PRAGMA max_page_count = 1").Error) // which SQLite raises to the present size
	if err := c.Append(batch); err == nil || errors.Is(err, hub.ErrFenced) || c.rows("journal") != 0 {
		t.Errorf("got %v, and %d rows", err, c.rows("journal"))
	}
	c.ok(c.db.Exec("PRAGMA max_page_count = 100000").Error)
	c.ok(c.Append(batch))
}
