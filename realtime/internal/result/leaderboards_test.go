package result_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/admin"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func TestPeriodsTurnAtMidnightUTC(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		c.Solve(ana, 20)
		c.Pass(4*Day + 12*time.Hour - time.Second) // the last second of Sunday
		c.Solve(ana, 40)
		c.Solve(ben, 30)
		c.Shows(c.Scores(result.Today), "Ben 9850", "Ana 9800")
		c.Shows(c.Scores(result.ThisWeek), "Ana 9900", "Ben 9850")

		c.Pass(time.Second)
		c.Shows(c.Scores(result.Today))
		c.Solve(ben, 60)
		c.Shows(c.Scores(result.ThisWeek), "Ben 9700")

		c.Pass(Day)
		c.Prune()
		c.Equal("standings left", c.Rows("standings"), 4) // two of all time, this week's and yesterday's
		c.Shows(c.Scores(result.ThisWeek), "Ben 9700")
		c.Shows(c.Scores(result.AllTime), "Ana 9900", "Ben 9850")
	})
}

func TestEveryPageAndRankAgreesWithASort(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		type best struct {
			id           string
			millis, turn int
		}
		rng := rand.New(rand.NewPCG(4, 4))
		players := make([]Member, 2*web.PageSize+7)
		bests := make([]best, len(players))
		for turn := range 2 * len(players) {
			i := turn % len(players)
			if turn == i {
				players[i] = c.Account(fmt.Sprint("p", i))
			}
			// Few times, on both sides of each scale's edge and at the lowest score, so that ties span pages.
			millis := 1000*[]int{39, 40, 41, 41, 41, 500, 2500, 2500, 3000}[rng.IntN(9)] + []int{0, 0, 49, 50, 999}[rng.IntN(5)]
			result := SolvedIn(1, millis/1000)
			result.Took = game.Millis(millis)
			c.End(c.All, c.BeginSolo(players[i]), result)
			if turn == i || millis < bests[i].millis {
				bests[i] = best{players[i].ID, millis, turn}
			}
		}
		slices.SortFunc(bests, func(a, b best) int { return cmp.Or(a.millis-b.millis, a.turn-b.turn) })

		for i, want := range bests {
			page, err := c.Results.Scores(t.Context(), &player.Player{ID: want.id}, c.Scores(result.AllTime), i/web.PageSize+1)
			if err != nil || page.You == nil {
				t.Fatalf("rank %d: %+v, %v", i+1, page, err)
			}
			row := page.Entries[i%web.PageSize]
			c.Equal("the row", []any{row.Rank, row.ID, row.Seconds}, []any{i + 1, want.id, want.millis / 1000})
			c.Equal("the viewer's own row", *page.You, row)
			c.Equal("the paging", page.Paging, web.Paging{Page: row.Page, Pages: 3, Total: len(players)})
		}
		beyond, err := c.Results.Scores(t.Context(), new(c.Guest("Guest").Player), c.Scores(result.AllTime), 10_000_000)
		if err != nil || len(beyond.Entries) != 0 || beyond.You != nil {
			t.Errorf("past the end: %+v, %v", beyond, err)
		}
	})
}

func TestNodesSettleAtOnce(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		players := []Member{c.Account("Ana"), c.Account("Ben"), c.Account("Cyd")}
		var wg sync.WaitGroup
		for i := range 12 {
			wg.Go(func() {
				for seconds := 50; seconds >= 46; seconds-- {
					c.End(c.Nodes[i%2], c.BeginSolo(players[i%3]), SolvedIn(1, seconds+i%3))
				}
			})
		}
		wg.Wait()
		c.Shows(c.Scores(result.AllTime), "Ana 9770", "Ben 9765", "Cyd 9760")
	})
}

func TestAFrozenNodeBlocksNobodyElsesResult(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		if !c.DB.Postgres() {
			t.Skip("SQLite has one node")
		}
		ana, ben, cyd := c.Account("Ana"), c.Account("Ben"), c.Account("Cyd")
		c.Solve(ana, 40)
		stuck := c.BeginSolo(ben)
		stuck.Results = append(stuck.Results, SolvedIn(1, 40))
		c.OK(c.Nodes[1].DB.Transact(t.Context(), func(frozen *gorm.DB) error { // fails if the solve has to wait for the idle timeout
			defer c.Solve(cyd, 40)
			return c.Nodes[1].Results.Settle(frozen, stuck.ID, stuck.Outcome)
		}))
		c.Equal("players with that score", c.Rows("standings WHERE leaderboard = ?", c.Scores(result.AllTime)), 3)
	})
}

func TestLeaderboardsGoOnAfterAMoveToPostgres(t *testing.T) {
	t.Parallel()
	server, file := dbtest.EmptyPostgres(t), dbtest.SQLite(t)
	before := Open(t, file)
	ana, ben := before.Account("Ana"), before.Account("Ben")
	before.RatedMatch(ana, ben)
	today := before.BeginDaily(ben, calendar.Day(before.Now()))
	if _, err := admin.Move(t.Context(), file, server); err != nil {
		t.Fatal(err)
	}

	c := Open(t, server)
	c.Equal("the daily", c.BeginDaily(ben, calendar.Day(c.Now())).ID, today.ID)
	c.End(c.All, today, SolvedIn(1, 30))
	c.Shows(c.Scores(result.AllTime), "Ben 9850", "Ana 9800")
	c.Shows(result.RatingLeaderboard, "Ana 1662", "Ben 1338")
	c.CheckDerived()
}
