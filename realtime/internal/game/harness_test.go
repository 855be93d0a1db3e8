package game

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// The cells of this board count from 0, four to a row.
const solvedBoard = `
	2 . # 2
	# # # .
	# 1 # #`

var (
	sea   = []int{2, 4, 5, 6, 8, 10, 11}
	epoch = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
)

// table drives a game and keeps its journal.
type table struct {
	*Game
	t       *testing.T
	now     Millis
	journal []Fact
}

// newTable checks at the end of the test that the journal, and a checkpoint, replay
// to the live state.
func newTable(t *testing.T, settings Settings, seats int) *table {
	puzzle, solution := drawn.Board(solvedBoard)
	tb := &table{t: t, Game: New(settings, Board{Puzzle: puzzle, Solution: solution}, seats, epoch)}
	t.Cleanup(func() {
		replayed, live := tb.replay(), tb.Game
		for _, s := range append(replayed.seats, live.seats...) {
			s.connected, s.awaySince = false, 0
		}
		if !reflect.DeepEqual(replayed, live) {
			t.Errorf("replayed %+v\nlive     %+v", replayed, live)
		}
		skimmed, err := Skim(live.Checkpoint())
		if got, want := outward(skimmed), outward(live); err != nil || got != want {
			t.Errorf("checkpoint %s (%v)\nlive       %s", got, err, want)
		}
	})
	return tb
}

// outward returns what others can see of a game, but for its live errors.
func outward(g *Game) string {
	why, winner := g.Decision()
	text, _ := json.Marshal([]any{g, g.Seats(), why, winner, g.Elapsed(g.Now)})
	return regexp.MustCompile(`"Errors":(null|\[.*?\])`).ReplaceAllString(string(text), "")
}

func solo(t *testing.T) *table {
	tb := newTable(t, Settings{Mode: Solo}, 1)
	tb.Open(1, 0)
	return tb
}

// race returns a race that has just started, with everyone connected.
func race(t *testing.T, settings Settings, seats int) *table {
	settings.Mode = Race
	tb := newTable(t, settings, seats)
	for seat := 1; seat <= seats; seat++ {
		tb.SetConnected(seat, true, 0)
		tb.must(seat, Command{Verb: Ready})
	}
	tb.wait(countdownLength)
	return tb
}

// replay rebuilds the game from the stored form of its journal.
func (tb *table) replay() *Game {
	tb.t.Helper()
	tb.journal = append(tb.journal, tb.Drain()...)
	text, _ := json.Marshal(tb.journal)
	var stored []Fact
	if err := json.Unmarshal(text, &stored); err != nil {
		tb.t.Fatal(err)
	}
	g, err := Replay(stored)
	if err != nil {
		tb.t.Fatal(err)
	}
	return g
}

// reload is a restart at the given time since the game's creation.
func (tb *table) reload(after time.Duration, outages ...Outage) {
	tb.Game = tb.replay()
	tb.Resume(epoch.Add(after), outages)
	tb.now = tb.Now
}

func (tb *table) wait(d Millis) {
	tb.now += d
	tb.Tick(tb.now)
}

func (tb *table) must(seat int, c Command) {
	tb.t.Helper()
	if err := tb.Do(seat, c, tb.now); err != nil {
		tb.t.Fatalf("seat %d, %+v: %v", seat, c, err)
	}
}

func (tb *table) refuse(seat int, c Command, code string) {
	tb.t.Helper()
	before := len(tb.fresh)
	if err := tb.Do(seat, c, tb.now); codeOf(err) != code || len(tb.fresh) != before {
		tb.t.Errorf("seat %d, %+v: got %v and %d facts, want %s", seat, c, err, len(tb.fresh)-before, code)
	}
}

func codeOf(err error) string {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return string(refusal.Code)
	}
	return ""
}

func stroke(n int, mark engine.Mark, cells ...int) Command {
	c := Command{Verb: Move, N: n, Cells: cells}
	for range cells {
		c.Marks = append(c.Marks, mark)
	}
	return c
}

func (tb *table) mark(seat int, mark engine.Mark, cells ...int) {
	tb.t.Helper()
	tb.must(seat, stroke(tb.Seat(seat).Moves+1, mark, cells...))
}

func (tb *table) equal(what string, got, want any) {
	tb.t.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
