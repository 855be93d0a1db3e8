package set_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/set"
)

const (
	small = "2 . . 2\n. . . .\n. 1 . ."
	link  = "https://puzz.link/p?nurikabe/6/6/4q4g2h2n1h5l"
)

func create(c *Site, owner Member, r set.CreateRequest) set.Created {
	c.T.Helper()
	r.Title = "Set"
	draft, err := c.Sets.Draft(c.T.Context(), &owner.Player, r, func() error { return nil })
	if err != nil {
		c.T.Fatal(err)
	}
	made, err := c.Sets.Create(c.T.Context(), owner.Player, draft)
	c.OK(err)
	return made
}

func start(c *Site, m Member, id string, number int) (string, error) {
	started, err := c.Sets.Start(c.T.Context(), &m.Player, id, number, func(set.Set) (player.Player, error) { return m.Player, nil })
	return started.Game, err
}

// play opens a puzzle, and waits for each of some seconds before it shades one more cell of the sea.
// It then shades the rest at once, which solves it unless its time is up.
func play(c *Site, m Member, id string, number int, pauses ...int) {
	c.T.Helper()
	gameID, err := start(c, m, id, number)
	if err != nil {
		c.T.Fatal(err)
	}
	g, now := c.Load(gameID), game.Millis(0)
	var sea []int
	for cell, mark := range g.Board.Solution {
		if mark == engine.Sea {
			sea = append(sea, cell)
		}
	}
	g.Open(1, now)
	for i, seconds := range pauses {
		cells := sea[i : i+1]
		if i == len(pauses)-1 {
			cells = sea[i:]
		}
		now += game.Millis(seconds * 1000)
		g.Tick(now)
		_ = g.Do(1, game.Command{Verb: game.Move, N: i + 1, Cells: cells, Marks: slices.Repeat(engine.Marks{engine.Sea}, len(cells))}, now)
	}
	c.Pass(time.Duration(now) * time.Millisecond)
	facts := g.Drain()
	c.OK(c.Games.Journal.Append(hub.Batch{GameID: gameID, Number: 1, Game: g, Facts: facts, Outcome: g.Outcome(facts), Ended: true}))
}

func standings(c *Site, reader Member, id string) []string {
	c.T.Helper()
	table, err := c.Sets.Standings(c.T.Context(), &reader.Player, id)
	c.OK(err)
	return kit.Map(table.Rows, func(r set.Standing) string { return fmt.Sprint(r.Rank, " ", r.Name, " ", r.Points, " ", r.Seconds) })
}

func TestAContestKeepsItsTimesAndIsScoredOnceWithNobodyLooking(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		teacher, ana, ben, cy := c.Account("Teacher"), c.Account("Ana"), c.Account("Ben"), c.Account("Cy")
		id := create(c, teacher, set.CreateRequest{
			Club: c.Club(teacher, ana, ben, cy), Puzzles: []string{small, link}, Points: []int{1, 3},
			Terms: set.Terms{Opens: new(c.Now().Add(time.Hour)), Closes: new(c.Now().Add(Day)), Seconds: 100},
		}).ID
		refusal := func(m Member, number int) string {
			_, err := start(c, m, id, number)
			return cmp.Or(fault.From(err), &fault.Error{}).Reason
		}
		c.Equal("before it opens", refusal(ana, 1), "early")
		play(c, teacher, id, 2, 1)
		c.Pass(time.Hour)

		play(c, ana, id, 1, 70)
		play(c, ana, id, 2, 31) // a second past her total time
		play(c, ben, id, 2, 90)
		c.Pass(10 * time.Second)
		c.Equal("after the total time", refusal(ben, 1), "time")
		c.Equal("standings", standings(c, cy, id), []string{"1 Ben 3 90", "2 Ana 1 70"})

		c.Pass(Day)
		c.Equal("after the close", refusal(cy, 1), "closed")
		c.Equal("points before the job", c.Rows("club_points"), 0)
		for _, node := range c.Nodes { // the second does it again, as it would after a kill
			c.OK(node.Jobs.RunDue(t.Context()))
			c.Equal("points", c.Rows("club_points WHERE contests = CASE player_id WHEN ? THEN 15 WHEN ? THEN 9 END", ben.ID, ana.ID), 2)
			c.OK(jobs.Schedule(c.Writer(), "close contest", id, c.Now()))
		}
		_, err := c.Sets.Change(t.Context(), &teacher.Player, id, set.Change{Points: []int{5, 1}})
		c.Equal("new points after the close", fault.From(err).Code, fault.NotOpen)
	})
}

