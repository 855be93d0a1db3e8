package game

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

func (tb *table) places() (places []int) {
	for _, s := range tb.Seats() {
		places = append(places, s.Place)
	}
	return places
}

// outage stops the server from now on for a while.
func (tb *table) outage(length time.Duration) {
	from := tb.Wall(tb.now).Sub(epoch)
	tb.reload(from+length, outageAt(from, from+length))
	tb.wait(0)
}

func TestNobodyClaimsAPlaceBySayingWhenTheySolved(t *testing.T) {
	for name, tb := range map[string]*table{"race": race(t, Settings{}, 3), "round": round(t, Round{}, 3)} {
		for seat, ago := range []Millis{0, 0, 10_000_000} {
			tb.wait(2 * second)
			tb.markAgo(ago, seat+1, engine.Sea, sea...)
		}
		tb.equal(name+": places", tb.places(), []int{1, 2, 3})
		tb.equal(name+": the last one's time", tb.Seat(3).Took, 6*second)
	}
}

func TestSolvesMadeInAnOutageAreOrderedByWhenTheyWereMade(t *testing.T) {
	for name, c := range map[string]struct {
		settings Settings
		down     time.Duration
		places   []int
		took     Millis // of both, which arrive a second apart
	}{
		"friendly, short outage": {Settings{}, 20 * time.Second, []int{2, 1}, 23 * second},
		"friendly, long outage":  {Settings{}, 10 * time.Minute, []int{2, 1}, 3 * second},
		"rated, long outage":     {Settings{Match: true, Rated: true}, 10 * time.Minute, []int{2, 1}, 3 * second},
	} {
		t.Run(name, func(t *testing.T) {
			tb := race(t, c.settings, 2)
			tb.wait(2 * second)
			tb.mark(1, engine.Sea, 2)
			tb.outage(c.down)
			tb.markAgo(5*second, 1, engine.Sea, sea...)
			tb.equal("places while a rival may still come", tb.places(), []int{0, 0})
			tb.refuse(1, stroke(3, engine.Empty, 2), "game-over")
			tb.wait(second)
			tb.markAgo(15*second, 2, engine.Sea, sea...)
			tb.equal("places", tb.places(), c.places)
			tb.equal("times", []Millis{tb.Seat(1).Took, tb.Seat(2).Took}, []Millis{c.took, c.took})
			tb.equal("phase", tb.Phase, Finished)
		})
	}
}

func TestARatingNeverRestsOnAPlayersWord(t *testing.T) {
	tb := race(t, Settings{Match: true, Rated: true}, 2)
	tb.outage(20 * time.Second)
	tb.markAgo(5*second, 1, engine.Sea, sea...)
	tb.decided(BySolve, 1)
	tb.markAgo(15*second, 2, engine.Sea, sea...)
	tb.equal("places", tb.places(), []int{1, 2})
}

func TestAHeldSolveIsPlacedAtItsOwnTimeAndStaysThere(t *testing.T) {
	for name, release := range map[string]func(*table){
		"the wait ends":    func(tb *table) { tb.wait(reconnectGrace) },
		"a restart":        func(tb *table) { tb.reload(time.Minute); tb.wait(0) },
		"a solve made now": func(tb *table) { tb.wait(second); tb.mark(2, engine.Sea, sea...) },
		"the host ends it": func(tb *table) { tb.equal("the error", tb.Direct(Command{Verb: End}, tb.now), nil) },
	} {
		t.Run(name, func(t *testing.T) {
			tb := race(t, Settings{}, 3)
			tb.outage(20 * time.Second)
			tb.markAgo(5*second, 1, engine.Sea, sea...)
			release(tb)
			if tb.Phase == Playing {
				tb.markAgo(hour, 3, engine.Sea, sea...)
				tb.wait(reconnectGrace)
			}
			tb.equal("its place and time", []any{tb.Seat(1).Place, tb.Seat(1).Took}, []any{1, 20 * second})
		})
	}
}

func TestAComputerWinsNothingByAnOutage(t *testing.T) {
	for ago, want := range map[Millis][]int{15 * second: {1, 2}, 5 * second: {2, 1}} {
		tb := againstComputer(t) // which solves at 70 s
		tb.wait(60 * second)
		tb.outage(20 * time.Second)
		tb.markAgo(ago, 1, engine.Sea, sea...)
		tb.equal("places", tb.places(), want)
	}
}

func TestAnAnnouncedPlaceNeverChangesAndNoSlowerTimeBeatsAFaster(t *testing.T) {
	for seed := range uint64(200) {
		random, tb := rand.New(rand.NewPCG(seed, 0)), race(t, Settings{}, 5)
		announced, arrived := map[int]int{}, map[int]Millis{}
		check := func() {
			for _, s := range tb.Seats() {
				if was := announced[s.Number]; was != 0 && was != s.Place {
					t.Fatalf("seed %d: seat %d went from place %d to %d", seed, s.Number, was, s.Place)
				}
				announced[s.Number] = s.Place
			}
		}
		for _, i := range random.Perm(5) {
			if random.IntN(3) == 0 {
				tb.outage(time.Duration(1+random.IntN(60)) * time.Second)
			}
			tb.wait(Millis(random.IntN(4000)))
			check()
			arrived[i+1] = tb.Elapsed(tb.now)
			tb.markAgo(Millis(random.IntN(3)*random.IntN(40_000)), i+1, engine.Sea, sea...)
			check()
		}
		tb.equal("phase", tb.Phase, Finished)
		for _, s := range tb.Seats() {
			for _, other := range tb.Seats() {
				if s.Took < arrived[s.Number] || s.Place < other.Place && s.Took > other.Took {
					t.Fatalf("seed %d: %+v arrived at %d, and beside it is %+v", seed, s, arrived[s.Number], other)
				}
			}
		}
	}
}

func TestAStoredRaceKeepsThePlacesThatItGave(t *testing.T) {
	tb := race(t, Settings{}, 2)
	tb.replay()
	var solves []Fact
	tb.equal("the error", json.Unmarshal([]byte(`[{"kind":"solved","at":9000,"seat":1},{"kind":"solved","at":9500,"seat":2,"ago":4000}]`), &solves), nil)
	tb.journal = append(tb.journal, solves...)
	tb.Game = tb.replay()
	tb.equal("places", tb.places(), []int{2, 1})
}

func TestALatecomerWhoCouldHaveWatchedASolveIsMarked(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		tb := newTable(t, Settings{Mode: Race, HideBoards: hidden, Round: &Round{Limit: hour}}, 1)
		tb.wait(countdownLength)
		early, _ := tb.Admit(0, tb.now)
		tb.mark(1, engine.Sea, sea...)
		late, _ := tb.Admit(0, tb.now)
		tb.equal("who is late", []bool{tb.Seat(early).Late, tb.Seat(late).Late}, []bool{false, !hidden})
	}
}
