package store

import (
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func TestTwoNodesMakeOneDaily(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, today := c.guest("Ana"), daily.Day(c.now())
		var boards [2]game.Board
		var games [2]string
		var wg, bothMaking sync.WaitGroup
		bothMaking.Add(2)
		for i, node := range c.nodes {
			wg.Go(func() {
				games[i] = c.startDaily(c.app(node, func() (game.Board, error) {
					bothMaking.Done()
					bothMaking.Wait()
					return c.newBoard()
				}), ana, today)
				stored, err := node.LoadGame(t.Context(), games[i])
				c.ok(err)
				boards[i] = *stored.Journal[0].Board
			})
		}
		wg.Wait()
		c.equal("the boards", boards[0], boards[1])
		c.equal("the games", games[0], games[1])
		c.equal("stored boards and games", []int{c.rows("dailies"), c.rows("games")}, []int{1, 1})
	})
}

func TestTheEarlierAttemptCountsAfterSigningIn(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		for _, guestFirst := range []bool{true, false} {
			// Which of the two attempts have ended by the sign-in. The later ends first.
			for _, ended := range [][2]bool{{true, true}, {true, false}, {false, true}, {false, false}} {
				c.pass(oneDay)
				today := daily.Day(c.now())
				ana, guest := c.account("Ana"), c.guest("Guest")
				order := []member{ana, guest}
				if guestFirst {
					order = []member{guest, ana}
				}
				var games [2]*table
				for i, p := range order {
					games[i] = c.beginDaily(p, today)
					c.pass(time.Minute)
				}
				finish := func(before bool) {
					for _, i := range []int{1, 0} {
						if ended[i] == before {
							c.end(c.Store, games[i], solvedIn(1, 200-100*i))
						}
					}
				}
				finish(true)
				c.signIn(c.Store, guest, "Ana")
				finish(false)

				c.shows(ranking.DailyLeaderboard(today, 8), "Ana 9000")
				c.shows(c.scores(ranking.Today), "Ana 9000")
				c.equal("the later attempt", c.report(games[1].id, ana).NeverRanked, unranked.Seen)
				c.equal("the game on asking again", c.beginDaily(ana, today).id, games[0].id)
			}
		}
	})
}

func TestASolveAcrossMidnightCountsForItsDay(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.account("Ben")
		c.pass(12*time.Hour - time.Second)
		day := daily.Day(c.now())
		g := c.beginDaily(ana, day)
		c.pass(time.Minute)
		c.equal("the game after midnight", c.beginDaily(ana, day).id, g.id)
		v := c.report(c.end(c.Store, g, solvedIn(1, 60)), ana)
		c.equal("its rank", []any{v.Rank, v.Period}, []any{1, ranking.Period("")})

		late := c.end(c.Store, c.beginDaily(ben, day), solvedIn(1, 30))
		c.equal("a start after midnight", c.report(late, ben).NeverRanked, unranked.Archive)
		c.shows(ranking.DailyLeaderboard(day, 8), "Ana 9700")
		c.shows(ranking.DailyLeaderboard(daily.Day(c.now()), 8))
		c.streakIs(ana, 1, 1)
		c.streakIs(ben, 0, 0)
	})
}

func (c *club) streakIs(p member, current, longest int) {
	c.t.Helper()
	days, err := c.StreakDays(c.t.Context(), p.ID)
	c.ok(err)
	c.equal("the streak", daily.StreakOf(days, c.now()), daily.Streak{Current: current, Longest: longest})
}

func TestStreaks(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana := c.guest("Ana")
		hinted := solvedIn(1, 60)
		hinted.Assisted = true
		for _, day := range []struct {
			result           game.Result
			current, longest int
		}{
			{solvedIn(1, 60), 1, 1},
			{hinted, 2, 2},
			{game.Result{Seat: 1, State: game.StateGaveUp}, 2, 2}, // another size can still save it
			{solvedIn(1, 60), 1, 2},
		} {
			c.pass(oneDay)
			cleared := func() bool {
				cleared, err := c.FinishedDaily(t.Context(), ana.ID, daily.Day(c.now()), 8)
				c.ok(err)
				return cleared
			}
			g := c.beginDaily(ana, daily.Day(c.now()))
			c.equal("cleared while playing", cleared(), false)
			c.end(c.Store, g, day.result)
			c.equal("cleared afterwards", cleared(), true)
			c.streakIs(ana, day.current, day.longest)
		}
		c.pass(oneDay)
		c.streakIs(ana, 1, 2)
		c.pass(oneDay)
		c.streakIs(ana, 0, 2)
	})
}
