package result

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
)

// A Reader says whose eyes a player's results are for.
type Reader bool

// The readers.
const (
	Self   Reader = true
	Others Reader = false
)

// withheld lists the reviews that keep a result out of bests and charts, and for
// others out of the history too.
func (r Reader) withheld() []Review {
	if r == Self {
		return []Review{Hidden}
	}
	return []Review{Held, Hidden}
}

// counted is the condition for the results that may be bests. Paused ones are only for
// their player's eyes. It is worded as the indexes are, or SQLite would not use them.
func (r Reader) counted() string {
	if r == Self {
		return "(never_ranked = '' OR never_ranked = 'paused')"
	}
	return "never_ranked = ''"
}

// onBoardsLike picks a player's counted results of one size and difficulty. An index
// has them in each order that is asked for.
func onBoardsLike(conn *gorm.DB, playerID string, reader Reader, like Record) *gorm.DB {
	return conn.Table("results").Where("player_id = ? AND width = ? AND difficulty = ? AND review NOT IN ? AND "+reader.counted(),
		playerID, like.Width, like.Difficulty, reader.withheld())
}

// firstOnEachBoard returns the first few counted results of each size and
// difficulty, in no order. It reads no others, however many the player has.
func firstOnEachBoard(conn *gorm.DB, playerID string, reader Reader, order string, few int) ([]Record, error) {
	boards, err := db.All[Record](conn.Raw("SELECT DISTINCT width, difficulty FROM result_counts WHERE player_id = ? AND "+reader.counted(), playerID))
	if err != nil || len(boards) == 0 {
		return nil, err
	}
	parts := kit.Map(boards, func(like Record) any { return onBoardsLike(conn, playerID, reader, like).Order(order).Limit(few) })
	return db.All[Record](conn.Raw(strings.Join(slices.Repeat([]string{"SELECT * FROM (?) board"}, len(parts)), " UNION ALL "), parts...))
}

// Bests returns a player's best counted result for each size and difficulty,
// the smallest and easiest first.
func (s *Results) Bests(ctx context.Context, playerID string, reader Reader) ([]Record, error) {
	bests, err := firstOnEachBoard(s.DB.Read(ctx), playerID, reader, bestFirst, 1)
	difficulties := engine.Difficulties()
	slices.SortFunc(bests, func(a, b Record) int {
		return cmp.Or(a.Width-b.Width, slices.Index(difficulties, a.Difficulty)-slices.Index(difficulties, b.Difficulty))
	})
	return bests, err
}

// chartLength is how many solves of each size and difficulty a profile's chart shows.
const chartLength = 50

// TimeSeries holds the latest solves of one size and difficulty, the oldest first.
type TimeSeries struct {
	Size       int               `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Solves     []SolveTime       `json:"solves"`
}

// SolveTime is a point of a [TimeSeries].
type SolveTime struct {
	At      time.Time `json:"at"`
	Seconds int       `json:"seconds"`
}

// times returns a series for each of a player's bests.
func (s *Results) times(ctx context.Context, playerID string, reader Reader, bests []Record) ([]TimeSeries, error) {
	solves, err := firstOnEachBoard(s.DB.Read(ctx), playerID, reader, "finished_at DESC, game_id", chartLength)
	slices.SortFunc(solves, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.FinishedAt, b.FinishedAt), cmp.Compare(a.GameID, b.GameID))
	})
	return kit.Map(bests, func(best Record) TimeSeries {
		series := TimeSeries{best.Width, best.Difficulty, []SolveTime{}}
		for _, r := range solves {
			if r.Width == best.Width && r.Difficulty == best.Difficulty {
				series.Solves = append(series.Solves, SolveTime{db.Time(r.FinishedAt), r.Millis.Seconds()})
			}
		}
		return series
	}), err
}
