package pace_test

import (
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/pace"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
)

// sitting is a solo game that a test plays through its journal.
type sitting struct {
	*Site
	id    string
	game  *game.Game
	batch int
	now   game.Millis
}

// sit begins a game on a new board whose par is 100 s.
func sit(c *Site, m Member) *sitting {
	board, err := c.Games.Boards.Take(c.T.Context(), boards.Kind{Size: 6, Difficulty: engine.Easy})
	c.OK(err)
	board.Par = 100
	return sitAt(c, m, board)
}

func sitAt(c *Site, m Member, board game.Board) *sitting {
	c.Pass(time.Second)
	id, err := c.Games.Create(c.T.Context(), m.Player, play.Draft{Settings: game.Settings{Mode: game.Solo}, Board: board})
	c.OK(err)
	stored, err := c.Games.Journal.Load(c.Reader(), id)
	c.OK(err)
	g, err := game.Replay(stored.Journal)
	c.OK(err)
	g.Open(1, 0)
	return &sitting{Site: c, id: id, game: g, batch: stored.NextBatch}
}

func (s *sitting) do(seconds int, command game.Command) *sitting {
	s.Pass(time.Duration(seconds) * time.Second)
	s.now += game.Millis(seconds * 1000)
	s.OK(s.game.Do(1, command, s.now))
	facts := s.game.Drain()
	s.OK(s.Games.Journal.Append(hub.Batch{
		GameID: s.id, Number: s.batch, Facts: facts, Game: s.game, Outcome: s.game.Outcome(facts), Ended: s.game.Phase == game.Finished,
	}))
	s.batch++
	return s
}

// shade marks the first so many cells of the sea.
func (s *sitting) shade(seconds, cells int) *sitting {
	move := game.Command{Verb: game.Move, N: s.game.Seat(1).Moves + 1}
	for cell, mark := range s.game.Board.Solution {
		if mark == engine.Sea && len(move.Cells) < cells {
			move.Cells, move.Marks = append(move.Cells, cell), append(move.Marks, mark)
		}
	}
	return s.do(seconds, move)
}

func (s *sitting) solve(seconds int) *sitting { return s.shade(seconds, 36) }

func paceOf(c *Site, m Member) pace.Pace {
	own, err := c.Paces.Own(c.T.Context(), &m.Player)
	c.OK(err)
	return own.Pace
}

func TestASolveIsReportedAgainstPar(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Guest("Ana")
		c.Equal("before a solve", paceOf(c, ana), pace.Pace{Rating: 1500})
		first := sit(c, ana).solve(50)
		c.Equal("at twice the speed", paceOf(c, ana), pace.Pace{Rating: 1900, Solves: 1})
		c.Equal("par", c.Report(first.id, ana).Par, 100)
		second := sit(c, ana).solve(100)
		for id, want := range map[string]pace.Change{first.id: {After: new(1900)}, second.id: {Before: new(1900), After: new(1689)}, "none": {}} {
			change, err := c.Paces.Change(t.Context(), &ana.Player, id)
			c.OK(err)
			c.Equal("the change", change, want)
		}
	})
}

func TestWhichGamesCount(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Guest("Ana")
		first := sit(c, ana).solve(100)
		sit(c, ana).do(1, game.Command{Verb: game.Hint}).solve(10)
		sit(c, ana).do(1, game.Command{Verb: game.Pause}).do(1, game.Command{Verb: game.Resume}).solve(10)
		sitAt(c, ana, first.game.Board).solve(10)
		sit(c, ana) // dealt, and never touched
		sit(c, ana).solve(100)
		c.Equal("with a hint, a pause, a board seen before and one untouched", paceOf(c, ana), pace.Pace{Rating: 1500, Solves: 2})

		sit(c, ana).shade(5, 1).do(1, game.Command{Verb: game.GiveUp})
		gaveUp := paceOf(c, ana)
		left := sit(c, ana).shade(5, 1)
		sit(c, ana).solve(100)
		if gaveUp.Rating >= 1500 || gaveUp.Solves != 2 || c.Rows("pace_games WHERE dropped") != 2 {
			t.Errorf("after giving up: %+v, and %d dropped games in all", gaveUp, c.Rows("pace_games WHERE dropped"))
		}
		left.solve(100)
		c.Equal("drops and solves, once the game left open is solved", []int{c.Rows("pace_games WHERE dropped"), paceOf(c, ana).Solves}, []int{1, 4})
	})
}

