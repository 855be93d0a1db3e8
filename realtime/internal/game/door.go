package game

import (
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

var errLocked = fault.New(fault.Locked, "the host has closed this board to newcomers")

// Locked reports whether the host of a shared board lets nobody new join it.
func (g *Game) Locked() bool { return g.locked }

// checkDoor reports why a seat may not remove others or keep newcomers out, on a shared board.
func (g *Game) checkDoor(s *Seat) error {
	switch {
	case !g.Rules.Shared:
		return errNotShared
	case s.Number != g.Host:
		return errNotHost
	default:
		return g.checkOpen()
	}
}

func (g *Game) setLocked(s *Seat, locked bool, now Millis) error {
	if err := g.checkDoor(s); err != nil || locked == g.locked {
		return err
	}
	if err := g.checkSwitches(); err != nil {
		return err
	}
	kind := Unlocked
	if locked {
		kind = Locked
	}
	g.record(Fact{Kind: kind}, now)
	return nil
}

func (g *Game) checkRemove(s *Seat) error {
	if g.Rules.Shared {
		return g.checkDoor(s)
	}
	return g.checkHost(s)
}

func (g *Game) remove(s *Seat, target int, now Millis) error {
	if err := g.checkRemove(s); err != nil {
		return err
	}
	if other := g.Seat(target); other == nil || other == s {
		return errNoSuchPlayer
	}
	g.Dismiss(target, ByRemoval, now)
	return nil
}

// Out reports whether a host has removed the seat's player, before the start or since.
func (s *Seat) Out() bool { return s.Removed || s.Why == ByRemoval }

// applyStrike removes a seat whose game had ended. Those behind it move up a place.
func (g *Game) applyStrike(s *Seat) {
	for _, other := range g.seats {
		if s.Place != 0 && other.Place > s.Place {
			other.Place--
		}
	}
	s.Why, s.Place = ByRemoval, 0
}
