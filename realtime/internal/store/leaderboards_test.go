package store

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

func TestPeriodsTurnAtMidnightUTC(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.account("Ben")
		c.solve(ana, 20)
		c.pass(4*oneDay + 12*time.Hour - time.Second) // the last second of Sunday
		c.solve(ana, 40)
		c.solve(ben, 30)
		c.shows(c.scores(ranking.Today), "Ben 9850", "Ana 9800")
		c.shows(c.scores(ranking.ThisWeek), "Ana 9900", "Ben 9850")

		c.pass(time.Second)
		c.shows(c.scores(ranking.Today))
		c.solve(ben, 60)
		c.shows(c.scores(ranking.ThisWeek), "Ben 9700")

		c.pass(oneDay)
		c.ok(c.pruneAccounts(t.Context()))
		c.equal("standings left", c.rows("standings"), 4) // two of all time, this week's and yesterday's
		c.shows(c.scores(ranking.ThisWeek), "Ben 9700")
		c.shows(c.scores(ranking.AllTime), "Ana 9900", "Ben 9850")
	})
}

func TestEveryPageAndRankAgreesWithASort(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		type best struct {
			id           string
			millis, turn int
		}
		rng := rand.New(rand.NewPCG(4, 4))
		players := make([]member, 2*ranking.PageSize+7)
		bests := make([]best, len(players))
		for turn := range 2 * len(players) {
			i := turn % len(players)
			if turn == i {
				players[i] = c.account(fmt.Sprint("p", i))
			}
			// Few times, on both sides of each scale's edge and at the lowest score, so that ties span pages.
			millis := 1000*[]int{39, 40, 41, 41, 41, 500, 2500, 2500, 3000}[rng.IntN(9)] + []int{0, 0, 49, 50, 999}[rng.IntN(5)]
			result := solvedIn(1, millis/1000)
			result.Took = game.Millis(millis)
			c.end(c.Store, c.beginSolo(players[i]), result)
			if turn == i || millis < bests[i].millis {
				bests[i] = best{players[i].ID, millis, turn}
			}
		}
		slices.SortFunc(bests, func(a, b best) int { return cmp.Or(a.millis-b.millis, a.turn-b.turn) })

		for i, want := range bests {
			page, err := c.Leaderboard(t.Context(), c.scores(ranking.AllTime), i/ranking.PageSize+1, want.id)
			if err != nil || page.You == nil {
				t.Fatalf("rank %d: %+v, %v", i+1, page, err)
			}
			row := page.Entries[i%ranking.PageSize]
			c.equal("the row", []any{row.Rank, row.PlayerID, int(row.Millis)}, []any{i + 1, want.id, want.millis})
			c.equal("the viewer's own row", *page.You, row)
			c.equal("the paging", page.Paging, ranking.Paging{Page: row.Page(), Pages: 3, Total: len(players)})
		}
		beyond, err := c.Leaderboard(t.Context(), c.scores(ranking.AllTime), ranking.MaxPage, c.guest("Guest").ID)
		if err != nil || len(beyond.Entries) != 0 || beyond.You != nil {
			t.Errorf("past the end: %+v, %v", beyond, err)
		}
	})
}

func TestNodesSettleAtOnce(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		players := []member{c.account("Ana"), c.account("Ben"), c.account("Cyd")}
		var wg sync.WaitGroup
		for i := range 12 {
			wg.Go(func() {
				for seconds := 50; seconds >= 46; seconds-- {
					c.end(c.nodes[i%2], c.beginSolo(players[i%3]), solvedIn(1, seconds+i%3))
				}
			})
		}
		wg.Wait()
		c.shows(c.scores(ranking.AllTime), "Ana 9770", "Ben 9765", "Cyd 9760")
	})
}

func TestAFrozenNodeBlocksNobodyElsesResult(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		if !c.postgres {
			t.Skip("SQLite has one node")
		}
		ana, ben, cyd := c.account("Ana"), c.account("Ben"), c.account("Cyd")
		c.solve(ana, 40)
		stuck := c.beginSolo(ben)
		stuck.Results = append(stuck.Results, solvedIn(1, 40))
		frozen := c.nodes[1].db.Begin()
		c.ok(settle(frozen, stuck.id, stuck.Outcome, c.now()))
		c.solve(cyd, 40)
		c.ok(frozen.Commit().Error) // fails if the solve had to wait for the idle timeout
		c.equal("players with that score", c.rows("standings WHERE leaderboard = ?", c.scores(ranking.AllTime)), 3)
	})
}

func TestLeaderboardsGoOnAfterAMoveToPostgres(t *testing.T) {
	t.Parallel()
	server, file := storetest.Postgres(t), storetest.SQLite(t)
	before := openClub(t, file)
	ana, ben := before.account("Ana"), before.account("Ben")
	before.ratedMatch(ana, ben)
	today := before.beginDaily(ben, daily.Day(before.now()))
	if _, err := Move(t.Context(), file, server); err != nil {
		t.Fatal(err)
	}

	c := openClub(t, server)
	c.equal("the daily", c.beginDaily(ben, daily.Day(c.now())).id, today.id)
	c.end(c.Store, today, solvedIn(1, 30))
	c.shows(c.scores(ranking.AllTime), "Ben 9850", "Ana 9800")
	c.shows(ranking.RatingLeaderboard, "Ana 1662", "Ben 1338")
	c.checkTallies()
}
