package store

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

// watch lets the first node look for deaths a number of times, and returns its last finding.
func (c *club) watch(times int) (dead []string) {
	c.t.Helper()
	for range times {
		c.pass(hub.WatchEvery)
		var err error
		dead, err = c.Deaths(c.t.Context())
		c.ok(err)
	}
	return dead
}

// cut closes a node's connection, as its death would, and waits until Postgres has freed its lock.
func (c *club) cut(node *Store) {
	c.ok(node.presence.close())
	for free := false; !free && !c.t.Failed(); runtime.Gosched() {
		c.ok(c.read.Raw("SELECT pg_try_advisory_xact_lock(?)", node.presence.key).Scan(&free).Error)
	}
}

func TestOnlyANodeWhoseLockStaysFreeIsTakenForDead(t *testing.T) {
	t.Parallel()
	c, ctx := openClub(t, storetest.Postgres(t)), t.Context()
	other, id := c.nodes[1], c.storeSolo(c.guest("Guest").ID).GameID
	c.ok(c.Register(ctx, "heir", false))
	c.pass(time.Millisecond)
	c.ok(other.Register(ctx, "owner", false))
	c.ok(c.db.Exec("INSERT INTO nodes (id, seen_at, journal_version) VALUES ('released', ?, 1)", c.now().UnixMilli()).Error)
	_, err := other.Acquire(ctx, id, "owner")
	c.ok(err)
	c.equal("dead while all is well", len(c.watch(3)), 0)

	c.cut(other)
	c.watch(2)
	c.ok(other.Heartbeat(ctx, "owner"))
	c.equal("dead after a connection was lost and made again", len(c.watch(3)), 0)

	c.cut(other)
	c.cut(c.Store)
	c.equal("dead after all connections were lost", len(c.watch(4)), 0)

	c.pass(time.Millisecond)
	c.ok(other.Heartbeat(ctx, "owner"))
	c.cut(other)
	c.equal("dead after a kill", c.watch(3), []string{"owner"})
	stored, err := c.Acquire(ctx, id, "heir")
	c.ok(err)
	c.equal("the game's owner", stored.Owner, "heir")
	if err := other.Heartbeat(ctx, "owner"); !errors.Is(err, hub.ErrLeaseLost) {
		t.Errorf("a node that was taken for dead renewed its lease: %v", err)
	}
}

func TestASoleNodeKeepsItsLeaseThroughALongWriteButNotThroughAFreeze(t *testing.T) {
	t.Parallel()
	database, ctx := storetest.SQLite(t), t.Context()
	c := openClub(t, database)
	server, err := Open(ctx, Options{Database: database, Exclusive: true, Now: c.now})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	c.ok(server.Register(ctx, "first", true))
	c.ok(server.transact(ctx, func(*gorm.DB) error {
		for range 60 {
			c.pass(time.Second)
			c.ok(server.Heartbeat(ctx, "first"))
		}
		return nil
	}))
	server.sole.notes.Wait()
	c.ok(server.Heartbeat(ctx, "first"))
	server.sole.notes.Wait()

	froze := c.now()
	c.pass(time.Minute)
	if err := server.Heartbeat(ctx, "first"); !errors.Is(err, hub.ErrLeaseLost) {
		t.Errorf("after a freeze: %v", err)
	}
	c.ok(server.Register(ctx, "second", false))
	outages, err := server.outagesSince(ctx, 0)
	c.ok(err)
	c.equal("outages", outages, []game.Outage{{From: froze, To: c.now()}})
	c.ok(server.Heartbeat(ctx, "second"))
}
