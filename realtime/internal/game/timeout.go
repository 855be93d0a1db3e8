package game

import "math"

// Never is the deadline of a game in which nothing is left to happen.
const Never = Millis(math.MaxInt64)

// hostGrace is how long an absent host keeps their rights.
const hostGrace = 30 * second

// SetConnected records whether a seat's player has a socket open. Nobody who has
// left a lobby is ready.
func (g *Game) SetConnected(seat int, connected bool, now Millis) {
	s := g.Seat(seat)
	if s == nil || s.connected == connected {
		return
	}
	s.connected, s.awaySince = connected, now
	if !connected && s.Ready && g.Phase == Lobby && g.Rules.Invitation {
		g.record(Fact{Kind: Unreadied, Seat: seat}, now)
	}
}

// Deadline returns the next time at which [Game.Tick] has something to do.
func (g *Game) Deadline() Millis {
	switch g.Phase {
	case Lobby:
		return min(g.abandonAt(), g.handOverAt(), g.countdownAt())
	case Countdown:
		return g.StartAt
	case Playing:
		return min(g.abandonAt(), g.handOverAt(), g.placeHeldAt(), g.limitAt(), g.waitOverAt(), g.seatsDeadline())
	default:
		return Never
	}
}

func (g *Game) seatsDeadline() Millis {
	deadline := Never
	for _, s := range g.seats {
		deadline = min(deadline, g.forfeitAt(s), g.nextScriptedAt(s))
		for _, p := range s.Grid.pending {
			deadline = min(deadline, p.due)
		}
	}
	return deadline
}

// Tick carries out all that has fallen due by now, in order.
func (g *Game) Tick(now Millis) {
	for due := g.Deadline(); due <= now; due = g.Deadline() {
		switch {
		case g.Phase == Countdown:
			// The clock starts when the clues are revealed, however late that is.
			g.record(Fact{Kind: Started}, now)
		case due == g.abandonAt() && g.Phase == Lobby && g.Rules.LobbyLimit > 0:
			g.abandon(g.whyUnstarted(), due)
		case due == g.abandonAt():
			g.abandon(Idle, due)
		case due == g.handOverAt():
			g.record(Fact{Kind: Hosted, Seat: g.firstConnected().Number}, due)
		case g.Phase == Lobby:
			g.startIfReady(now)
		case due == g.placeHeldAt():
			g.placeHeld(due)
		case due == g.limitAt():
			g.end(ByTime, due)
		case due == g.waitOverAt():
			g.timeOut(personPlaying, due)
			if g.count(stillPlaying) == 0 {
				g.record(Fact{Kind: Ended}, due)
			}
			g.runOut()
		default:
			g.tickSeats(due)
		}
	}
}

func (g *Game) whyUnstarted() Why {
	if g.Rules.AgeLimit > 0 {
		return ByTime
	}
	return NoShow
}

func (g *Game) tickSeats(due Millis) {
	forfeits := func(s *Seat) bool { return g.forfeitAt(s) <= due }
	if g.count(forfeits) == g.count(anySeat) {
		g.abandon(BothAway, due) // both went at once, so neither is to blame
		return
	}
	for _, s := range g.Seats() {
		g.chargeMistakes(s, due, func(p pendingMistake) bool { return p.due <= due })
		if forfeits(s) {
			g.finish(Fact{Kind: Left, Seat: s.Number}, due)
		} else if g.nextScriptedAt(s) <= due {
			g.playScripted(s, due)
		}
	}
}

// ShownLimit returns the time on the players' clock that they count down to, or 0 if they count up.
func (g *Game) ShownLimit() Millis {
	if entry := g.Settings.Entry; entry != nil && entry.Timed {
		return g.Rules.AgeLimit - g.StartAt
	}
	return g.Limit()
}

func (g *Game) limitAt() Millis {
	if g.Rules.AgeLimit > 0 {
		return g.Rules.AgeLimit
	}
	if g.Rules.TimeLimit == 0 {
		return Never
	}
	return g.StartAt + g.Limit()
}

func (g *Game) abandonAt() Millis {
	if g.Phase == Lobby && g.Rules.LobbyLimit > 0 {
		return g.Rules.LobbyLimit // from its creation, so that toggling ready cannot stall it
	}
	return g.lastActive + g.Rules.IdleLimit
}

func (g *Game) handOverAt() Millis {
	host := g.Seat(g.Host)
	switch {
	case !g.Rules.Invitation || host != nil && host.connected || g.firstConnected() == nil:
		return Never
	case g.Host == 0: // the group's host has not come
		return max(g.Now, hostGrace)
	case host == nil:
		return g.Now
	}
	return host.awaySince + hostGrace
}

func (g *Game) forfeitAt(s *Seat) Millis {
	if g.Rules.AbsenceLimit == 0 || s.connected || s.Done() {
		return Never
	}
	return s.awaySince + g.Rules.AbsenceLimit
}
