package game

import (
	"slices"
	"time"
)

// BreakAfter is how long a player may leave a game that allows pauses before the
// absence counts as one.
const BreakAfter = 600 * second

// Break is the time that absences have taken off the clock.
type Break struct {
	Total Millis `json:"total"`
	// From and To, by [Game.playerClock], are the end of the latest absence in which no
	// move is known. A move that was made offline in that span may still arrive.
	From Millis `json:"from"`
	To   Millis `json:"to"`
}

// offClock returns how much of a span with no play is taken off the clock.
func offClock(from, to Millis) Millis {
	if to-from <= BreakAfter {
		return 0
	}
	return to - from
}

// BreakTime returns how much time absences have taken off the clock.
func (g *Game) BreakTime() Millis { return g.breaks.Total }

// LastPlayed returns when a player last did something, or came back from a break.
func (g *Game) LastPlayed() Millis { return g.lastActive }

// Return takes a long absence off the clock. Call it when somebody opens the game,
// before they count as connected. A watcher's seat is 0.
func (g *Game) Return(seat int, now Millis) {
	player := g.Seat(1)
	if !g.Rules.Pause || g.Phase != Playing || g.paused || player == nil || player.connected {
		return
	}
	if g.unattended {
		player.awaySince = min(player.awaySince, g.leftAt)
	}
	g.noteAbsence(seat, max(g.playerClock(player.awaySince), player.madeAt, g.breaks.To), now)
}

// awayFor returns how long the player of a game that allows pauses has been away. A watcher may have stayed on.
func (g *Game) awayFor(now Millis) Millis {
	player := g.Seat(1)
	if !g.Rules.Pause || player == nil || player.connected {
		return 0
	}
	return now - player.awaySince
}

// noteAbsence records the time from a reading of [Game.playerClock] until now, if it is a break.
func (g *Game) noteAbsence(seat int, from, now Millis) {
	to := g.playerClock(now)
	if off := offClock(from, to); off > 0 {
		g.record(Fact{Kind: Rested, Seat: seat, Break: &Break{g.breaks.Total + off, from, to}}, now)
	}
}

// shortenBreak puts time back on the clock when a move shows that its player was playing offline.
func (g *Game) shortenBreak(s *Seat, madeAt, now Millis) {
	b := g.breaks
	if madeAt < b.From || madeAt >= b.To || offClock(b.From, b.To) == 0 {
		return
	}
	b.Total += offClock(b.From, madeAt) + offClock(madeAt, b.To) - offClock(b.From, b.To)
	b.From = madeAt
	g.record(Fact{Kind: Rested, Seat: s.Number, Break: &b}, now)
}

func (g *Game) applyBreak(f Fact) {
	g.breaks = *f.Break
	if f.Seat != 0 {
		g.lastActive = f.At
	}
	// Each of these facts replaces the one before, so that offline moves do not lengthen a checkpoint.
	if n := len(g.milestones); g.milestones[n-2].Kind == Rested {
		g.milestones = slices.Delete(g.milestones, n-2, n-1)
	}
}

// breakTimeBefore returns the part of the breaks that came before a move.
func (g *Game) breakTimeBefore(madeAt Millis) Millis {
	if madeAt >= g.breaks.To {
		return g.breaks.Total
	}
	return g.breaks.Total - offClock(g.breaks.From, g.breaks.To)
}

// dateAbsence notes that the player of a game that was open at an outage has not been seen since.
func (g *Game) dateAbsence(lastFact Millis, lastWall time.Time, outages []Outage) {
	player := g.Seat(1)
	if !g.Rules.Pause || player == nil {
		return
	}
	for _, o := range outages {
		if o.To.After(lastWall) {
			player.awaySince = min(player.awaySince, lastFact+max(0, Millis(o.From.Sub(lastWall).Milliseconds())))
		}
	}
}
