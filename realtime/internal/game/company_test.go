package game

import (
	"slices"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func coop(t *testing.T, seats int) *table {
	tb := newTable(t, Settings{Mode: Coop}, 1)
	tb.Open(1, 0)
	for range seats - 1 {
		tb.join(0)
	}
	return tb
}

// slowScript marks the sea, a cell every ten seconds.
func slowScript(level int) Computer {
	c := Computer{Level: level}
	for i, cell := range sea {
		c.Script = append(c.Script, ScriptedMove{At: Millis(i+1) * 10 * second, Cell: cell, Mark: engine.Sea})
	}
	return c
}

func againstComputer(t *testing.T) *table {
	tb := newTable(t, Settings{Mode: Race}, 1)
	add := Command{Verb: AddComputer, Board: &tb.Board, Computers: map[int]Computer{0: slowScript(3)}, Key: "call"}
	tb.must(1, add)
	tb.must(1, add)
	tb.equal("seats after one call ran twice", len(tb.Seats()), 2)
	tb.SetConnected(1, true, 0)
	tb.must(1, Command{Verb: Ready})
	tb.wait(countdownLength)
	return tb
}

func round(t *testing.T, r Round, seats int) *table {
	r.Limit = 60 * second
	tb := newTable(t, Settings{Mode: Race, Round: &r}, seats)
	tb.wait(countdownLength)
	return tb
}

func (tb *table) decided(why Why, winner int) {
	tb.t.Helper()
	gotWhy, gotWinner := tb.Decision()
	tb.equal("the decision", []any{gotWhy, gotWinner}, []any{why, winner})
}

func TestACoopSharesOneGridAndOneWin(t *testing.T) {
	tb := coop(t, 2)
	tb.mark(1, engine.Sea, 2, 4, 5)
	tb.mark(2, engine.Island, 5)
	undo := stroke(2, engine.Empty, 2, 5)
	undo.Undo = true
	tb.must(1, undo)
	tb.equal("marks after an undo of one own and one changed cell", tb.Seat(2).Grid.Marks.String(), "....#o......")
	undo.N = 3
	undo.Cells = []int{5}
	undo.Marks = undo.Marks[:1]
	tb.must(1, undo) // which comes to nothing, and still uses its number

	late, _ := tb.join(0)
	tb.must(2, Command{Verb: GiveUp})
	tb.equal("phase after one gave up", tb.Phase, Playing)
	tb.mark(late, engine.Sea, 2, 5, 6, 8, 10, 11)
	tb.decided(BySolve, 0)
	tb.equal("states", []State{tb.Seat(1).State, tb.Seat(2).State, tb.Seat(3).State}, []State{StateSolved, StateGaveUp, StateSolved})
	tb.equal("shares", []int{tb.Seat(1).Share(), tb.Seat(3).Share()}, []int{1, 6})
}

func TestACoopSeatsEight(t *testing.T) {
	_, code := coop(t, 8).join(0)
	if code != "race-full" {
		t.Errorf("the ninth got %q", code)
	}
}

func TestAnothersMoveDoesNotTurnAClickThroughIntoAMistake(t *testing.T) {
	tb := coop(t, 2)
	tb.mark(1, engine.Island, 1, 2) // which joins two clues
	tb.mark(2, engine.Sea, 8)
	tb.mark(1, engine.Empty, 2)
	tb.wait(MistakeDelay)
	tb.equal("mistakes", tb.Seat(2).Grid.Mistakes, 0)
}

func TestAComputerPlaysItsScriptThroughAReload(t *testing.T) {
	tb := againstComputer(t)
	tb.wait(25 * second)
	tb.equal("its marks after 25 s", tb.Seat(2).Grid.Sea, 2)
	tb.reload(80 * time.Second)
	tb.wait(0)
	tb.decided(BySolve, 2)
	tb.equal("its time", tb.Seat(2).Took, 70*second)
}

func TestNobodyWaitsForAComputer(t *testing.T) {
	tb := againstComputer(t)
	tb.wait(15 * second)
	tb.mark(1, engine.Sea, sea...)
	tb.equal("phase", tb.Phase, Finished)
	tb.equal("its place and time", []any{tb.Seat(2).Place, tb.Seat(2).Took}, []any{2, 70 * second})
	results := tb.Outcome(tb.Fresh()).Results
	tb.equal("results", len(results), 1)
	tb.equal("against computers", results[0].Versus, []Versus{{Level: 3, Won: true}})
}

func TestANewBoardNeedsNewScripts(t *testing.T) {
	tb := newTable(t, Settings{Mode: Race}, 1)
	tb.must(1, Command{Verb: AddComputer, Board: &tb.Board, Computers: map[int]Computer{0: slowScript(3)}})
	tb.refuse(1, Command{Verb: Configure, Board: &tb.Board}, "lobby-changed")
	tb.must(1, Command{Verb: Configure, Board: &tb.Board, Computers: map[int]Computer{2: slowScript(3)}})
	tb.equal("it is ready", tb.Seat(2).Ready, true)
	tb.must(1, Command{Verb: GiveUp})
	tb.decided(AllLeft, 0)
}

func TestARoundEndsAtItsLimit(t *testing.T) {
	tb := round(t, Round{HeadStart: map[int][]int{2: {2, 4}}}, 2)
	tb.equal("a head start", []any{tb.Seat(2).Grid.Sea, tb.Rules.Unranked}, []any{2, unranked.Handicap})
	_, code := tb.join(0)
	tb.equal("a join by its link", code, "not-a-race")
	tb.wait(59 * second)
	late, err := tb.Admit(0, tb.now)
	tb.equal("a latecomer", []any{late, err}, []any{3, nil})
	tb.mark(late, engine.Sea, 2)
	tb.wait(second)
	tb.decided(ByTime, 0)
}

func TestARoundWaitsForThosePresentAndBrieflyForThoseWhoNeverMoved(t *testing.T) {
	tb := round(t, Round{}, 3)
	tb.SetConnected(2, true, tb.now)
	tb.mark(1, engine.Sea, sea...)
	tb.wait(20 * second)
	tb.SetConnected(2, false, tb.now)
	tb.wait(briefWait - 1)
	tb.equal("phase during a reload", tb.Phase, Playing)
	tb.wait(1)
	tb.equal("phase", tb.Phase, Finished)
	tb.decided(BySolve, 1)
}

func TestARoundCanBeEndedInItsCountdown(t *testing.T) {
	tb := newTable(t, Settings{Mode: Race, Round: &Round{Limit: hour}}, 2)
	for range 2 {
		tb.equal("the error", tb.Direct(Command{Verb: End}, 0), nil)
	}
	tb.decided(ByHost, 0)
}

func TestALobbyStartsWithoutThoseWhoAreAway(t *testing.T) {
	tb := newTable(t, Settings{Mode: Race}, 3)
	for seat := 1; seat <= 3; seat++ {
		tb.SetConnected(seat, true, 0)
	}
	tb.must(1, Command{Verb: Ready})
	tb.SetConnected(1, false, 0)
	tb.equal("the absent host is ready", tb.Seat(1).Ready, false)
	tb.must(2, Command{Verb: Ready})
	tb.must(3, Command{Verb: Ready})
	tb.wait(lobbyWait - 1)
	tb.equal("phase", tb.Phase, Lobby)
	tb.wait(1)
	tb.equal("phase, seats and host", []any{tb.Phase, len(tb.Seats()), tb.Host}, []any{Countdown, 2, 2})
}

func TestAHostWhoIsDoneCanEndTheRace(t *testing.T) {
	tb := race(t, Settings{}, 3)
	tb.refuse(1, Command{Verb: End}, "still-playing")
	tb.mark(2, engine.Sea, sea...)
	tb.refuse(2, Command{Verb: End}, "not-host")
	tb.SetConnected(1, false, tb.now)
	tb.wait(hostGrace)
	tb.must(2, Command{Verb: End})
	tb.equal("phase", tb.Phase, Finished)
	tb.decided(BySolve, 2)
}

func TestADuelSaysWhyItWasWon(t *testing.T) {
	forfeit := race(t, Settings{Match: true}, 2)
	forfeit.must(1, Command{Verb: GiveUp})
	forfeit.must(2, Command{Verb: GiveUp})
	forfeit.decided(ByForfeit, 2)

	absence := race(t, Settings{Match: true}, 2)
	absence.SetConnected(2, false, absence.now)
	absence.wait(absence.Rules.AbsenceLimit)
	absence.decided(ByAbsence, 1)

	both := race(t, Settings{Match: true}, 2)
	both.reload(10 * time.Second)
	both.wait(both.Rules.AbsenceLimit)
	both.decided(BothAway, 0)
}

func TestMayAgreesWithTheCommands(t *testing.T) {
	paused, done := solo(t), race(t, Settings{}, 2)
	paused.must(1, Command{Verb: Pause})
	done.mark(1, engine.Sea, sea...)
	for name, tb := range map[string]*table{
		"solo": solo(t), "paused": paused, "race": race(t, Settings{}, 2), "done": done, "coop": coop(t, 2),
		"round": round(t, Round{}, 2), "lobby": newTable(t, Settings{Mode: Race}, 2),
	} {
		for _, c := range []Command{
			stroke(tb.Seat(1).Moves+1, engine.Sea, 2), {Verb: Hint}, {Verb: Configure}, {Verb: End}, {Verb: Watchers},
			{Verb: Point, Cells: []int{0}},
		} {
			if err := tb.replay().Do(1, c, tb.now); (err == nil) != slices.Contains(tb.May(1), c.Verb) {
				t.Errorf("%s: may %v, and %s gives %v", name, tb.May(1), c.Verb, err)
			}
		}
	}
}
