package game

import (
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// Verb names a command.
type Verb string

// The verbs, each with the fields that it uses.
const (
	Ready     Verb = "ready"     //
	Unready   Verb = "unready"   //
	Move      Verb = "move"      // N, Cells, Marks
	Hint      Verb = "hint"      //
	GiveUp    Verb = "give-up"   //
	Remove    Verb = "remove"    // Target
	Configure Verb = "configure" // Board, HideBoards, or both
	Rematch   Verb = "rematch"   // Game, an id for the next race if it has none yet
)

// Command is what a player asks of a game. Nodes send it to each other as JSON.
type Command struct {
	Verb       Verb         `json:"verb"`
	N          int          `json:"n,omitempty"`
	Cells      []int        `json:"cells,omitempty"`
	Marks      engine.Marks `json:"marks,omitempty"`
	Target     int          `json:"target,omitempty"`
	Board      *Board       `json:"board,omitempty"`
	HideBoards *bool        `json:"hideBoards,omitempty"`
	Game       string       `json:"game,omitempty"`
}

// New returns a game in its lobby with the given number of seats taken. Its
// first facts wait in [Game.Drain].
func New(settings Settings, board Board, seats int, wall time.Time) *Game {
	g := &Game{}
	g.record(Fact{Kind: Created, Settings: &settings, Board: &board, Wall: wall.UnixMilli()}, 0)
	for range seats {
		g.seat(len(g.seats)+1, 0)
	}
	return g
}

// Do carries out a command from a seat; a watcher's seat is 0. On an error,
// always a [*fault.Error], nothing has changed. The caller must have called
// [Game.Tick] with the same time.
func (g *Game) Do(seat int, c Command, now Millis) error {
	s := g.Seat(seat)
	if s == nil {
		return errNotSeated
	}
	switch c.Verb {
	case Ready, Unready:
		return g.setReady(s, c.Verb == Ready, now)
	case Move:
		return g.move(s, c, now)
	case Hint:
		return g.hint(s, now)
	case GiveUp:
		return g.giveUp(s, now)
	case Remove:
		return g.remove(s, c.Target, now)
	case Configure:
		return g.configure(s, c, now)
	case Rematch:
		return g.rematch(s, c.Game, now)
	default:
		return fault.New(fault.BadMessage, "unknown command %.20q", c.Verb)
	}
}

func (g *Game) checkPlaying(s *Seat) error {
	switch {
	case s.Done() || g.Phase == Finished:
		return errGameOver
	case g.Phase != Playing:
		return errNotStarted
	default:
		return nil
	}
}

func (g *Game) checkHint(s *Seat) error {
	if !g.Rules.Hints {
		return errNoHints
	}
	return g.checkPlaying(s)
}

func (g *Game) hint(s *Seat, now Millis) error {
	if err := g.checkHint(s); err != nil {
		return err
	}
	if !s.Assisted {
		g.record(Fact{Kind: Hinted, Seat: s.Number}, now)
	}
	return nil
}

func (g *Game) giveUp(s *Seat, now Millis) error {
	if g.Phase == Lobby {
		g.vacate(s, Vacated, now)
		return nil
	}
	if err := g.checkPlaying(s); err != nil {
		return err
	}
	g.finish(s, GaveUp, now)
	return nil
}

// finish ends one seat's game, and with the last seat the whole game. The first
// seat to finish decides a rated race: it wins by solving, and otherwise loses.
func (g *Game) finish(s *Seat, how FactKind, now Millis) {
	g.record(Fact{Kind: how, Seat: s.Number}, now)
	if g.Rules.Rated && g.Winner == 0 {
		winner := s.Number
		if how != Solved {
			winner = rival(winner)
		}
		g.record(Fact{Kind: Won, Seat: winner}, now)
	}
	if g.count(stillPlaying) == 0 {
		g.record(Fact{Kind: Ended}, now)
	}
}

// rival returns the other seat of a quick match.
func rival(seat int) int { return 3 - seat }

func (g *Game) checkRematch(s *Seat) error {
	switch {
	case !g.Rules.Race:
		return errNotARace
	case !s.Done() && g.Phase != Finished:
		return errStillPlaying
	default:
		return nil
	}
}

func (g *Game) rematch(s *Seat, id string, now Millis) error {
	err := g.checkRematch(s)
	if err == nil && g.Rematch == "" {
		g.record(Fact{Kind: Rematched, Game: id}, now)
	}
	return err
}
