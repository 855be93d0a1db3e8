package journal_test

import (
	"errors"
	"log/slog"
	"runtime"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/journal"
)

// watch lets the first node look for deaths a number of times, and returns its last finding.
func watch(c *Site, times int) (dead []string) {
	c.T.Helper()
	for range times {
		c.Pass(hub.WatchEvery)
		var err error
		dead, err = c.Games.Journal.Deaths(c.T.Context())
		c.OK(err)
	}
	return dead
}

// cut closes a node's connection, as its death would, and waits until Postgres has freed its lock.
func cut(c *Site, node *journal.Journal) {
	key := node.CutPresence()
	for free := false; !free && !c.T.Failed(); runtime.Gosched() {
		c.OK(c.Reader().Raw("SELECT pg_try_advisory_xact_lock(?)", key).Scan(&free).Error)
	}
}

func TestOnlyANodeWhoseLockStaysFreeIsTakenForDead(t *testing.T) {
	t.Parallel()
	c, ctx := Open(t, dbtest.Postgres(t)), t.Context()
	other, id := c.Nodes[1].Games.Journal, c.LeftSolo(c.Guest("Guest")).GameID
	c.OK(c.Games.Journal.Register(ctx, "heir", false))
	c.Pass(time.Millisecond)
	c.OK(other.Register(ctx, "owner", false))
	_, err := other.Acquire(ctx, id, "owner")
	c.OK(err)
	c.Equal("dead while all is well", len(watch(c, 3)), 0)

	cut(c, other)
	watch(c, 2)
	c.OK(other.Heartbeat(ctx, "owner"))
	c.Equal("dead after a connection was lost and made again", len(watch(c, 3)), 0)

	cut(c, other)
	cut(c, c.Games.Journal)
	c.Equal("dead after all connections were lost", len(watch(c, 4)), 0)

	c.Pass(time.Millisecond)
	c.OK(other.Heartbeat(ctx, "owner"))
	cut(c, other)
	c.Equal("dead after a kill", watch(c, 3), []string{"owner"})
	stored, err := c.Games.Journal.Acquire(ctx, id, "heir")
	c.OK(err)
	c.Equal("the game's owner", stored.Owner, "heir")
	if err := other.Heartbeat(ctx, "owner"); !errors.Is(err, hub.ErrLeaseLost) {
		t.Errorf("a node that was taken for dead renewed its lease: %v", err)
	}
}

func TestASoleNodeKeepsItsLeaseThroughALongWriteButNotThroughAFreeze(t *testing.T) {
	t.Parallel()
	database, ctx := dbtest.SQLite(t), t.Context()
	c := Open(t, database)
	exclusive, err := db.Open(ctx, db.Options{Database: database, Exclusive: true, Now: c.Now})
	if err != nil {
		t.Fatal(err)
	}
	defer exclusive.Close()
	server := journal.New(exclusive, journal.Hooks{}, slog.New(slog.DiscardHandler))
	defer server.Close()
	c.OK(server.Register(ctx, "first", true))
	c.OK(exclusive.Transact(ctx, func(*gorm.DB) error {
		for range 60 {
			c.Pass(time.Second)
			c.OK(server.Heartbeat(ctx, "first"))
		}
		return nil
	}))
	server.AwaitNotes()
	c.OK(server.Heartbeat(ctx, "first"))
	server.AwaitNotes()

	froze := c.Now()
	c.Pass(time.Minute)
	if err := server.Heartbeat(ctx, "first"); !errors.Is(err, hub.ErrLeaseLost) {
		t.Errorf("after a freeze: %v", err)
	}
	c.OK(server.Register(ctx, "second", false))
	outages, err := server.OutagesSince(ctx, 0)
	c.OK(err)
	c.Equal("outages", outages, []game.Outage{{From: froze, To: c.Now()}})
	c.OK(server.Heartbeat(ctx, "second"))
}