func TestTheTableFollowsSignInsModeratorsAndBans(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		shows := func(when string, want ...string) {
			table, err := c.Paces.Table(t.Context(), nil, 1)
			c.OK(err)
			got := kit.Map(table.Entries, func(e pace.Entry) string { return fmt.Sprint(e.Rank, " ", e.Name, " ", e.Rating, " ", e.Solves) })
			c.Equal(when, got, append([]string{}, want...))
		}
		guest, ana := c.Guest("Guest"), c.Account("Ana")
		for range 5 {
			sit(c, guest).solve(50)
			sit(c, ana).solve(50)
		}
		shows("with five solves each")
		c.SignIn(c.All, guest, "Ana")
		shows("after the sign-in", "1 Ana 1900 10")
		table, err := c.Paces.Table(t.Context(), &ana.Player, 2)
		c.OK(err)
		c.Equal("her own row on another page", table.You.Rank, 1)
		record, err := c.Results.ComputerRecord(t.Context(), &ana.Player)
		c.OK(err)
		c.Seek(c.All, ana)
		c.Equal("her computer, and tickets of 1700", []int{record.Suggested, c.Rows("queue WHERE rating = 1700")}, []int{4, 1})

		tooFast := sit(c, ana).solve(1)
		shows("while a solve is held")
		c.OK(c.Moderation.ActAsHost(t.Context(), moderation.Hide, moderation.Result, tooFast.id+"/p1"))
		shows("once it is hidden", "1 Ana 1900 10")
		c.Ban(ana)
		shows("after a ban")
		_, err = c.Paces.Profile(t.Context(), nil, ana.ID)
		c.Equal("a stranger is refused her pace", fault.Is(err, fault.NotFound), true)
	})
}

func TestOnlyThePlayerSeesWhereTheirTimeWent(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		puzzle, solution := drawn.Board(`
			5 . .
			. # #
			. # 1`)
		ana := c.Account("Ana")
		s := sitAt(c, ana, game.Board{Puzzle: puzzle, Solution: solution}) // as a release dealt it, with no par
		s.do(9, game.Command{Verb: game.Move, N: 1, Cells: []int{5, 7}, Marks: engine.Marks{engine.Sea, engine.Sea}}).solve(30)
		for range 2 { // the second time from the cache
			profile, err := c.Paces.Profile(t.Context(), &ana.Player, ana.ID)
			c.OK(err)
			c.Equal("losses", profile.Losses, []pace.Loss{{Technique: "sea-bottleneck", Seconds: 30}})
			c.Equal("points and par", []int{len(profile.History), c.Report(s.id, ana).Par}, []int{1, 11})
		}
		public, err := c.Paces.Profile(t.Context(), nil, ana.ID)
		c.OK(err)
		c.Equal("points and losses for a stranger", []int{len(public.History), len(public.Losses)}, []int{1, 0})
	})
}

func TestPaceStartsFromAReleasesResults(t *testing.T) {
	t.Parallel()
	file := dbtest.EmptySQLite(t)
	release, err := os.ReadFile("../../testdata/releases/2/sqlite.db")
	if err := errors.Join(err, os.WriteFile(file, release, 0o600)); err != nil {
		t.Fatal(err)
	}
	c := Open(t, file)
	c.OK(c.Jobs.RunDue(t.Context()))
	want := c.Rows("results WHERE mode IN ('solo', 'daily') AND never_ranked = '' AND review <> 'hidden'")
	solves, err := db.Value[int](c.Reader().Raw("SELECT SUM(solves) FROM paces"))
	if solves != want || want == 0 || err != nil {
		t.Errorf("the paces have %d solves (%v), want %d", solves, err, want)
	}
}
