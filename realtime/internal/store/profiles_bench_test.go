package store

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

// veteran returns a player with so many solo games behind them, and the last of
// those. One in thirty is a daily.
func (c *club) veteran(games int) (member, string) {
	p := c.account(fmt.Sprint("Veteran ", games))
	results := make([]ranking.Result, games)
	for i := range results {
		at := c.now().Add(time.Duration(i-games) * 48 * time.Minute)
		results[i] = ranking.Result{
			GameID: game.NewID(), Seat: 1, PlayerID: p.ID, Mode: game.Solo, Width: 6 + i%3*2, Difficulty: engine.Medium,
			State: game.StateSolved, Score: 9000 + i%997, Millis: 60_000, FinishedAt: at.UnixMilli(),
		}
		if i%30 == 0 {
			results[i].Day = daily.Day(at)
		}
	}
	c.ok(c.transact(c.t.Context(), func(tx *gorm.DB) error {
		c.ok(tx.CreateInBatches(results, 20).Error)
		c.ok(tx.Exec(`INSERT INTO games (id, mode, created_at, ended_at, solved)
			SELECT game_id, mode, finished_at, finished_at, TRUE FROM results WHERE player_id = ?`, p.ID).Error)
		return tx.Exec(`INSERT INTO seats (game_id, seat, player_id) SELECT game_id, seat, player_id FROM results WHERE player_id = ?`, p.ID).Error
	}))
	return p, c.solve(p, 30)
}

// BenchmarkHistory compares a player of 10,000 results with one of 200, whose
// charts and first page of history are just as full. The two take turns.
func BenchmarkHistory(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			c := openClub(b, database(b))
			a, ctx := c.app(c.Store, c.newBoard), b.Context()
			var players [2]member
			var games [2]string
			for i, n := range []int{200, 10_000} {
				players[i], games[i] = c.veteran(n)
			}
			if c.postgres {
				c.ok(c.db.Exec("ANALYZE").Error) // as autovacuum would have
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
							c.ok(err)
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