func TestASignInLeavesTheAttemptThatWasBegunFirst(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		owner, ana, guest := c.Guest("Owner"), c.Account("Ana"), c.Guest("Guest")
		id := create(c, owner, set.CreateRequest{Puzzles: []string{small, link}, Terms: set.Terms{Closes: new(c.Now().Add(Day))}}).ID
		play(c, guest, id, 1, 60)
		play(c, ana, id, 1, 5)
		play(c, ana, id, 2, 100)
		play(c, guest, id, 2, 7)
		c.SignIn(c.All, guest, "Ana")
		c.Equal("standings", standings(c, owner, id), []string{"1 Ana 2 160"})

		c.Pass(40 * Day)
		c.Prune()
		c.Equal("sets of an idle guest", c.Rows("sets"), 1)
		c.Delete(owner)
		c.Equal("rows after the owner's deletion", c.Rows("sets")+c.Rows("set_puzzles")+c.Rows("set_attempts"), 0)
	})
}

func TestAReportNamesWhereAndOnWhatEachSolverStalled(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		teacher, quick, slow, idle := c.Account("Teacher"), c.Account("Quick"), c.Account("Slow"), c.Account("Idle")
		id := create(c, teacher, set.CreateRequest{Club: c.Club(teacher, idle, slow, quick), Puzzles: []string{link}}).ID
		play(c, quick, id, 1, 25, 2, 3) // reading the board is no stall
		play(c, slow, id, 1, 2, 48)
		c.OK(c.Jobs.RunDue(t.Context()))
		report, err := c.Sets.Report(t.Context(), &teacher.Player, id)
		c.OK(err)

		puzzle, marks, stalled := report.Puzzles[0], make(engine.Marks, 36), make([]int, 36)
		marks[4] = engine.Sea
		step, _, err := solver.Next(t.Context(), puzzle.Puzzle, marks)
		c.OK(err)
		for _, cell := range step.Cells {
			stalled[cell] = 1
		}
		c.Equal("the map", puzzle.Stalled, stalled)
		c.Equal("started, solved and the median", []int{puzzle.Started, puzzle.Solved, puzzle.Median}, []int{2, 2, 40})
		c.Equal("solvers", kit.Map(report.Solvers, func(s set.SolverReport) string { return s.Name + " " + string(s.Lacks) }),
			[]string{"Quick ", "Slow " + string(step.Technique), "Idle "})
	})
}

func TestAPastedListLosesOnlyItsBadPuzzles(t *testing.T) {
	t.Parallel()
	c := Open(t, dbtest.SQLite(t))
	owner := c.Guest("Owner")
	for text, want := range map[string]string{
		small:                                         "1 []",
		"Try this: " + link + " tonight!":             "1 []",
		link + "\nGood luck!":                         "1 [2]",
		link + "\r\n\r\n# two\r\n" + link:             "2 []",
		link + "\n" + link[:30] + "\n" + link:         "2 [2]",
		small + "\n\n" + small + "\n \n" + small:      "3 []",
		"One\n" + small + "\n\nTwo\n" + small:         "2 []",
		small + "\n\n2 . .\n. .\n\n" + small:          "2 [2]",
		small + "\n\n2 . .\n. . .\n. . 2\n\n" + small: "2 [2]",
		small + "\n\n" + link:                         "2 []",
	} {
		made := create(c, owner, set.CreateRequest{Puzzles: []string{text}})
		c.Equal(text, fmt.Sprint(made.Puzzles, kit.Map(made.LeftOut, func(r set.Rejection) int { return r.Number })), want)
	}
}
