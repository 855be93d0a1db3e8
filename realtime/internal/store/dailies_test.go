package store

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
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

// open shows a game's clues now.
func (c *club) open(g *table) {
	c.t.Helper()
	stored, err := c.LoadGame(c.t.Context(), g.id)
	c.ok(err)
	since := game.Millis(c.now().UnixMilli() - stored.Journal[0].Wall)
	c.ok(c.Append(hub.Batch{GameID: g.id, Number: stored.NextBatch, Facts: []game.Fact{{Kind: game.Started, At: since}}}))
	g.StartedAt = c.now()
}

// Each story is a list of steps by the guest (g) and the account (a): begin, open,
// hint, solve and quit. The guest signs in at "|", or else at the end. Then both solve
// whatever they have not ended, the guest first.
func TestASignInKeepsRankedResultsAndStreaksAndGivesNoSecondTry(t *testing.T) {
	stories := map[string]struct{ attempt, ranked string }{
		"gb go ab ao as":      {"a", "a"}, // ranked already
		"gb go gs ab ao as":   {"a", "a"},
		"gb go gs ab ao":      {"g", "g"},
		"gb go ab ao":         {"g", "g"},
		"gb go gs ab ao aq":   {"g", "g"},
		"gb go gs ab ao ah":   {"g", "g"},
		"gb go gq ab ao":      {"g", ""},
		"gb ab ao as":         {"a", "a"},
		"gb ab ao | as":       {"a", "a"}, // the guest has seen nothing
		"gb ab ao aq go gs":   {"a", ""},
		"ab gb go gs":         {"g", "g"},
		"ab ao as gb go gs":   {"a", "a"},
		"ab ao gb go gs":      {"a", ""}, // from here on, one game has shown the other's answer
		"ab ao gb go gq":      {"a", ""},
		"ab ao gb | go gq":    {"a", ""},
		"gb go ab ao aq":      {"g", ""},
		"gb go ab ao | aq":    {"g", ""},
		"gb go ab ao ah gs":   {"g", ""},
		"gb go ab ao | ah":    {"g", ""},
		"ab ao gb go gh | as": {"a", ""},
	}
	inClub(t, func(t *testing.T, c *club) {
		for story, want := range stories {
			c.pass(oneDay)
			today := daily.Day(c.now())
			players := map[byte]member{'a': c.account(story), 'g': c.guest("Guest")}
			seconds := map[byte]int{'a': 100, 'g': 200}
			games := map[byte]*table{}
			var merged member
			steps := strings.Fields(story)
			if !slices.Contains(steps, "|") {
				steps = append(steps, "|")
			}
			for _, step := range steps {
				c.pass(time.Second)
				if step == "|" {
					merged = c.signIn(c.Store, players['g'], story)
					continue
				}
				switch who := step[0]; step[1] {
				case 'b':
					games[who] = c.beginDaily(players[who], today)
				case 'o':
					c.open(games[who])
				case 'h':
					c.ok(c.noteHint(c.db, games[who].id, games[who].Board.Fingerprint()))
				case 's':
					c.end(c.Store, games[who], solvedIn(1, seconds[who]))
				case 'q':
					c.end(c.Store, games[who], game.Result{Seat: 1, State: game.StateGaveUp})
				}
			}
			if strings.Contains(story, "s") {
				c.streakIs(merged, 1, 1)
			}
			for _, who := range []byte("ga") {
				c.end(c.Store, games[who], solvedIn(1, seconds[who])) // changes nothing in a game that has ended
			}

			var rows []string
			if want.ranked != "" {
				rows = []string{fmt.Sprintf("%s %d", story, solvedIn(1, seconds[want.ranked[0]]).Score)}
			}
			c.shows(ranking.DailyLeaderboard(today, 8), rows...)
			c.equal(story+": ranked results", c.rows("results WHERE player_id = ? AND flaw = ''", merged.ID), len(rows))
			c.equal(story+": the game on asking again", c.beginDaily(merged, today).id, games[want.attempt[0]].id)
		}
	})
}

func TestADailyThatEndedUnopenedCanBeStartedAgain(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		day := daily.Day(c.now())
		for _, opened := range []bool{false, true} {
			ana := c.guest("Ana")
			first := c.beginDaily(ana, day)
			batch := hub.Batch{GameID: first.id, Number: 1, Facts: []game.Fact{{Kind: game.Abandoned}}, Ended: true}
			if opened {
				c.open(first)
				c.end(c.Store, first, game.Result{Seat: 1, State: game.StateLeft})
				batch.Number++
			}
			c.ok(c.Append(batch))
			begun, _, err := c.Attempts(t.Context(), ana.ID, day, day)
			c.ok(err)
			c.equal("listed as begun", len(begun) == 1, opened)
			second := c.beginDaily(ana, day)
			c.equal("the same game again", second.id == first.id, opened)
			c.equal("the game on asking a third time", c.beginDaily(ana, day).id, second.id)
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

func TestAGuestCanSignInToAnAccountThatHasSeenTheSameGame(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		moderator, guest := c.account("Mod"), c.guest("Guest")
		for _, p := range []member{moderator, guest} {
			c.ok(c.NoteSeen(t.Context(), p.ID, "game", "board"))
		}
		c.signIn(c.Store, guest, "Mod")
		c.equal("boards seen", c.rows("seen_boards WHERE player_id = ?", moderator.ID), 1)
	})
}
