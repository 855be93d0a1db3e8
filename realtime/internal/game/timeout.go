package game

import "math"

// Never is the deadline of a game in which nothing is left to happen.
const Never = Millis(math.MaxInt64)

// hostGrace is how long an absent host keeps their rights.
const hostGrace = 30 * second

// SetConnected records whether a seat's player has a socket open.
func (g *Game) SetConnected(seat int, connected bool, now Millis) {
	if s := g.Seat(seat); s != nil && s.connected != connected {
		s.connected, s.awaySince = connected, now
	}
}

// Deadline returns the next time at which [Game.Tick] has something to do.
func (g *Game) Deadline() Millis {
	switch g.Phase {
	case Lobby:
		return min(g.abandonAt(), g.handOverAt())
	case Countdown:
		return g.StartAt
	case Playing:
		deadline := g.abandonAt()
		for _, s := range g.seats {
			deadline = min(deadline, g.forfeitAt(s))
			for _, p := range s.Grid.pending {
				deadline = min(deadline, p.due)
			}
		}
		return deadline
	default:
		return Never
	}
}

// Tick carries out all that has fallen due by now, in order.
func (g *Game) Tick(now Millis) {
	for due := g.Deadline(); due <= now; due = g.Deadline() {
		switch {
		case g.Phase == Countdown:
			// The clock starts when the clues are revealed, however late that is.
			g.record(Fact{Kind: Started}, now)
		case due == g.abandonAt():
			g.abandon(due)
		case g.Phase == Lobby:
			g.record(Fact{Kind: Hosted, Seat: g.firstConnected().Number}, now)
		default:
			g.tickSeats(due)
		}
	}
}

func (g *Game) tickSeats(due Millis) {
	forfeits := func(s *Seat) bool { return g.forfeitAt(s) <= due }
	if g.count(forfeits) == g.count(anySeat) {
		g.abandon(due) // both went at once, so neither is to blame
		return
	}
	for _, s := range g.Seats() {
		g.chargeMistakes(s, due, func(p pendingMistake) bool { return p.due <= due })
		if forfeits(s) {
			g.finish(s, Left, due)
		}
	}
}

func (g *Game) abandon(now Millis) {
	for _, s := range g.Seats() {
		if g.Started && !s.Done() {
			g.record(Fact{Kind: Left, Seat: s.Number}, now)
		}
	}
	g.record(Fact{Kind: Abandoned}, now)
}

func (g *Game) abandonAt() Millis {
	if g.Phase == Lobby && g.Rules.LobbyLimit > 0 {
		return g.Rules.LobbyLimit // from its creation, so that toggling ready cannot stall it
	}
	return g.lastActive + g.Rules.IdleLimit
}

func (g *Game) handOverAt() Millis {
	host := g.Seat(g.Host)
	if host == nil || host.connected || g.firstConnected() == nil {
		return Never
	}
	return host.awaySince + hostGrace
}

func (g *Game) forfeitAt(s *Seat) Millis {
	if g.Rules.AbsenceLimit == 0 || s.connected || s.Done() {
		return Never
	}
	return s.awaySince + g.Rules.AbsenceLimit
}
