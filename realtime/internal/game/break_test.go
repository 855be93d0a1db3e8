package game

import (
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

const minute = 60 * second

// open and leave do what the hub does for the player's socket.
func (tb *table) open() {
	tb.Return(1, tb.now)
	tb.SetConnected(1, true, tb.now)
	tb.SetAttended(true, tb.now)
}

func (tb *table) leave(away Millis) {
	tb.SetConnected(1, false, tb.now)
	tb.SetAttended(false, tb.now)
	tb.reload(time.Duration(tb.now+away) * time.Millisecond)
	tb.Tick(tb.now)
}

// begun returns a solo game with one move, a minute after its start.
func begun(t *testing.T) *table {
	tb := solo(t)
	tb.open()
	tb.mark(1, engine.Sea, sea[0])
	tb.wait(minute)
	return tb
}

// solvedIn checks the result, and the time of the last move in the replay.
func (tb *table) solvedIn(took, lastMove Millis, paused bool) {
	tb.t.Helper()
	outcome := tb.Outcome(tb.Fresh())
	tb.equal("took, paused", []any{outcome.Results[0].Took, outcome.Paused}, []any{took, paused})
	tb.replay()
	history, err := ReadHistory(tb.t.Context(), tb.journal, false)
	tb.equal("error", err, nil)
	tb.equal("the last move", history.Moves[1][len(history.Moves[1])-1].At, lastMove)
}

func TestALongAbsenceIsTakenOffTheClock(t *testing.T) {
	for away, took := range map[Millis]Millis{minute: 3 * minute, BreakAfter: 12 * minute, 24 * hour: 2 * minute, week - hour: 2 * minute} {
		tb := begun(t)
		tb.leave(away)
		tb.open()
		tb.wait(minute)
		tb.mark(1, engine.Sea, sea[1:]...)
		tb.solvedIn(took, took, away > BreakAfter)
	}
}

func TestTheClockRunsWhileThePlayerThinksAndInADaily(t *testing.T) {
	tb := begun(t)
	tb.wait(hour)
	tb.reload(62*time.Minute, Outage{epoch.Add(62*time.Minute - time.Second), epoch.Add(62 * time.Minute)})
	tb.open()
	tb.equal("after a restart", tb.Elapsed(tb.now), 62*minute)

	tb = newTable(t, Settings{Mode: Daily, Day: "2027-01-01"}, 1)
	tb.Open(1, 0)
	tb.leave(hour)
	tb.open()
	tb.equal("a daily", tb.Elapsed(tb.now), hour)
}

func TestAPlayerWhoDoesNotComeBackFromARestartHasLeft(t *testing.T) {
	tb := begun(t)
	tb.reload(24*time.Hour, Outage{epoch.Add(2 * time.Minute), epoch.Add(2*time.Minute + time.Second)})
	tb.open()
	tb.equal("the clock", tb.Elapsed(tb.now), 2*minute)
}

func TestAWatcherNeitherEndsAnAbsenceNorKeepsTheGame(t *testing.T) {
	tb := begun(t)
	tb.leave(hour)
	tb.Return(0, tb.now)
	tb.SetAttended(true, tb.now)
	tb.equal("the watcher's clock, last played", []Millis{tb.Elapsed(tb.now), tb.LastPlayed()}, []Millis{minute, 0})
	tb.wait(hour)
	tb.leave(hour) // the watcher does
	tb.open()
	tb.equal("the player's clock", tb.Elapsed(tb.now), minute)
}

func TestPlayingOfflineIsNoBreak(t *testing.T) {
	tb := begun(t)
	tb.leave(20 * minute)
	tb.open()
	tb.markAgo(14*minute, 1, engine.Sea, sea[1])
	tb.markAgo(7*minute, 1, engine.Sea, sea[2])
	tb.markAgo(minute, 1, engine.Sea, sea[3:]...)
	tb.solvedIn(21*minute, 20*minute, false)
}

func TestOfflinePlayBetweenTwoBreaksStaysOnTheClock(t *testing.T) {
	tb := begun(t)
	tb.leave(24 * hour)
	tb.open()
	tb.markAgo(12*hour, 1, engine.Sea, sea[1])
	tb.markAgo(12*hour-3*minute, 1, engine.Sea, sea[2:]...)
	tb.solvedIn(4*minute, 4*minute, true)
}

func TestAPauseMayHaveEndedOffline(t *testing.T) {
	for ago, took := range map[Millis]Millis{5 * minute: 6 * minute, 5 * hour: 3 * minute} {
		tb := begun(t)
		tb.must(1, Command{Verb: Pause})
		tb.leave(24 * hour)
		tb.open()
		tb.must(1, Command{Verb: Resume, Ago: ago})
		tb.markAgo(ago-2*minute, 1, engine.Sea, sea[1:]...)
		tb.solvedIn(took, 3*minute, true)
	}
	tb := begun(t)
	tb.must(1, Command{Verb: Pause})
	tb.wait(minute)
	tb.must(1, Command{Verb: Resume, Ago: week})
	tb.equal("no earlier than the pause", tb.Elapsed(tb.now), 2*minute)
}
