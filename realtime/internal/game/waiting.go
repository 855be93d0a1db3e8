package game

import (
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// A race waits for absent players in two places: at its end for those who have dropped
// out, and in the lobby of a rematch for those who are still at the game before it.
const (
	// briefWait is how long a round waits for a player who has made no move in it.
	briefWait = 10 * second
	// leftBehindAfter ends a race in which nobody moves, once its group has gone on to a rematch.
	leftBehindAfter = 5 * 60 * second
	// rematchWait is how long those who are ready wait for those still at the game before.
	rematchWait = 60 * second
)

// waitFor returns how long the others wait for a seat's player to come back.
func (g *Game) waitFor(s *Seat) Millis {
	if g.Rules.JoinLate && s.Moves == 0 { // a seat that was dealt unasked may have nobody behind it
		return min(briefWait, g.Rules.WaitLimit)
	}
	return g.Rules.WaitLimit
}

// Awaited reports whether a seat's player is away, and the game stays open for them.
func (g *Game) Awaited(s *Seat) bool {
	return g.Phase == Playing && personSolving(s) && !s.connected && g.waitFor(s) > briefWait
}

// WaitEnds returns the time on the players' clock at which the game ends unless
// somebody comes back, or 0 while it does not wait for absent players alone.
func (g *Game) WaitEnds() Millis {
	at := g.absentOverAt()
	if g.Phase != Playing || at == Never {
		return 0
	}
	return g.Elapsed(min(at, g.limitAt()))
}

// waitOverAt returns when those who are done stop waiting for the rest.
func (g *Game) waitOverAt() Millis {
	if g.Rules.Race && g.Rematch != "" {
		return min(g.absentOverAt(), g.lastActive+leftBehindAfter)
	}
	return g.absentOverAt()
}

// absentOverAt is the end of the wait for the rest, if they are all away.
func (g *Game) absentOverAt() Millis {
	if g.Rules.WaitLimit == 0 {
		return Never
	}
	at, waiting := Millis(0), false
	for _, s := range g.seats {
		switch {
		case s.Vacated || s.Computer != 0:
		case s.Done():
			waiting = waiting || s.State != StateLeft
		case s.connected:
			return Never
		default:
			at = max(at, s.awaySince+g.waitFor(s))
		}
	}
	if !waiting {
		return Never
	}
	return at
}

// Expects reports whether the game is a lobby that waits for those still at the game before it.
func (g *Game) Expects() bool {
	return g.Phase == Lobby && g.Rules.Race && g.Rules.Invitation && g.Settings.Previous != ""
}

// SetExpected records whether anybody is still at the game before. Like presence, it is not journalled.
func (g *Game) SetExpected(anybody bool) { g.expected = anybody }

func (g *Game) checkStart(s *Seat) error {
	if err := g.checkHost(s); err != nil {
		return err
	}
	if !g.expected || g.allReadyAt() == Never {
		return fault.New(fault.NotStarted, "the race starts once two or more are ready, and nobody here is not")
	}
	return nil
}

// start lets a host whose lobby is ready begin without those who are expected.
func (g *Game) start(s *Seat, now Millis) error {
	if err := g.checkStart(s); err != nil {
		return err
	}
	g.countDown(now)
	return nil
}

// Limit returns the time on the players' clock at which play ends, or 0 if it has no limit.
func (g *Game) Limit() Millis { return g.Rules.TimeLimit + g.extraTime }

// extraTimeFor returns what a time limit grows by after outages from start to end: the
// part that the clock was not stopped for, and the time to reconnect.
func (g *Game) extraTimeFor(outages []Outage, start, end time.Time, stopped Millis) Millis {
	if g.Rules.TimeLimit == 0 || g.Phase != Playing {
		return 0
	}
	// An outage that began after the limit took no time from anybody.
	limit := g.Wall(g.limitAt())
	var lost time.Duration
	for _, o := range slices.SortedFunc(slices.Values(outages), func(a, b Outage) int { return a.From.Compare(b.From) }) {
		from, to := slices.MaxFunc([]time.Time{o.From, start}, time.Time.Compare), slices.MinFunc([]time.Time{o.To, end}, time.Time.Compare)
		if from.Before(to) && from.Before(limit.Add(lost)) {
			lost, start = lost+to.Sub(from), to
		}
	}
	if lost == 0 {
		return 0
	}
	return max(0, Millis(lost.Milliseconds())-stopped) + reconnectGrace
}
