package result_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// BenchmarkLeaderboard compares a page's cost at 100,000 results and at a
// million, by medians of reads that take turns. It is the hardest case: all
// results are on one leaderboard, and each is another player's.
func BenchmarkLeaderboard(b *testing.B) {
	for _, database := range []struct {
		name string
		make func(testing.TB) string
	}{{"sqlite", dbtest.SQLite}, {"postgres", dbtest.Postgres}} {
		b.Run(database.name, func(b *testing.B) {
			var clubs [2]*Site
			for i, results := range []int{100_000, 1_000_000} {
				clubs[i] = Open(b, database.make(b))
				fill(clubs[i], results)
			}
			for _, read := range []struct {
				name         string
				page, viewer func(*Site) int // rows, from 0
			}{
				{"first-page", firstRow, nobody},
				{"first-page-and-last-rank", firstRow, lastRow},
				{"middle-page-and-rank", middleRow, middleRow},
				{"last-page-and-rank", lastRow, lastRow},
				{"end-of-the-largest-tie", endOfLargestTie, endOfLargestTie},
			} {
				b.Run(read.name, func(b *testing.B) {
					var reads [2]func()
					for i, c := range clubs {
						reads[i] = reader(b, c, read.page(c), read.viewer(c))
					}
					var took [2][]time.Duration
					for b.Loop() {
						for i, read := range reads {
							start := time.Now()
							read()
							took[i] = append(took[i], time.Since(start))
						}
					}
					small, large := medianMicros(took[0]), medianMicros(took[1])
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(small, "µs-100k")
					b.ReportMetric(large, "µs-1M")
					b.ReportMetric(large/small, "ratio")
				})
			}
		})
	}
}

func nobody(*Site) int      { return -1 }
func firstRow(*Site) int    { return 0 }
func middleRow(c *Site) int { return c.Rows("standings") / 2 }
func lastRow(c *Site) int   { return c.Rows("standings") - 1 }

// endOfLargestTie is the last row of the commonest score, which thousands share.
func endOfLargestTie(c *Site) int {
	return c.Rows("standings WHERE merit >= (SELECT low FROM tallies WHERE span = ? ORDER BY players DESC LIMIT 1)", result.SlicesPerScore) - 1
}

func medianMicros(took []time.Duration) float64 {
	slices.Sort(took)
	return float64(took[len(took)/2].Microseconds())
}

// reader returns a checked read of the page that holds one row, as seen by the
// player of another. Rows count from 0.
func reader(b *testing.B, c *Site, row, viewerRow int) func() {
	l, viewer := c.Scores(result.AllTime), ""
	at := func(row int) (id string) {
		c.OK(c.Reader().Table("standings").Select("player_id").Where("leaderboard = ?", l).Order(result.InOrder).Offset(row).Limit(1).Scan(&id).Error)
		return id
	}
	if viewerRow >= 0 {
		viewer = at(viewerRow)
	}
	want := at(row)
	return func() {
		page, err := c.Results.Scores(b.Context(), &player.Player{ID: viewer}, l, row/web.PageSize+1)
		if err != nil || page.Entries[row%web.PageSize].ID != want || viewer != "" && page.You.Rank != viewerRow+1 {
			b.Fatalf("got %+v, %v", page, err)
		}
	}
}

// fill stores results in bulk, with the standings and tallies that settling
// them would leave. Times are skewed like real ones: from 15 s to 10 minutes,
// with half under two minutes.
func fill(c *Site, results int) {
	const (
		millis   = `(15000 + (i * 7919 % 1009) * (i * 104729 % 1013) * 4 / 7)`
		mistakes = `(i % 7 / 3)`
	)
	l := c.Scores(result.AllTime)
	statements := []string{
		fmt.Sprintf(`WITH RECURSIVE numbers (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM numbers WHERE i < %d)
			INSERT INTO players (id, name, signed_in, created_at) SELECT 'player' || (10000000 + i), 'account.Player ' || i, TRUE, i FROM numbers`, results),
		`INSERT INTO results SELECT id, 1, id, 'solo', '', 8, 8, 'medium', id, 'solved', 1,
			10000 - 5 * (` + millis + ` / 1000) - 200 * ` + mistakes + `, ` + millis + `, ` + mistakes + `, 40, '', '', i, i
			FROM (SELECT id, created_at AS i FROM players) numbered`,
		fmt.Sprintf(`INSERT INTO standings SELECT '%s', player_id, (score + 1) * %d - 1 - millis / %d,
			score, millis, finished_at, mistakes, game_id, seat FROM results`, l, result.SlicesPerScore, result.TimeSlice),
	}
	for _, span := range result.TallySpans {
		statements = append(statements, fmt.Sprintf(`INSERT INTO tallies
			SELECT leaderboard, %[1]d, merit - merit %% %[1]d, 0, COUNT(*) FROM standings GROUP BY 1, 3`, span))
	}
	if c.DB.Postgres() {
		statements = append(statements, `VACUUM ANALYZE`) // as autovacuum would have, on the way
	}
	for _, statement := range statements {
		if err := c.Writer().Exec(statement).Error; err != nil {
			c.T.Fatal(err)
		}
	}
}
