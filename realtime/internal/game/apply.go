package game

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// apply is the only place where journalled state changes. It decides nothing.
func (g *Game) apply(f Fact) {
	g.Now = f.At
	if g.Phase == Lobby {
		g.lobbyFacts++
	}
	if f.Kind != Moved && f.Kind != Erred && f.Kind != restored {
		g.milestones = append(g.milestones, f)
	}
	s := g.Seat(f.Seat)
	switch f.Kind {
	case Created:
		g.Settings, g.Rules, g.Board, g.Phase = *f.Settings, f.Settings.Rules(), *f.Board, Lobby
		g.wallOffset, g.closed, g.locked = f.Wall-int64(f.At), f.Settings.Group.Closed, f.Settings.Group.Locked
	case Resumed:
		g.applyResume(f)
		return // no player did this, so it does not count as activity
	case Attended, Unattended:
		g.unattended, g.leftAt = f.Kind == Unattended, f.At-f.Ago
		return
	case Rested:
		g.applyBreak(f)
		return
	case Joined:
		g.applyJoin(f)
	case Scripted:
		g.applyScript(f)
	case Vacated, Removed:
		s.Vacated, s.Removed = true, f.Kind == Removed
	case Hosted:
		g.Host = f.Seat
	case Readied, Unreadied:
		s.Ready, g.readyAt = f.Kind == Readied, f.At
	case Configured:
		g.applyConfigure(f)
	case CountedDown:
		g.Phase, g.StartAt = Countdown, f.At+countdownLength
	case Started:
		g.Phase, g.Started, g.StartAt, g.hostAtStart = Playing, true, f.At, g.Host
		for _, s := range g.Seats() {
			g.deal(s)
		}
	case Moved:
		g.applyMove(s, f)
	case restored:
		s.restore(f)
		g.lastActive = f.At - f.Ago
		return
	case Erred:
		s.Grid.applyMistake(f)
	case Hinted:
		s.Assisted, s.Grid.hinted = true, true
	case Paused, Unpaused:
		g.applyPause(f)
	case Closed, Opened:
		g.closed = f.Kind == Closed
	case Solved:
		g.applyFinish(s, StateSolved, f)
	case GaveUp:
		g.applyFinish(s, StateGaveUp, f)
	case Left:
		g.applyFinish(s, StateLeft, f)
	case Struck:
		g.applyStrike(s)
	case Locked, Unlocked:
		g.locked = f.Kind == Locked
	case Won:
		g.Winner = f.Seat
	case Ended, Abandoned:
		g.Phase, g.EndAt, g.Abandoned, g.why = Finished, f.At, f.Kind == Abandoned, f.Why
	case Rematched:
		g.Rematch = f.Game
	}
	g.lastActive = f.At
}

func (g *Game) applyJoin(f Fact) {
	s := &Seat{Number: f.Seat, Grid: &Grid{}, State: StatePlaying, awaySince: f.At}
	s.Late = !g.Rules.HideBoards && slices.ContainsFunc(g.seats, func(other *Seat) bool {
		return other.Computer == 0 && (other.State == StateSolved || other.Held())
	})
	if g.Rules.Shared && len(g.seats) > 0 {
		s.Grid = g.seats[0].Grid
	}
	if f.Seat > len(g.seats) {
		g.seats = append(g.seats, nil)
	}
	if g.seats[f.Seat-1] = s; g.Started {
		g.deal(s)
	}
}

// deal gives a seat its grid as it is at the start, unless it shares one that has begun.
func (g *Game) deal(s *Seat) {
	if s.Grid.Marks != nil {
		return
	}
	s.Grid.Marks = make(engine.Marks, len(g.Board.Solution))
	if g.Rules.Shared {
		s.Grid.Authors = make([]int, len(g.Board.Solution))
	}
	for _, cell := range g.HeadStart(s) {
		s.Grid.set(cell, engine.Sea)
	}
}

// HeadStart returns the cells of the sea that a seat is given at the start.
func (g *Game) HeadStart(s *Seat) []int {
	if g.Settings.Round == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.Settings.Round.HeadStart[s.Number]), func(cell int) bool {
		return cell < 0 || cell >= len(g.Board.Solution) || g.Board.Solution[cell] != engine.Sea
	})
}

func (g *Game) applyConfigure(f Fact) {
	g.Settings, g.Rules = *f.Settings, f.Settings.Rules()
	if f.Board != nil {
		g.Board = *f.Board
	}
	for _, s := range g.seats {
		s.Ready = s.Computer != 0
	}
}
