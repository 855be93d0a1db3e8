// Package featuretest lets a feature's tests call its use cases directly, on a real
// database that two nodes share, with a clock that only the test moves.
package featuretest

import (
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
)

// Day is 24 hours.
const Day = 24 * time.Hour

// Site is two nodes, and acts as the first. Its methods may be called from any goroutine.
type Site struct {
	*features.All
	T      testing.TB
	Nodes  [2]*features.All
	clock  atomic.Int64
	boards atomic.Int64
}

// Open starts a site on a Wednesday at noon, with no live games.
func Open(t testing.TB, database string) *Site {
	c := &Site{T: t}
	c.clock.Store(time.Date(2027, 1, 6, 12, 0, 0, 0, time.UTC).UnixMilli())
	for i := range c.Nodes {
		opened, err := db.Open(t.Context(), db.Options{Database: database, Now: func() time.Time { return time.UnixMilli(c.clock.Load()) }})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { c.OK(opened.Close()) })
		if c.Nodes[i], err = features.New(opened, features.Config{Seed: uint64(i + 1), Log: slog.New(slog.DiscardHandler)}); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(c.Nodes[i].Close)
	}
	c.All = c.Nodes[0]
	return c
}

// OnSite runs a test on each database, and then checks the derived tables.
func OnSite(t *testing.T, test func(t *testing.T, c *Site)) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		c := Open(t, database)
		test(t, c)
		c.CheckDerived()
	})
}

// OK fails the test on an error.
func (c *Site) OK(err error) {
	c.T.Helper()
	if err != nil {
		c.T.Errorf("unexpected error: %v", err)
	}
}

// Equal fails the test on a difference.
func (c *Site) Equal(what string, got, want any) {
	c.T.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		c.T.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Pass moves the clock.
func (c *Site) Pass(d time.Duration) { c.clock.Add(d.Milliseconds()) }

// Reader is for a test's own queries.
func (c *Site) Reader() *gorm.DB { return c.DB.Read(c.T.Context()) }

// Writer is for a test's own statements.
func (c *Site) Writer() *gorm.DB { return c.DB.Write(c.T.Context()) }

// Rows counts the rows of what follows FROM.
func (c *Site) Rows(from string, values ...any) int {
	c.T.Helper()
	n, err := db.Value[int](c.Reader().Raw("SELECT COUNT(*) FROM "+from, values...))
	c.OK(err)
	return n
}

// Prune runs every repeating job now.
func (c *Site) Prune() {
	c.T.Helper()
	c.OK(c.Jobs.Prepare(c.T.Context()))
	for range 2 { // a guest is free to go once their games have gone
		c.OK(c.Writer().Exec("UPDATE jobs SET due_at = 0 WHERE item = ''").Error)
		c.OK(c.Jobs.RunDue(c.T.Context()))
	}
}

// CheckDerived compares the tables that are kept for speed with what they are derived from.
func (c *Site) CheckDerived() {
	c.T.Helper()
	const counted = "SELECT player_id, width, difficulty, never_ranked, review, COUNT(*) FROM results GROUP BY 1, 2, 3, 4, 5"
	const kept = "SELECT * FROM result_counts"
	c.Equal("missing counts, wrong counts, wrong seats and wrong tallies", []int{
		c.Rows("(" + counted + " EXCEPT " + kept + ") missing"), c.Rows("(" + kept + " EXCEPT " + counted + ") wrong"),
		c.Rows(`seats JOIN games ON id = game_id
			WHERE open <> (ended_at IS NULL) OR solo_at IS DISTINCT FROM CASE mode WHEN 'solo' THEN created_at END`),
		c.Rows(`(SELECT 1 FROM (SELECT leaderboard, span, low, players FROM tallies UNION ALL
			SELECT leaderboard, span, merit - merit % span, -1 FROM standings, (SELECT 1 AS span UNION SELECT 40000 UNION SELECT 8000000) spans) counted
			GROUP BY leaderboard, span, low HAVING SUM(players) <> 0) wrong`),
	}, []int{0, 0, 0, 0})
}
