package journal_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

var finishedGames = flag.Int("finished", 1_000_000, "finished games of BenchmarkArchive")

func onEachDatabase(b *testing.B, run func(b *testing.B, open func() *Site)) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": dbtest.SQLite, "postgres": dbtest.Postgres} {
		b.Run(name, func(b *testing.B) { run(b, func() *Site { return Open(b, database(b)) }) })
	}
}

// BenchmarkSolvedGame gives the bytes that a solved 8×8 adds to the database, with its
// seat, result and indexes: with a batch for each move, as releases stored it, and folded.
func BenchmarkSolvedGame(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, open func() *Site) {
		const games = 300
		c := open()
		ana := c.Account("Ana")
		empty := packedSize(c)
		for seed := range games {
			solveMoveByMove(c, ana, uint64(seed))
		}
		before := packedSize(c) - empty
		c.Pass(time.Hour)
		c.OK(c.Games.Journal.Fold(b.Context()))
		after := packedSize(c) - empty
		b.ReportMetric(before/games, "B/unfolded")
		b.ReportMetric(after/games, "B/folded")
		b.ReportMetric(after/before, "ratio")
	})
}

// solveMoveByMove marks every cell without a clue, one at a time, with the islands first.
func solveMoveByMove(c *Site, m Member, seed uint64) {
	made, err := generator.Generate(c.T.Context(), generator.Options{Size: 8, Difficulty: engine.Easy, Seed: seed})
	c.OK(err)
	id, board := game.NewID(), game.Board{Puzzle: made.Puzzle, Solution: made.Solution, Difficulty: engine.Easy}
	g := game.New(game.Settings{Mode: game.Solo}, board, 1, c.Now())
	_, err = c.Games.Journal.Create(c.Writer(), id, g, []string{m.ID})
	c.OK(err)
	g.Open(1, 0)
	random := rand.New(rand.NewPCG(seed, 0))
	cells := slices.DeleteFunc(random.Perm(64), func(cell int) bool { return board.Puzzle.Clues[cell] != 0 })
	slices.SortStableFunc(cells, func(a, b int) int { return int(board.RightMark(b)) - int(board.RightMark(a)) })
	for i, cell := range cells {
		move := game.Command{Verb: game.Move, N: i + 1, Cells: []int{cell}, Marks: engine.Marks{board.RightMark(cell)}}
		c.OK(g.Do(1, move, g.Now+game.Millis(300+random.IntN(4000))))
		facts := g.Drain()
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: id, Number: i + 1, Game: g, Facts: facts, Outcome: g.Outcome(facts), Ended: g.Phase == game.Finished}))
	}
}

// packedSize leaves out free space, which later games would fill.
func packedSize(c *Site) float64 {
	pack, query := "VACUUM", "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
	if c.DB.Postgres() {
		pack, query = "VACUUM FULL", "SELECT SUM(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables"
	}
	c.OK(c.Writer().Exec(pack).Error)
	size, err := db.Value[int64](c.Writer().Raw(query))
	c.OK(err)
	return float64(size)
}

// BenchmarkArchive gives the journal's time for a move, with no finished games and with many.
func BenchmarkArchive(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, open func() *Site) {
		sites := [2]*Site{open(), open()}
		addFinished(sites[1], *finishedGames, "TRUE")
		c := sites[1]
		c.OK(c.Writer().Exec("INSERT INTO folds SELECT id, 1, 1, ? FROM games", make([]byte, 700)).Error)
		if c.DB.Postgres() { // as it would have done itself by then
			c.OK(c.Writer().Exec("VACUUM ANALYZE").Error)
		}
		var ids [2][]string
		for i, c := range sites {
			c.OK(c.Games.Journal.Register(b.Context(), "node", false))
			ana := c.Guest("Ana")
			for range 2500 {
				id := c.BeginSolo(ana).ID
				_, err := c.Games.Journal.Acquire(b.Context(), id, "node")
				c.OK(err)
				ids[i] = append(ids[i], id)
			}
		}
		const movesInABatch = 12 // 15 s at 2,000 moves a second
		var micros [2][]float64
		for batch := 1; batch <= 9; batch++ {
			for i, c := range sites {
				began := time.Now()
				c.OK(c.Games.Journal.PlayBatch(ids[i], batch, movesInABatch))
				micros[i] = append(micros[i], float64(time.Since(began).Microseconds())/float64(movesInABatch*len(ids[i])))
			}
		}
		slices.Sort(micros[0])
		slices.Sort(micros[1])
		b.ReportMetric(micros[0][4], "µs/move-with-none")
		b.ReportMetric(micros[1][4], "µs/move-with-many")
		b.ReportMetric(micros[1][4]/micros[0][4], "ratio")
	})
}

// addFinished stores folded games that ended long ago, with random ids. solved is SQL, about their number n.
func addFinished(c *Site, games int, solved string) {
	id := "lower(hex(randomblob(10)))"
	if c.DB.Postgres() {
		id = "left(md5(n::text), 20)"
	}
	c.OK(c.Writer().Exec(fmt.Sprintf(`INSERT INTO games (id, mode, kind, created_at, ended_at, solved, folded)
		WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
		SELECT %s, 'solo', 'solo', n, n, %s, TRUE FROM numbers`, games, id, solved)).Error)
}

// BenchmarkPrune gives the time to prune 10,000 games, alone and from among as many that accounts keep.
func BenchmarkPrune(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, open func() *Site) {
		var seconds [2]float64
		for kept := range seconds {
			c := open()
			addFinished(c, 10_000*(1+kept), "FALSE")
			c.OK(c.Writer().Exec("INSERT INTO seats (game_id, seat, player_id, open) SELECT id, 1, ?, FALSE FROM games WHERE ended_at % 2 < ?", c.Account("Ana").ID, kept).Error)
			c.OK(c.Writer().Exec("ANALYZE").Error)
			began := time.Now()
			c.OK(c.Games.Journal.Prune(b.Context()))
			seconds[kept] = time.Since(began).Seconds()
			c.Equal("games", c.Rows("games"), 10_000*kept)
		}
		b.ReportMetric(seconds[0], "s/alone")
		b.ReportMetric(seconds[1], "s/among-kept")
	})
}
