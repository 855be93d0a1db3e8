package simulation

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/set"
)

func TestNoStormRepeatsAnAttemptOrAContestsPoints(t *testing.T) {
	for seed := range (*seeds + 2) / 3 { // a contest lasts several storms
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { newWorld(t, seed).runContestStorm() })
		})
	}
}

const (
	contestPuzzles = 3
	contestOpens   = 10 * time.Second
	contestCloses  = 50 * time.Second
)

// homework is a club's contest, with the games that anyone was told are attempts in it.
type homework struct {
	*world
	club, id      string
	opens, closes time.Time

	mu    sync.Mutex
	games map[string]map[int]string // by player, and then by puzzle
}

func (w *world) newHomework(pupils []player.Player) *homework {
	t, ctx, teacher := w.t, w.t.Context(), w.account("Teacher")
	class, err := w.site.Clubs.Create(ctx, teacher, "Class")
	invited, readErr := w.site.Clubs.Invited(ctx, class.Invite)
	if err := errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	h := &homework{world: w, club: class.ID, opens: time.Now().Add(contestOpens), closes: time.Now().Add(contestCloses), games: map[string]map[int]string{}}
	for _, pupil := range pupils {
		if _, err := w.site.Clubs.Join(ctx, pupil, invited); err != nil {
			t.Fatal(err)
		}
		h.games[pupil.ID] = map[int]string{}
	}
	draft, err := w.site.Sets.Draft(ctx, &teacher, set.CreateRequest{
		Title: "Homework", Club: class.ID, Puzzles: slices.Repeat([]string{format.URL(puzzle)}, contestPuzzles), Terms: set.Terms{Opens: &h.opens, Closes: &h.closes},
	}, func() error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	made, err := w.site.Sets.Create(ctx, teacher, draft)
	if err != nil {
		t.Fatal(err)
	}
	h.id = made.ID
	return h
}

// runContestStorm has nobody look at the contest after its close: only the jobs of whichever nodes are alive end it.
func (w *world) runContestStorm() {
	pupils := make([]player.Player, 5)
	for i := range pupils {
		pupils[i] = w.account(fmt.Sprint(i))
	}
	h := w.newHomework(pupils)
	stormEnds := h.closes.Add(20 * time.Second)
	until := func(end time.Time, step func(*node)) {
		for ; time.Now().Before(end); time.Sleep(w.upTo(2 * time.Second)) {
			step(w.liveNode())
		}
	}
	w.stormy.Store(true)
	var people sync.WaitGroup
	for i, pupil := range pupils {
		for range 2 { // each has two devices
			people.Go(func() { until(h.closes.Add(5*time.Second), func(n *node) { h.attempt(n, pupil, i) }) })
		}
	}
	for range 2 {
		people.Go(func() {
			until(stormEnds, func(n *node) {
				if n.reachable() {
					_ = n.site.Jobs.RunDue(n.alive) // a job that fails falls due again
				}
			})
		})
	}
	people.Go(func() {
		until(stormEnds, func(n *node) {
			time.Sleep(w.upTo(10 * time.Second))
			n.crash()
		})
	})
	people.Wait()
	w.stormy.Store(false)
	until(time.Now().Add(time.Minute), func(n *node) { _ = n.site.Jobs.RunDue(n.alive) })
	h.audit(pupils)
}

// attempt starts any puzzle. A pupil solves only those up to their own number, and leaves the rest for the close to end.
func (h *homework) attempt(n *node, pupil player.Player, solves int) {
	ctx, number := h.t.Context(), 1+h.intN(contestPuzzles)
	if !n.reachable() {
		return
	}
	started, err := n.site.Sets.Start(ctx, &pupil, h.id, number, func(set.Set) (player.Player, error) { return pupil, nil })
	if err != nil {
		return
	}
	if h.strikes("start of unknown outcome", 12) {
		n.crash()
		return
	}
	h.mu.Lock()
	if known := h.games[pupil.ID][number]; known != "" && known != started.Game {
		h.t.Errorf("%s has both %s and %s at puzzle %d", pupil.Name, known, started.Game, number)
	}
	h.games[pupil.ID][number] = started.Game
	h.mu.Unlock()
	viewer, _ := n.site.Games.Viewer(ctx, &pupil, started.Game)
	l := n.connect(started.Game, viewer)
	defer l.session.Close()
	if time.Sleep(h.upTo(6 * time.Second)); number <= solves {
		l.session.Send(winningMove(1))
	}
	time.Sleep(time.Second)
}

// audit works the standings and the season out again from the journals.
func (h *homework) audit(pupils []player.Player) {
	t, solved, total := h.t, map[string]int{}, 0
	for _, pupil := range pupils {
		for _, id := range h.games[pupil.ID] {
			g, _ := h.replay(id)
			if g.Phase != game.Finished {
				t.Errorf("%s is still %s", id, g.Phase)
			}
			if seat := g.Seat(1); seat.State == game.StateSolved && !g.Wall(g.EndAt).After(h.closes) {
				solved[pupil.Name]++
				total++
			}
		}
	}
	outside, err := db.Value[int](h.db.Read(t.Context()).Raw(`SELECT COUNT(*) FROM games WHERE created_at NOT BETWEEN ? AND ? OR ended_at IS NULL`,
		h.opens.UnixMilli(), h.closes.UnixMilli()))
	standings, standingsErr := h.site.Sets.Standings(t.Context(), &pupils[0], h.id)
	season, seasonErr := h.site.Clubs.Season(t.Context(), &pupils[0], h.club, h.closes.UTC().Format("2006-01"))
	if err := errors.Join(err, standingsErr, seasonErr); err != nil || outside > 0 || total == 0 {
		t.Fatalf("%d games began outside the window or never ended, and %d were solved (%v)", outside, total, err)
	}
	want, got := map[string]int{}, map[string]int{}
	for _, row := range standings.Rows {
		if row.Solved != solved[row.Name] {
			t.Errorf("the standings have %+v, and the journals give %v", row, solved)
		}
		if row.Solved > 0 {
			want[row.Name] = []int{0, 15, 9, 6, 3, 3}[row.Rank]
		}
	}
	for _, row := range season.Rows {
		got[row.Name] = row.Points
	}
	if !maps.Equal(got, want) {
		t.Errorf("the season has %v, and the standings give %v", got, want)
	}
}
