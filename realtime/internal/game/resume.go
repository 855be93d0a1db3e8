package game

import (
	"slices"
	"time"
)

// reconnectGrace is how long clients get to come back after a resume. A move that
// waits in one may mend a pending mistake, or be an earlier solve.
const reconnectGrace = 5 * second

// longOutage is the longest outage that is charged to the clock like any other
// time. Stopping the clock unranks a game, which is worse than a short wait.
const longOutage = 30 * time.Second

// Outage is a time during which the server could not run a game.
type Outage struct{ From, To time.Time }

// Wall returns the wall-clock time of a moment since the game was last resumed.
func (g *Game) Wall(at Millis) time.Time { return time.UnixMilli(g.wallOffset + int64(at)) }

// Resume restarts the clock of a replayed game. The time since its latest fact
// is charged, except for long outages while somebody had the game open. Outages
// that overlap count as one.
func (g *Game) Resume(wall time.Time, outages []Outage) {
	if g.Phase == Finished {
		return
	}
	last := g.Wall(g.Now)
	resumed := Fact{Kind: Resumed, Wall: wall.UnixMilli()}
	if !g.unattended {
		resumed.Down, resumed.Out = downtime(outages, last, wall)
	}
	resumed.Extra = g.extraTimeFor(outages, last, wall, resumed.Down)
	charged := Millis(wall.Sub(last).Milliseconds()) - resumed.Down
	lastFact := g.Now
	g.record(resumed, g.Now+charged)
	g.dateAbsence(lastFact, last, outages)
}

func (g *Game) applyResume(f Fact) {
	g.wallOffset = f.Wall - int64(f.At)
	g.extraTime += f.Extra
	if f.Down > 0 && g.Phase == Playing {
		g.Interrupted = true
		g.down += f.Down
		g.upAt = g.playerClock(f.At)
	}
	if f.Out > 0 && g.Phase == Playing {
		to := g.playerClock(f.At)
		g.outage = lastOutage{from: to - f.Out, to: to, holdUntil: f.At + reconnectGrace}
	}
	for _, s := range g.seats {
		s.awaySince = f.At
		for i := range s.Grid.pending {
			s.Grid.pending[i].due = f.At + reconnectGrace
		}
	}
}

// downtime returns how much of the time from start to end lies in a long outage.
// If an outage of any length has only just ended, latest is the time since it began.
func downtime(outages []Outage, start, end time.Time) (long, latest Millis) {
	sorted := slices.SortedFunc(slices.Values(outages), func(a, b Outage) int { return a.From.Compare(b.From) })
	for i := 0; i < len(sorted); {
		from, to := sorted[i].From.UnixMilli(), sorted[i].To.UnixMilli()
		for i++; i < len(sorted) && sorted[i].From.UnixMilli() <= to; i++ {
			to = max(to, sorted[i].To.UnixMilli())
		}
		from, to = max(from, start.UnixMilli()), min(to, end.UnixMilli())
		if to-from > longOutage.Milliseconds() {
			long += Millis(to - from)
		}
		if from < to && Millis(end.UnixMilli()-to) < reconnectGrace {
			latest = Millis(end.UnixMilli() - from)
		}
	}
	return long, latest
}
