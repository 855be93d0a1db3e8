package game

import (
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

func TestTheSeaAloneWinsAndTheScoreCountsWholeSeconds(t *testing.T) {
	tb := newTable(t, Settings{Mode: Solo}, 1)
	tb.refuse(1, stroke(1, engine.Sea, 2), "not-started")
	tb.wait(hour)
	tb.Open(0, tb.now)
	tb.mark(1, engine.Sea, append([]int{7}, sea...)...)
	tb.equal("phase with one cell of sea too many", tb.Phase, Playing)
	tb.wait(41_999)
	tb.mark(1, engine.Empty, 7)
	tb.equal("phase", tb.Phase, Finished)
	tb.equal("results", tb.Outcome(tb.fresh).Results,
		[]Result{{Seat: 1, State: StateSolved, Place: 1, Score: 9595, Took: 41_999, Mistakes: 1, Moves: 2}})
	tb.equal("the clock, later", tb.Elapsed(tb.now+hour), Millis(41_999))
}

func TestMovesApplyOnceAndInOrder(t *testing.T) {
	tb := solo(t)
	tb.must(1, stroke(1, engine.Sea, 2))
	tb.must(1, stroke(1, engine.Island, 1))
	tb.equal("marks", tb.Seat(1).Grid.Marks.String(), "..#.........")
	tb.refuse(1, stroke(3, engine.Sea, 4), "out-of-order")
	tb.refuse(1, stroke(2, engine.Sea, 4, -1), "bad-cell")
	tb.refuse(1, stroke(2, engine.Sea, 4, 12), "bad-cell")
	tb.refuse(1, stroke(2, engine.Sea, 4, 4), "bad-cell")
	tb.refuse(1, stroke(2, engine.Sea, 4, 9), "clue-cell")
	tb.refuse(0, stroke(2, engine.Sea, 4), "not-seated")
	tb.must(1, Command{Verb: GiveUp})
	tb.refuse(1, stroke(2, engine.Sea, 4), "game-over")
	tb.refuse(1, Command{Verb: Hint}, "game-over")
}

func TestASeatsMovesAreBounded(t *testing.T) {
	tb := solo(t)
	for range maxMoves {
		tb.mark(1, engine.Empty, 2)
	}
	tb.refuse(1, stroke(maxMoves+1, engine.Sea, 2), "game-too-long")
	tb.must(1, Command{Verb: GiveUp})
}

func TestAbsenceIsChargedAndLongDowntimeIsNot(t *testing.T) {
	outage := func(from, to int) Outage {
		return Outage{epoch.Add(time.Duration(from) * time.Second), epoch.Add(time.Duration(to) * time.Second)}
	}
	for name, c := range map[string]struct {
		outages     []Outage
		elapsed     Millis
		interrupted bool
	}{
		"no outage":                   {nil, 100 * second, false},
		"one before the latest move":  {[]Outage{outage(2, 8)}, 100 * second, false},
		"one since":                   {[]Outage{outage(20, 51)}, 69 * second, true},
		"one of 30 s":                 {[]Outage{outage(20, 50)}, 100 * second, false},
		"two short ones":              {[]Outage{outage(20, 40), outage(50, 70)}, 100 * second, false},
		"two that overlap":            {[]Outage{outage(40, 60), outage(20, 50)}, 60 * second, true},
		"one that runs over the ends": {[]Outage{outage(5, 500)}, 10 * second, true},
	} {
		t.Run(name, func(t *testing.T) {
			tb := solo(t)
			tb.wait(10 * second)
			tb.mark(1, engine.Sea, 2)
			tb.reload(100*time.Second, c.outages...)
			tb.equal("elapsed", tb.Elapsed(tb.now), c.elapsed)
			tb.reload(110*time.Second, outage(2, 8))
			tb.equal("elapsed after another reload", tb.Elapsed(tb.now), c.elapsed+10*second)
			tb.equal("interrupted", tb.Interrupted, c.interrupted)
		})
	}
}

func TestTheClockNeverRunsBackwards(t *testing.T) {
	tb := solo(t)
	tb.wait(10 * second)
	tb.mark(1, engine.Sea, 2)
	tb.reload(-time.Hour)
	tb.equal("elapsed", tb.Elapsed(tb.now), 10*second)
}

func TestADamagedJournalIsAnError(t *testing.T) {
	tb := solo(t)
	tb.replay()
	for _, damage := range []Fact{
		{Kind: "teleported"},
		{Kind: Solved, Seat: 2},
		{Kind: Joined, Seat: 5},
		{Kind: Configured},
		{Kind: Moved, Seat: 1, Cells: []int{99}, Marks: engine.Marks{engine.Sea}},
	} {
		if _, err := Replay(append(tb.journal[:len(tb.journal):len(tb.journal)], damage)); err == nil {
			t.Errorf("%+v replayed", damage)
		}
	}
}

func TestFingerprintsNeverChange(t *testing.T) {
	tb := solo(t)
	tb.equal("fingerprint", tb.Board.Fingerprint(), "ff82e6648aa479664b7e25bf")
}
