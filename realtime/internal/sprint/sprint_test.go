package sprint_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/sprint"
)

func start(c *Site, m Member, daily bool) sprint.Sprint {
	c.T.Helper()
	s, err := c.Sprints.Start(c.T.Context(), m.Player, daily)
	c.OK(err)
	return s
}

func markFor(c *Site, s sprint.Sprint, verdict sprint.Verdict) sprint.Mark {
	deck := s.ID
	if s.Daily {
		deck = calendar.Day(c.Now())
	}
	answers, err := sprint.Answers(c.Reader(), deck, s.N)
	c.OK(err)
	return answers[verdict]
}

// answer gives marks of some verdicts, and returns how the run then stands.
func answer(c *Site, node *features.All, m Member, s sprint.Sprint, verdicts ...sprint.Verdict) sprint.Sprint {
	c.T.Helper()
	for _, verdict := range verdicts {
		marked, err := node.Sprints.Mark(c.T.Context(), &m.Player, s.ID, markFor(c, s, verdict))
		c.OK(err)
		c.Equal("the verdict", marked.Verdict, verdict)
		if marked.Position != nil {
			c.Equal("the position that was sent ahead", *marked.Position, s.Upcoming[0])
		}
		s = marked.Sprint
	}
	return s
}

func rights(n int) []sprint.Verdict { return slices.Repeat([]sprint.Verdict{sprint.Right}, n) }

func TestTheServerKeepsTimeAndScore(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ctx := c.Guest("Ana"), t.Context()
		first := start(c, ana, false)
		c.Pass(20 * time.Second)
		s := answer(c, c.All, ana, first, rights(5)...)
		c.Equal("five in a row", []int64{int64(s.Score), s.Millis}, []int64{5, 165_000})
		s = answer(c, c.Nodes[1], ana, s, sprint.Wrong, sprint.Unproved)
		c.Equal("two misses, on another node", []int64{int64(s.Score), int64(s.Streak), s.Millis}, []int64{5, 0, 140_000})

		again, err := c.Sprints.Mark(ctx, &ana.Player, s.ID, markFor(c, first, sprint.Wrong))
		c.OK(err)
		c.Equal("a repeated number", again, sprint.Marked{Right: true, Verdict: sprint.Right, Sprint: s})
		clue := slices.IndexFunc(s.Position.Clues, func(clue int) bool { return clue != 0 })
		for code, m := range map[fault.Code]sprint.Mark{
			fault.OutOfOrder: {N: s.N + 1, Mark: engine.Sea}, fault.BadCell: {N: s.N, Cell: 64, Mark: engine.Sea},
			fault.ClueCell: {N: s.N, Cell: clue, Mark: engine.Sea}, fault.BadRequest: {N: s.N},
		} {
			_, err := c.Sprints.Mark(ctx, &ana.Player, s.ID, m)
			c.Equal(string(code), fault.Is(err, code), true)
		}
		_, err = c.Sprints.Mark(ctx, new(c.Guest("Ben").Player), s.ID, markFor(c, s, sprint.Right))
		c.Equal("another player is refused", fault.Is(err, fault.NotFound), true)
		_, err = c.Sprints.Review(ctx, &ana.Player, s.ID)
		c.Equal("no review yet", fault.Is(err, fault.StillPlaying), true)
		now, err := c.Sprints.Get(ctx, &ana.Player, s.ID)
		c.OK(err)
		c.Equal("after the refusals", now, s)

		c.Pass(140 * time.Second)
		_, err = c.Sprints.Mark(ctx, &ana.Player, s.ID, markFor(c, s, sprint.Right))
		c.Equal("too late", fault.Is(err, fault.GameOver), true)
		review, err := c.Sprints.Review(ctx, &ana.Player, s.ID)
		c.OK(err)
		c.Equal("misses", kit.Map(review.Misses, func(m sprint.Miss) string { return fmt.Sprint(m.N, m.Verdict, m.Step.Technique.Difficulty()) }), []string{"6wrongeasy", "7unprovedeasy"})
		c.Equal("bests", review.Bests, sprint.Bests{Today: 5, AllTime: 5})

		c.Pass(9 * Day)
		c.Prune()
		c.Equal("runs, marks, positions and bests", []int{c.Rows("sprints"), c.Rows("sprint_marks"), c.Rows("sprint_positions"), c.Rows("sprint_bests")}, []int{0, 0, 0, 1})
	})
}

func TestTheSharedSprintIsOneTryAtTheSamePositions(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, guest := c.Account("Ana"), c.Guest("Guest")
		hers := start(c, ana, true)
		theirs, err := c.Nodes[1].Sprints.Start(t.Context(), guest.Player, true)
		c.OK(err)
		c.Equal("the positions", theirs.Upcoming, hers.Upcoming)
		answer(c, c.All, ana, hers, rights(1)...)
		answer(c, c.Nodes[1], guest, theirs, rights(3)...)
		answer(c, c.All, guest, start(c, guest, false), rights(2)...)
		c.Equal("asking again", start(c, ana, true).ID, hers.ID)
		c.Equal("boards dealt twice", c.Rows("(SELECT board FROM sprint_positions GROUP BY board HAVING COUNT(*) > 1) twice"), 0)

		scores := func() (scores []int) {
			o, err := c.Sprints.Overview(t.Context(), nil)
			c.OK(err)
			for _, table := range o.Tables {
				scores = append(scores, kit.Map(table.Rows, func(r sprint.Row) int { return r.Score })...)
			}
			return scores
		}
		c.Equal("the tables, without the guest", scores(), []int{1})
		c.SignIn(c.All, guest, "Ana")
		c.Equal("the tables, without the second try", scores(), []int{1, 2, 2})
		c.Ban(ana)
		c.Equal("the tables after a ban", len(scores()), 0)
	})
}

func TestAClassSprintsAtOnceWithNoBoardTwiceInARun(t *testing.T) {
	t.Parallel()
	c := Open(t, dbtest.SQLite(t))
	var class sync.WaitGroup
	for i := range 40 {
		pupil := c.Guest("Pupil")
		class.Go(func() {
			c.Equal("the score", answer(c, c.All, pupil, start(c, pupil, i%2 == 0), rights(7)...).Score, 7)
		})
	}
	class.Wait()
	c.Equal("repeats", c.Rows("(SELECT 1 FROM sprint_positions GROUP BY deck, board HAVING COUNT(*) > 1) twice"), 0)
}
