package game

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

func TestADismissalIsNotCalledAnythingElse(t *testing.T) {
	duel := race(t, Settings{Match: true}, 2)
	duel.Dismiss(1, Dismissed, duel.now)
	duel.decided(Dismissed, 2)
	duel.equal("the seat's reason", duel.Seat(1).Why, Dismissed)

	for _, settings := range []Settings{{Mode: Race, Match: true}, {Mode: Race}} {
		lobby := newTable(t, settings, 1)
		lobby.Dismiss(1, Dismissed, 0)
		lobby.decided(Dismissed, 0)
	}

	for why, code := range map[Why]string{Dismissed: "", ByRemoval: "removed"} {
		lobby := newTable(t, Settings{Mode: Race}, 2)
		lobby.Dismiss(2, why, 0)
		_, got := lobby.join(2)
		lobby.equal("coming back after "+string(why), got, code)
	}
}

func TestWhichOfOnePlayersTwoSeatsIsKept(t *testing.T) {
	const account, guest = 1, 2
	move := func(seat int, cells ...int) func(*table) {
		return func(tb *table) { tb.mark(seat, engine.Sea, cells...) }
	}
	giveUp := func(tb *table) { tb.must(account, Command{Verb: GiveUp}) }
	for name, c := range map[string]struct {
		steps []func(*table)
		keep  int
	}{
		"neither has moved":         {nil, account},
		"both have":                 {[]func(*table){move(account, 2), move(guest, 2)}, account},
		"only the guest has":        {[]func(*table){move(guest, 2)}, guest},
		"only the guest has solved": {[]func(*table){move(account, 2), move(guest, sea...)}, guest},
		"both have solved":          {[]func(*table){move(guest, sea...), move(account, sea...)}, account},
		"the account gave up":       {[]func(*table){giveUp, move(guest, 2)}, account},
	} {
		tb := race(t, Settings{}, 3)
		for _, step := range c.steps {
			step(tb)
		}
		tb.equal(name, tb.SeatToKeep(guest, account), c.keep)
	}

	for why, keep := range map[Why]int{Dismissed: guest, ByRemoval: account} {
		lobby := newTable(t, Settings{Mode: Race}, 3)
		lobby.Dismiss(account, why, 0)
		lobby.equal("after the account's seat was "+string(why), lobby.SeatToKeep(guest, account), keep)
	}
}

func TestARematchWaitsAWhileForItsHost(t *testing.T) {
	tb := newTable(t, Settings{Mode: Race, Group: Group{AwaitHost: true}}, 1)
	tb.SetConnected(1, true, 0)
	tb.wait(hostGrace - 1)
	tb.refuse(1, Command{Verb: Watchers}, "not-host")
	tb.wait(1)
	tb.equal("the stand-in", tb.Host, 1)
	host, _ := tb.join(0)
	tb.Appoint(host, tb.now)
	tb.equal("the host", tb.Host, host)
}
