package game

import (
	"cmp"
	"slices"
)

// Why says how a game was decided or ended.
type Why string

// The ways.
const (
	BySolve   Why = "solved"
	ByForfeit Why = "forfeit" // the rival in a duel gave up
	ByAbsence Why = "absence" // the rival in a duel stayed away
	AllGaveUp Why = "gave-up"
	ByTime    Why = "time"
	ByHost    Why = "ended"
	Idle      Why = "idle"
	NoShow    Why = "no-show" // a quick match did not start
	BothAway  Why = "both-away"
	AllLeft   Why = "empty"     // everybody left the lobby
	Dismissed Why = "dismissed" // a player's account was banned, or is gone
	ByRemoval Why = "removed"   // of a seat: a host took its player out
)

// Decision says who won and why, which may be known before the end. why is
// empty until then, and winner is 0 if nobody won or all did.
func (g *Game) Decision() (why Why, winner int) {
	if first := g.Seat(g.firstDone); g.Rules.Duel && first != nil && first.State != StateSolved {
		switch other := g.Seat(rival(first.Number)); {
		case first.State == StateGaveUp:
			return ByForfeit, other.Number
		case first.Why == Dismissed:
			return Dismissed, other.Number
		case other.State != StateLeft || other.Took != first.Took:
			return ByAbsence, other.Number
		}
	}
	for _, s := range g.Seats() {
		if s.Place == 1 && g.Rules.Shared {
			return BySolve, 0
		} else if s.Place == 1 {
			return BySolve, s.Number
		}
	}
	switch {
	case g.Phase != Finished:
		return "", 0
	case g.Abandoned:
		return cmp.Or(g.why, Idle), 0
	default:
		return cmp.Or(g.why, AllGaveUp), 0
	}
}

func (g *Game) giveUp(s *Seat, now Millis) error {
	if g.Phase == Lobby {
		g.vacate(Fact{Kind: Vacated, Seat: s.Number}, now)
		return nil
	}
	if err := g.checkPlaying(s); err != nil {
		return err
	}
	g.finish(Fact{Kind: GaveUp, Seat: s.Number}, now)
	return nil
}

// finish ends one seat's game, and with the last seat the whole game.
func (g *Game) finish(done Fact, now Millis) {
	g.recordFinish(done, now)
	g.endIfDone(g.Seat(done.Seat), now)
}

// recordFinish ends one seat's game. The first seat to finish decides a rated
// race: it wins by solving, and otherwise loses.
func (g *Game) recordFinish(done Fact, now Millis) {
	g.record(done, now)
	if g.Rules.Rated && g.Winner == 0 {
		winner := done.Seat
		if done.Kind != Solved {
			winner = rival(winner)
		}
		g.record(Fact{Kind: Won, Seat: winner}, now)
	}
	for _, other := range g.Seats() {
		if done.Kind == Solved && g.Rules.Shared && !other.Done() {
			g.record(Fact{Kind: Solved, Seat: other.Number}, now)
		}
	}
}

// endIfDone ends the game if the seat that has just stopped was the last to wait for.
func (g *Game) endIfDone(stopped *Seat, now Millis) {
	if g.count(personSolving) == 0 {
		g.placeHeld(now)
	}
	switch {
	case g.count(stillPlaying) == 0:
		g.record(Fact{Kind: Ended}, now)
	case stopped.Computer == 0 && g.count(personPlaying) == 0:
		g.runOut()
	}
}

// rival returns the other seat of a duel.
func rival(seat int) int { return 3 - seat }

func (g *Game) applyFinish(s *Seat, state State, f Fact) {
	s.State, s.Why, s.Took, s.held = state, cmp.Or(f.Why, s.Why), g.Elapsed(f.At)-f.Early, nil
	g.firstDone = cmp.Or(g.firstDone, s.Number)
	s.Grid.pending = slices.DeleteFunc(s.Grid.pending, func(p pendingMistake) bool { return p.seat == s.Number })
	if state != StateSolved {
		return
	}
	if s.Computer != 0 {
		s.Took -= f.Ago
	}
	if !s.Out() {
		g.applyPlace(s, f)
	}
}

func (g *Game) checkEnd(s *Seat) error {
	switch {
	case !g.Rules.Race || !g.Rules.Invitation:
		return errNotARace
	case s.Number != g.Host:
		return errNotHost
	case g.Phase == Finished:
		return errGameOver
	case !s.Done():
		return errStillPlaying
	default:
		return nil
	}
}

// end stops a game in play, for all who still play.
func (g *Game) end(why Why, now Millis) {
	g.timeOut(stillPlaying, now)
	g.record(Fact{Kind: Ended, Why: why}, now)
}

func (g *Game) abandon(why Why, now Millis) {
	if g.Started {
		g.timeOut(stillPlaying, now)
	}
	g.record(Fact{Kind: Abandoned, Why: why}, now)
}

func (g *Game) timeOut(match func(*Seat) bool, now Millis) {
	g.placeHeld(now)
	for _, s := range g.Seats() {
		if match(s) {
			g.record(Fact{Kind: Left, Seat: s.Number}, now)
		}
	}
}

// CheckRematch reports why a seat may not go on to the next game yet.
func (g *Game) CheckRematch(seat int) error {
	switch s := g.Seat(seat); {
	case s == nil:
		return errNotSeated
	case s.Out():
		return ErrRemoved
	case !g.Rules.Rematch:
		return errNotARace
	case g.Phase != Finished && (!s.Done() || g.Rules.Shared):
		return errStillPlaying
	default:
		return nil
	}
}
