package game

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

func (tb *table) markAgo(ago Millis, seat int, mark engine.Mark, cells ...int) {
	tb.t.Helper()
	c := stroke(tb.Seat(seat).Moves+1, mark, cells...)
	c.Ago = ago
	tb.must(seat, c)
}

func (tb *table) moveTimes(seat int) (times []Millis) {
	tb.replay()
	history, err := ReadHistory(tb.t.Context(), tb.journal, true)
	tb.equal("the history's error", err, nil)
	for _, move := range history.Moves[seat] {
		times = append(times, move.At)
	}
	return times
}

func outageAt(from, to time.Duration) Outage { return Outage{epoch.Add(from), epoch.Add(to)} }

func TestMovesMadeOfflineAreJudgedByWhenTheyWereMade(t *testing.T) {
	tb := solo(t)
	tb.wait(60 * second)
	tb.markAgo(50*second, 1, engine.Island, 1, 2)
	tb.markAgo(49*second, 1, engine.Empty, 1, 2)
	tb.equal("mistakes after an error of 1 s", tb.Seat(1).Grid.Mistakes, 0)
	tb.markAgo(40*second, 1, engine.Island, 1, 2)
	tb.markAgo(37*second, 1, engine.Empty, 1, 2)
	tb.equal("mistakes after an error of 3 s", tb.Seat(1).Grid.Mistakes, 1)
	tb.markAgo(hour, 1, engine.Sea, sea...)
	tb.equal("the times in the replay", tb.moveTimes(1), []Millis{10_000, 11_000, 20_000, 23_000, 23_000})
	tb.equal("the ranked time", tb.Seat(1).Took, 60*second)
}

func TestAReplayLeavesOutAnOutageUnlessThePlayerWentOnThroughIt(t *testing.T) {
	tb := race(t, Settings{}, 2)
	tb.reload(113*time.Second, outageAt(13*time.Second, 113*time.Second))
	tb.markAgo(60*second, 1, engine.Sea, 2)
	tb.wait(second)
	tb.mark(1, engine.Sea, 4)
	tb.mark(2, engine.Sea, 4)
	tb.equal("played through", tb.moveTimes(1), []Millis{50_000, 111_000})
	tb.equal("waited", tb.moveTimes(2), []Millis{11_000})
}

func TestAnOutageThatNobodySawLeavesTheGameRanked(t *testing.T) {
	tb := solo(t)
	tb.SetAttended(false, second)
	tb.reload(time.Hour, outageAt(time.Minute, 50*time.Minute))
	tb.equal("interrupted and elapsed", []any{tb.Interrupted, tb.Elapsed(tb.now)}, []any{false, hour})
}

func TestAPauseStopsTheClockAndThePlay(t *testing.T) {
	tb := solo(t)
	tb.wait(10 * second)
	tb.must(1, Command{Verb: Pause})
	tb.must(1, Command{Verb: Pause})
	tb.reload(time.Hour)
	tb.refuse(1, stroke(1, engine.Sea, 2), "paused")
	tb.refuse(1, Command{Verb: Hint}, "paused")
	tb.equal("the clock", tb.Elapsed(tb.now), 10*second)
	tb.must(1, Command{Verb: Resume})
	tb.wait(5 * second)
	tb.mark(1, engine.Sea, sea...)
	tb.equal("the time, and the outcome's word", []any{tb.Seat(1).Took, tb.Outcome(tb.Fresh()).Paused}, []any{15 * second, true})
	race(t, Settings{}, 2).refuse(1, Command{Verb: Pause}, "no-pause")
}

func TestADailyFirstOpenedAfterItsDayIsAnArchiveGame(t *testing.T) {
	for after, want := range map[time.Duration]Kind{23 * time.Hour: KindDaily, 6 * 24 * time.Hour: KindArchive} {
		tb := newTable(t, Settings{Mode: Daily, Day: epoch.Format(time.DateOnly)}, 1)
		tb.reload(after)
		tb.Open(1, tb.now)
		tb.equal("the kind", tb.Rules.Kind, want)
	}
}

func TestAHintsMarkCostsNoMistake(t *testing.T) {
	tb := solo(t)
	tb.mark(1, engine.Sea, 1, 5, 6) // the first is wrong
	tb.must(1, Command{Verb: Hint})
	tb.mark(1, engine.Sea, 2) // which is right, and makes a pool
	tb.wait(MistakeDelay)
	tb.equal("errors and mistakes", []int{len(tb.Seat(1).Grid.Errors), tb.Seat(1).Grid.Mistakes}, []int{4, 0})
}

func TestALongGameLoadsWithItsErrorsAndOwesNothingForThem(t *testing.T) {
	tb := solo(t)
	tb.mark(1, engine.Sea, 1, 2, 5, 6)
	for i := range 3 * trackedMoves {
		tb.mark(1, engine.Mark(i%2), 8)
	}
	tb.reload(time.Second)
	tb.wait(hour)
	tb.equal("errors and mistakes", []int{len(tb.Seat(1).Grid.Errors), tb.Seat(1).Grid.Mistakes}, []int{4, 1})
}

func TestAHistoryOfTooManyErrorsLeavesThemOut(t *testing.T) {
	const side = engine.MaxSide
	board := Board{Puzzle: engine.Puzzle{Width: side, Height: side, Clues: make([]int, side*side)}, Solution: make(engine.Marks, side*side)}
	g := New(Settings{Mode: Solo}, board, 1, epoch)
	g.Open(1, 0)
	all := Fact{Kind: Moved, Seat: 1, N: 1}
	for cell := range side * side {
		all.Cells, all.Marks = append(all.Cells, cell), append(all.Marks, engine.Sea)
	}
	journal := append(g.Drain(), all)
	for n := 2; n <= maxMoves; n++ {
		journal = append(journal, Fact{Kind: Moved, Seat: 1, N: n, Cells: []int{0}, Marks: engine.Marks{engine.Mark(n % 2)}})
	}
	history, err := ReadHistory(t.Context(), journal, true)
	if err != nil || history.HasErrors || len(history.Moves[1]) != maxMoves || len(history.Moves[1][0].Errors) != 0 {
		t.Errorf("%d moves, with errors: %t (%v)", len(history.Moves[1]), history.HasErrors, err)
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ReadHistory(gone, journal, true); !errors.Is(err, context.Canceled) {
		t.Errorf("after the request has ended: %v", err)
	}
}

func TestASolutionHasOneKeyHoweverItIsTurned(t *testing.T) {
	key := func(drawing string) string {
		puzzle, solution := drawn.Board(drawing)
		return Board{Puzzle: puzzle, Solution: solution}.SolutionKey()
	}
	want := key(solvedBoard)
	for drawing, same := range map[string]bool{
		"2 # . 2\n. # # #\n# # 1 #":  true, // mirrored
		"# # 2\n1 # .\n# # #\n# . 2": true, // a quarter turn
		"2 # #\n. # 1\n# # #\n2 . #": true, // across the diagonal
		". 2 # .\n# # # 2\n# 1 # #":  true, // other clues
		"2 . # 2\n# # # .\n1 # # #":  false,
	} {
		if (key(drawing) == want) != same {
			t.Errorf("the same key for\n%s\nis %t", drawing, !same)
		}
	}
}
