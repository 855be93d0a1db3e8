package game

import (
	"errors"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

func (tb *table) join(former int) (int, string) {
	seat, err := tb.Join(former, tb.now)
	return seat, codeOf(err)
}

func TestARaceCountsDownWhenTwoOrMoreAreAllReady(t *testing.T) {
	tb := newTable(t, Settings{Mode: Race}, 1)
	tb.SetConnected(1, true, 0)
	tb.must(1, Command{Verb: Ready})
	tb.equal("phase alone", tb.Phase, Lobby)
	tb.join(0)
	tb.join(0)
	tb.SetConnected(2, true, 0)
	tb.must(2, Command{Verb: Ready})
	tb.equal("phase with one not ready", tb.Phase, Lobby)
	tb.must(1, Command{Verb: Remove, Target: 3})
	tb.equal("phase", tb.Phase, Countdown)

	tb.refuse(1, stroke(1, engine.Sea, 2), "not-started")
	tb.refuse(1, Command{Verb: Unready}, "already-started")
	_, code := tb.join(0)
	tb.equal("a latecomer", code, "already-started")
	tb.wait(countdownLength + 500)
	tb.equal("the clock when the clues are revealed late", tb.Elapsed(tb.now), Millis(0))
	tb.refuse(1, Command{Verb: Hint}, "no-hints")
}

func TestSeatsInTheLobby(t *testing.T) {
	tb := newTable(t, Settings{Mode: Race}, MaxPlayers)
	_, code := tb.join(0)
	tb.equal("a seventeenth player", code, "race-full")
	tb.refuse(2, Command{Verb: Remove, Target: 3}, "not-host")
	tb.refuse(1, Command{Verb: Remove, Target: 1}, "no-such-player")

	tb.must(1, Command{Verb: Remove, Target: 3})
	_, code = tb.join(3)
	tb.equal("a removed player", code, "removed")
	tb.must(4, Command{Verb: GiveUp})
	seat, _ := tb.join(4)
	tb.equal("the seat of one who comes back", seat, 4)

	tb.must(2, Command{Verb: Ready})
	tb.refuse(2, Command{Verb: Configure}, "not-host")
	tb.must(1, Command{Verb: Configure, HideBoards: new(true)})
	tb.equal("hidden, and ready", [2]bool{tb.Settings.HideBoards, tb.Seat(2).Ready}, [2]bool{true, false})
}

func TestTheHostsRightsPassOn(t *testing.T) {
	tb := newTable(t, Settings{Mode: Race}, 3)
	tb.wait(10 * hostGrace)
	tb.equal("the host while nobody is there", tb.Host, 1)
	tb.SetConnected(1, true, tb.now)
	tb.SetConnected(3, true, tb.now)
	tb.SetConnected(1, false, tb.now)
	tb.wait(hostGrace - 1)
	tb.equal("the host during a reload", tb.Host, 1)
	tb.wait(1)
	tb.equal("the host after an absence", tb.Host, 3)
	tb.must(3, Command{Verb: GiveUp})
	tb.equal("the host after leaving", tb.Host, 1)
	tb.must(1, Command{Verb: GiveUp})
	tb.must(2, Command{Verb: GiveUp})
	tb.equal("abandoned", tb.Abandoned, true)
}

func TestPlacesGoByOrderOfFinishingAndOneRematchFollows(t *testing.T) {
	tb := race(t, Settings{}, 3)
	tb.must(1, Command{Verb: GiveUp})
	tb.mark(3, engine.Sea, sea...)
	tb.equal("an early rematch", fault.From(tb.CheckRematch(2)).Code, fault.StillPlaying)
	tb.equal("phase", tb.Phase, Playing)
	tb.mark(2, engine.Sea, sea...)
	tb.equal("places", []int{tb.Seat(1).Place, tb.Seat(2).Place, tb.Seat(3).Place}, []int{0, 2, 1})
	tb.equal("phase", tb.Phase, Finished)
	tb.equal("winner of an unrated race", tb.Outcome(tb.fresh).Winner, 0)

	tb.equal("a rematch", errors.Join(tb.CheckRematch(2), tb.Direct(Command{Verb: Rematch, Game: "first"}, tb.now)), nil)
	tb.equal("rematch", tb.Rematch, "first")
}

func TestARatedRaceIsDecidedOnce(t *testing.T) {
	for name, c := range map[string]struct {
		play   func(*table)
		winner int
	}{
		"by solving":   {func(tb *table) { tb.mark(2, engine.Sea, sea...) }, 2},
		"by giving up": {func(tb *table) { tb.must(2, Command{Verb: GiveUp}) }, 1},
		"by leaving":   {func(tb *table) { tb.SetConnected(1, false, tb.now); tb.wait(rulesOf[KindMatch].AbsenceLimit) }, 2},
		"not by a short absence": {func(tb *table) {
			tb.SetConnected(1, false, tb.now)
			tb.wait(rulesOf[KindMatch].AbsenceLimit - 1)
			tb.SetConnected(1, true, tb.now)
			tb.wait(rulesOf[KindMatch].AbsenceLimit)
		}, 0},
		"not if neither returns after a restart": {func(tb *table) { tb.reload(time.Minute); tb.wait(rulesOf[KindMatch].AbsenceLimit) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			tb := race(t, Settings{Match: true, Rated: true}, 2)
			c.play(tb)
			tb.equal("winner", tb.Winner, c.winner)
			tb.replay()
			tb.wait(2 * hour)
			if rest := tb.Outcome(tb.fresh); rest != nil {
				tb.equal("a second decision", rest.Winner, 0)
			}
			tb.equal("phase", tb.Phase, Finished)
		})
	}
}

func TestAbandonedGamesEndByThemselves(t *testing.T) {
	for name, c := range map[string]struct {
		start    func(*testing.T) *table
		patience Millis
		results  int
	}{
		"solo":        {solo, week, 1},
		"race":        {func(t *testing.T) *table { return race(t, Settings{}, 2) }, hour, 2},
		"lobby":       {func(t *testing.T) *table { return newTable(t, Settings{Mode: Race}, 2) }, hour, 0},
		"quick match": {func(t *testing.T) *table { return newTable(t, Settings{Mode: Race, Match: true}, 2) }, rulesOf[KindMatch].LobbyLimit, 0},
	} {
		t.Run(name, func(t *testing.T) {
			tb := c.start(t)
			tb.wait(c.patience - 1)
			tb.equal("abandoned early", tb.Abandoned, false)
			tb.wait(1)
			tb.equal("abandoned", tb.Abandoned, true)
			results := 0
			if outcome := tb.Outcome(tb.fresh); outcome != nil {
				results = len(outcome.Results)
			}
			tb.equal("results", results, c.results)
			tb.equal("deadline", tb.Deadline(), Never)
		})
	}
}
