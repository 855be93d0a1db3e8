package game

import "github.com/nurikabe-race/nurikabe/engine"

// apply is the only place where journalled state changes. It decides nothing,
// and reports whether it knew the kind of f.
func (g *Game) apply(f Fact) bool {
	g.Now = f.At
	if g.Phase == Lobby {
		g.lobbyFacts++
	}
	s := g.Seat(f.Seat)
	switch f.Kind {
	case Created:
		g.Settings, g.Rules, g.Board, g.Phase = *f.Settings, f.Settings.Rules(), *f.Board, Lobby
		g.wallOffset = f.Wall - int64(f.At)
	case Resumed:
		g.applyResume(f)
		return true // no player did this, so it does not count as activity
	case Joined:
		if f.Seat > len(g.seats) {
			g.seats = append(g.seats, nil)
		}
		g.seats[f.Seat-1] = &Seat{Number: f.Seat, Grid: &Grid{}, State: StatePlaying, awaySince: f.At}
	case Vacated, Removed:
		s.Vacated, s.Removed = true, f.Kind == Removed
	case Hosted:
		g.Host = f.Seat
	case Readied, Unreadied:
		s.Ready = f.Kind == Readied
	case Configured:
		g.applyConfigure(f)
	case CountedDown:
		g.Phase, g.StartAt = Countdown, f.At+countdownLength
	case Started:
		g.Phase, g.Started, g.StartAt = Playing, true, f.At
		for _, s := range g.Seats() {
			s.Grid.Marks = make(engine.Marks, len(g.Board.Solution))
		}
	case Moved:
		g.applyMove(s, f)
	case Erred:
		s.Grid.applyMistake(f.N)
	case Hinted:
		s.Assisted = true
	case Solved:
		g.endSeat(s, StateSolved)
		s.Place = g.count(func(s *Seat) bool { return s.State == StateSolved })
	case GaveUp:
		g.endSeat(s, StateGaveUp)
	case Left:
		g.endSeat(s, StateLeft)
	case Won:
		g.Winner = f.Seat
	case Ended, Abandoned:
		g.Phase, g.EndAt, g.Abandoned = Finished, f.At, f.Kind == Abandoned
	case Rematched:
		g.Rematch = f.Game
	default:
		return false
	}
	g.lastActive = f.At
	return true
}

func (g *Game) applyConfigure(f Fact) {
	g.Settings, g.Rules = *f.Settings, f.Settings.Rules()
	if f.Board != nil {
		g.Board = *f.Board
	}
	for _, s := range g.seats {
		s.Ready = false
	}
}

func (g *Game) endSeat(s *Seat, state State) {
	s.State, s.Took, s.Grid.pending = state, g.Now-g.StartAt, nil
}
