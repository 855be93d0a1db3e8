package game

import (
	"cmp"
	"slices"
)

// Places go by arrival, and change only if a host removes a solver. Only an outage of
// the server makes arrival unfair, since all who solved during it reconnect in
// no particular order. So for [reconnectGrace] after one, a solve that says it
// was made earlier is held, and those held are then placed together.

// lastOutage is the latest outage during play.
type lastOutage struct {
	from, to  Millis // by [Game.playerClock]
	holdUntil Millis
}

// heldSolve is a solved board that has no place yet.
type heldSolve struct {
	order   Millis // by [Game.playerClock]: when it was made, if that was in the outage, and otherwise when it arrived
	arrived Millis
}

// Held reports whether the seat has solved the board and waits for its place.
func (s *Seat) Held() bool { return s.held != nil }

// holds reports whether a solving move must wait for its place. A rating never
// rests on a player's word, and an interrupted match changes none.
func (g *Game) holds(c Command, now Millis) bool {
	return g.Rules.Race && (!g.Rules.Rated || g.Interrupted) && c.Ago > 0 && now < g.outage.holdUntil
}

func (g *Game) applyHold(s *Seat, move Fact) {
	s.held = &heldSolve{order: g.playerClock(move.At), arrived: move.At}
	if s.madeAt <= g.outage.to {
		s.held.order = max(s.madeAt, g.outage.from)
	}
	if s.Computer != 0 {
		s.held.arrived -= move.Ago
	}
}

// placeHeldAt returns when the held solves get their places.
func (g *Game) placeHeldAt() Millis {
	if g.count((*Seat).Held) == 0 {
		return Never
	}
	return g.outage.holdUntil
}

// placeHeld gives the held solves their places. Each gets the time of its own
// arrival, or that of the solve before it if that is later: nobody can claim a
// time, and nobody loses to a slower one.
func (g *Game) placeHeld(now Millis) {
	held := slices.DeleteFunc(g.Seats(), func(s *Seat) bool { return !s.Held() })
	slices.SortStableFunc(held, func(a, b *Seat) int {
		return cmp.Or(cmp.Compare(a.held.order, b.held.order), cmp.Compare(a.held.arrived, b.held.arrived))
	})
	now = max(now, g.Now)
	var stopped Millis
	for _, s := range held {
		stopped = max(stopped, s.held.arrived)
		g.recordFinish(Fact{Kind: Solved, Seat: s.Number, Early: now - stopped}, now)
	}
}

// applyPlace puts a solve behind those before it. Only a stored fact with an Ago
// can go ahead of one.
func (g *Game) applyPlace(s *Seat, f Fact) {
	s.Place, s.solvedAt = 1, g.playerClock(f.At)-f.Ago
	for _, other := range g.seats {
		switch {
		case other == s || other.Place == 0 || g.Rules.Shared:
		case other.solvedAt <= s.solvedAt:
			s.Place++
		default:
			other.Place++
		}
	}
}
