package game

import (
	"slices"
	"time"
)

// reconnectGrace holds back a pending mistake after a resume, because the move
// that mends it may be waiting in a client that has yet to reconnect.
const reconnectGrace = 5 * second

// Outage is a time during which the server could not run a game.
type Outage struct{ From, To time.Time }

// Wall returns the wall-clock time of a moment since the game was last resumed.
func (g *Game) Wall(at Millis) time.Time { return time.UnixMilli(g.wallOffset + int64(at)) }

// Resume restarts the clock of a replayed game. The time since its latest fact
// is charged, except for the outages, which may overlap.
func (g *Game) Resume(wall time.Time, outages []Outage) {
	if g.Phase == Finished {
		return
	}
	last := g.Wall(g.Now)
	down := covered(outages, last, wall)
	charged := Millis(wall.Sub(last).Milliseconds()) - down
	g.record(Fact{Kind: Resumed, Wall: wall.UnixMilli(), Down: down}, g.Now+charged)
}

func (g *Game) applyResume(f Fact) {
	g.wallOffset = f.Wall - int64(f.At)
	if f.Down > 0 && g.Phase == Playing {
		g.Interrupted = true
	}
	for _, s := range g.seats {
		s.awaySince = f.At
		for i := range s.Grid.pending {
			s.Grid.pending[i].due = f.At + reconnectGrace
		}
	}
}

// covered returns how much of the time from start to end lies in an outage.
func covered(outages []Outage, start, end time.Time) Millis {
	var total time.Duration
	byStart := func(a, b Outage) int { return a.From.Compare(b.From) }
	for _, o := range slices.SortedFunc(slices.Values(outages), byStart) {
		if o.From.Before(start) {
			o.From = start
		}
		if o.To.After(end) {
			o.To = end
		}
		if o.To.After(o.From) {
			total += o.To.Sub(o.From)
			start = o.To
		}
	}
	return Millis(total.Milliseconds())
}
