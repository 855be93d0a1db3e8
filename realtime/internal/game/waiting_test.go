package game

import (
	"slices"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

func longRound(t *testing.T, seats int) *table {
	tb := newTable(t, Settings{Mode: Race, Round: &Round{Limit: 300 * second}}, seats)
	tb.wait(countdownLength)
	for seat := 1; seat <= seats; seat++ {
		tb.SetConnected(seat, true, tb.now)
	}
	return tb
}

func TestARoundWaitsTwoMinutesForAnyoneWhoHasMoved(t *testing.T) {
	tb := longRound(t, 4)
	tb.mark(1, engine.Sea, sea...)
	tb.mark(2, engine.Sea, 2)
	tb.mark(3, engine.Sea, 2)
	tb.equal("the end of the wait while all are there", tb.WaitEnds(), Millis(0))
	for seat := 1; seat <= 4; seat++ {
		tb.SetConnected(seat, false, tb.now)
	}
	tb.equal("who is awaited", []bool{tb.Awaited(tb.Seat(1)), tb.Awaited(tb.Seat(2)), tb.Awaited(tb.Seat(4))}, []bool{false, true, false})
	tb.equal("the end of the wait", tb.WaitEnds(), 120*second)

	tb.wait(119 * second)
	tb.SetConnected(2, true, tb.now)
	tb.mark(2, engine.Sea, sea[1:]...)
	tb.equal("the place of one who came back", tb.Seat(2).Place, 2)
	tb.wait(second)
	tb.equal("phase", tb.Phase, Finished)
}

func TestTheWaitEndsAtTheLimit(t *testing.T) {
	tb := longRound(t, 2)
	tb.mark(1, engine.Sea, sea...)
	tb.mark(2, engine.Sea, 2)
	tb.wait(250 * second)
	tb.SetConnected(2, false, tb.now)
	tb.equal("the end of the wait", tb.WaitEnds(), 300*second)
	tb.wait(50 * second)
	tb.equal("phase", tb.Phase, Finished)
}

func TestAnOutageTakesNoTimeFromARound(t *testing.T) {
	at := func(seconds int) time.Time { return epoch.Add(time.Duration(3+seconds) * time.Second) }
	for name, c := range map[string]struct {
		outages []Outage
		back    int
		left    Millis
	}{
		"a short one across the limit": {[]Outage{{at(290), at(310)}}, 310, 10*second + reconnectGrace},
		"two that overlap":             {[]Outage{{at(295), at(310)}, {at(290), at(300)}}, 310, 10*second + reconnectGrace},
		"a long one":                   {[]Outage{{at(290), at(900)}}, 900, 10*second + reconnectGrace},
		"one after the limit":          {[]Outage{{at(301), at(310)}}, 310, -10 * second},
		"none":                         {nil, 290, 10 * second},
	} {
		tb := longRound(t, 2)
		tb.reload(at(c.back).Sub(epoch), c.outages...)
		tb.equal("the time left after "+name, tb.Limit()-tb.Elapsed(tb.now), c.left)
		tb.wait(max(0, c.left))
		tb.decided(ByTime, 0)
	}
}

func TestAWalkAwayDoesNotKeepARaceOpen(t *testing.T) {
	gone := race(t, Settings{}, 2)
	gone.mark(1, engine.Sea, sea...)
	gone.SetConnected(2, false, gone.now)
	gone.wait(119 * second)
	gone.equal("phase", gone.Phase, Playing)
	gone.wait(second)
	gone.equal("phase", gone.Phase, Finished)

	idle := race(t, Settings{}, 2)
	idle.mark(1, engine.Sea, sea...)
	idle.wait(2 * leftBehindAfter)
	idle.equal("the error", idle.Direct(Command{Verb: Rematch, Game: "next"}, idle.now), nil)
	idle.wait(leftBehindAfter - 1)
	idle.mark(2, engine.Sea, 2)
	idle.wait(leftBehindAfter - 1)
	idle.equal("phase while they still move", idle.Phase, Playing)
	idle.wait(1)
	idle.equal("phase", idle.Phase, Finished)
}

func TestARematchWaitsAMinuteForThoseExpected(t *testing.T) {
	for name, goOn := range map[string]func(*table){
		"they go":         func(tb *table) { tb.SetExpected(false); tb.wait(0) },
		"the host starts": func(tb *table) { tb.must(1, Command{Verb: StartNow}) },
		"the wait ends":   func(tb *table) { tb.wait(1) },
	} {
		tb := newTable(t, Settings{Mode: Race, Previous: "before"}, 2)
		tb.SetExpected(true)
		tb.SetConnected(1, true, 0)
		tb.SetConnected(2, true, 0)
		tb.wait(rematchWait)
		tb.must(1, Command{Verb: Ready})
		tb.refuse(1, Command{Verb: StartNow}, "not-started")
		tb.must(2, Command{Verb: Ready})
		tb.refuse(2, Command{Verb: StartNow}, "not-host")
		tb.wait(rematchWait - 1)
		tb.equal("phase", tb.Phase, Lobby)
		goOn(tb)
		tb.equal("phase after "+name, tb.Phase, Countdown)
		tb.SetExpected(false)
	}
}

func TestARemovedSolverGivesUpTheirPlace(t *testing.T) {
	tb := longRound(t, 4)
	tb.mark(1, engine.Sea, sea...)
	tb.mark(2, engine.Sea, sea...)
	for range 2 {
		tb.Dismiss(1, ByRemoval, tb.now)
	}
	tb.mark(3, engine.Sea, sea...)
	tb.equal("places", []int{tb.Seat(1).Place, tb.Seat(2).Place, tb.Seat(3).Place}, []int{0, 1, 2})
	tb.decided(BySolve, 2)
}

func TestACoopsHostRemovesPlayersAndLocksTheDoor(t *testing.T) {
	tb := coop(t, 3)
	tb.SetConnected(2, true, 0)
	tb.mark(2, engine.Sea, 2)
	tb.refuse(2, Command{Verb: Remove, Target: 3}, "not-host")
	tb.refuse(2, Command{Verb: Lock, Close: true}, "not-host")
	tb.must(1, Command{Verb: Remove, Target: 2})
	tb.refuse(2, stroke(2, engine.Sea, 4), "game-over")
	_, code := tb.join(2)
	tb.equal("coming back", code, "removed")

	tb.must(1, Command{Verb: Lock, Close: true})
	_, code = tb.join(0)
	tb.equal("a newcomer", code, "locked")
	tb.equal("a watcher is offered a seat", slices.Contains(tb.May(0), Join), false)
	tb.wait(hostGrace)
	tb.equal("the host, while only the removed player is there", tb.Host, 1)

	tb.mark(3, engine.Sea, sea...)
	tb.equal("the removed player may go on", codeOf(tb.CheckRematch(2)), "removed")
	next := tb.NextGroup("this")
	tb.equal("the next puzzle's door", []any{next.Locked, next.Removed}, []any{true, []SeatIn{{"this", 2}}})
}
