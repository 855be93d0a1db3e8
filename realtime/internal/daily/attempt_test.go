package daily_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func TestTwoNodesMakeOneDaily(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, today := c.Guest("Ana"), calendar.Day(c.Now())
		var boards [2]game.Board
		var games [2]string
		var wg sync.WaitGroup
		for i, node := range c.Nodes {
			wg.Go(func() {
				draft, err := node.Games.Draft(t.Context(), nil, play.GameRequest{Mode: game.Daily, Day: today})
				c.OK(err)
				games[i], err = node.Games.Create(t.Context(), ana.Player, draft)
				c.OK(err)
				boards[i] = draft.Board
			})
		}
		wg.Wait()
		c.Equal("the boards", boards[0], boards[1])
		c.Equal("the games", games[0], games[1])
		c.Equal("stored boards and games", []int{c.Rows("dailies"), c.Rows("games")}, []int{1, 1})
	})
}

// open shows a game's clues now.
func open(c *Site, g *Table) {
	c.T.Helper()
	stored, err := c.Games.Journal.Load(c.Reader(), g.ID)
	c.OK(err)
	since := game.Millis(c.Now().UnixMilli() - stored.Journal[0].Wall)
	c.OK(c.Games.Journal.Append(hub.Batch{GameID: g.ID, Number: stored.NextBatch, Facts: []game.Fact{{Kind: game.Started, At: since}}}))
	g.StartedAt = c.Now()
}

// hint gives a game's player a hint.
func hint(c *Site, g *Table) {
	c.T.Helper()
	stored, err := c.Games.Journal.Load(c.Reader(), g.ID)
	c.OK(err)
	c.OK(c.Games.Journal.Append(hub.Batch{GameID: g.ID, Number: stored.NextBatch, Game: c.Load(g.ID), Hinted: true, Facts: []game.Fact{{Kind: game.Hinted, Seat: 1}}}))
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
	OnSite(t, func(t *testing.T, c *Site) {
		for story, want := range stories {
			c.Pass(Day)
			today := calendar.Day(c.Now())
			players := map[byte]Member{'a': c.Account(story), 'g': c.Guest("Guest")}
			seconds := map[byte]int{'a': 100, 'g': 200}
			games := map[byte]*Table{}
			var merged Member
			steps := strings.Fields(story)
			if !slices.Contains(steps, "|") {
				steps = append(steps, "|")
			}
			for _, step := range steps {
				c.Pass(time.Second)
				if step == "|" {
					merged = c.SignIn(c.All, players['g'], story)
					continue
				}
				switch who := step[0]; step[1] {
				case 'b':
					games[who] = c.BeginDaily(players[who], today)
				case 'o':
					open(c, games[who])
				case 'h':
					hint(c, games[who])
				case 's':
					c.End(c.All, games[who], SolvedIn(1, seconds[who]))
				case 'q':
					c.End(c.All, games[who], game.Result{Seat: 1, State: game.StateGaveUp})
				}
			}
			if strings.Contains(story, "s") {
				streakIs(c, merged, 1, 1)
			}
			for _, who := range []byte("ga") {
				c.End(c.All, games[who], SolvedIn(1, seconds[who])) // changes nothing in a game that has ended
			}

			var rows []string
			if want.ranked != "" {
				rows = []string{fmt.Sprintf("%s %d", story, SolvedIn(1, seconds[want.ranked[0]]).Score)}
			}
			c.Shows(result.DailyLeaderboard(today, 8), rows...)
			c.Equal(story+": ranked results", c.Rows("results WHERE player_id = ? AND never_ranked = ''", merged.ID), len(rows))
			c.Equal(story+": the game on asking again", c.BeginDaily(merged, today).ID, games[want.attempt[0]].ID)
		}
	})
}

func TestADailyThatEndedUnopenedCanBeStartedAgain(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		day := calendar.Day(c.Now())
		for _, opened := range []bool{false, true} {
			ana := c.Guest("Ana")
			first := c.BeginDaily(ana, day)
			batch := hub.Batch{GameID: first.ID, Number: 1, Game: c.Load(first.ID), Facts: []game.Fact{{Kind: game.Abandoned}}, Ended: true}
			if opened {
				open(c, first)
				c.End(c.All, first, game.Result{Seat: 1, State: game.StateLeft})
				batch.Number++
			}
			c.OK(c.Games.Journal.Append(batch))
			begun, err := c.Dailies.Daily(t.Context(), &ana.Player, day, c.Now().UTC())
			c.OK(err)
			c.Equal("listed as begun", strings.Contains(fmt.Sprint(begun), first.ID), opened)
			second := c.BeginDaily(ana, day)
			c.Equal("the same game again", second.ID == first.ID, opened)
			c.Equal("the game on asking a third time", c.BeginDaily(ana, day).ID, second.ID)
		}
	})
}

func TestASolveAcrossMidnightCountsForItsDay(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		c.Pass(12*time.Hour - time.Second)
		day := calendar.Day(c.Now())
		g := c.BeginDaily(ana, day)
		c.Pass(time.Minute)
		c.Equal("the game after midnight", c.BeginDaily(ana, day).ID, g.ID)
		v := c.Report(c.End(c.All, g, SolvedIn(1, 60)), ana)
		c.Equal("its rank", []any{v.Rank, v.Leaderboard}, []any{1, "daily"})

		late := c.End(c.All, c.BeginDaily(ben, day), SolvedIn(1, 30))
		c.Equal("a start after midnight", c.Report(late, ben).Unranked, unranked.Archive)
		c.Shows(result.DailyLeaderboard(day, 8), "Ana 9700")
		c.Shows(result.DailyLeaderboard(calendar.Day(c.Now()), 8))
		streakIs(c, ana, 1, 1)
		streakIs(c, ben, 0, 0)
	})
}

func streakIs(c *Site, p Member, current, longest int) {
	c.T.Helper()
	streak, err := c.Results.Streak(c.T.Context(), p.ID)
	c.OK(err)
	c.Equal("the streak", streak, result.Streak{Current: current, Longest: longest})
}

func TestStreaks(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Guest("Ana")
		hinted := SolvedIn(1, 60)
		hinted.Assisted = true
		for _, day := range []struct {
			result           game.Result
			current, longest int
		}{
			{SolvedIn(1, 60), 1, 1},
			{hinted, 2, 2},
			{game.Result{Seat: 1, State: game.StateGaveUp}, 2, 2}, // another size can still save it
			{SolvedIn(1, 60), 1, 2},
		} {
			c.Pass(Day)
			g := c.BeginDaily(ana, calendar.Day(c.Now()))
			c.End(c.All, g, day.result)
			streakIs(c, ana, day.current, day.longest)
		}
		c.Pass(Day)
		streakIs(c, ana, 1, 2)
		c.Pass(Day)
		streakIs(c, ana, 0, 2)
	})
}

func TestAGuestCanSignInToAnAccountThatHasSeenTheSameGame(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		moderator, guest := c.Account("Mod"), c.Guest("Guest")
		for _, p := range []Member{moderator, guest} {
			c.OK(c.Results.NoteSeen(c.Writer(), p.ID, "game", "board"))
		}
		c.SignIn(c.All, guest, "Mod")
		c.Equal("boards seen", c.Rows("seen_boards WHERE player_id = ?", moderator.ID), 1)
	})
}
