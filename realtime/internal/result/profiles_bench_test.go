package result_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// veteran returns a player with so many solo games behind them, and the last of
// those. One in thirty is a daily.
func veteran(c *Site, games int) (Member, string) {
	p := c.Account(fmt.Sprint("Veteran ", games))
	results := make([]result.Record, games)
	for i := range results {
		at := c.Now().Add(time.Duration(i-games) * 48 * time.Minute)
		results[i] = result.Record{
			GameID: game.NewID(), Seat: 1, PlayerID: p.ID, Mode: game.Solo, Width: 6 + i%3*2, Difficulty: engine.Medium,
			State: game.StateSolved, Score: 9000 + i%997, Millis: 60_000, FinishedAt: at.UnixMilli(),
		}
		if i%30 == 0 {
			results[i].Day = calendar.Day(at)
		}
	}
	c.OK(c.DB.Transact(c.T.Context(), func(tx *gorm.DB) error {
		c.OK(tx.CreateInBatches(results, 20).Error)
		c.OK(tx.Exec(`INSERT INTO games (id, mode, created_at, ended_at, solved)
			SELECT game_id, mode, finished_at, finished_at, TRUE FROM results WHERE player_id = ?`, p.ID).Error)
		return tx.Exec(`INSERT INTO seats (game_id, seat, player_id) SELECT game_id, seat, player_id FROM results WHERE player_id = ?`, p.ID).Error
	}))
	return p, c.Solve(p, 30)
}

// BenchmarkHistory compares a player of 10,000 results with one of 200, whose
// charts and first page of history are just as full. The two take turns.
func BenchmarkHistory(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": dbtest.SQLite, "postgres": dbtest.Postgres} {
		b.Run(name, func(b *testing.B) {
			c := Open(b, database(b))
			a, ctx := c.Results, b.Context()
			var players [2]Member
			var games [2]string
			for i, n := range []int{200, 10_000} {
				players[i], games[i] = veteran(c, n)
			}
			if c.DB.Postgres() {
				c.OK(c.Writer().Exec("ANALYZE").Error) // as autovacuum would have
			}
			for page, read := range map[string]func(i int) (any, error){
				"me":      func(i int) (any, error) { return a.Me(ctx, &players[i].Player) },
				"profile": func(i int) (any, error) { return a.Profile(ctx, nil, players[i].ID, 1) },
				"report":  func(i int) (any, error) { return a.Report(ctx, &players[i].Player, games[i]) },
			} {
				b.Run(page, func(b *testing.B) {
					var took [2][]time.Duration
					for b.Loop() {
						for i := range took {
							began := time.Now()
							_, err := read(i)
							c.OK(err)
							took[i] = append(took[i], time.Since(began))
						}
					}
					few, many := slices.Sorted(slices.Values(took[0]))[b.N/2], slices.Sorted(slices.Values(took[1]))[b.N/2]
					b.ReportMetric(many.Seconds()*1000, "ms-at-10000")
					b.ReportMetric(many.Seconds()/few.Seconds(), "times-200")
				})
			}
		})
	}
}
