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
	Ready       Verb = "ready"        //
	Unready     Verb = "unready"      //
	Move        Verb = "move"         // N, Cells, Marks, Ago, Undo
	Hint        Verb = "hint"         //
	GiveUp      Verb = "give-up"      //
	Remove      Verb = "remove"       // Target
	Configure   Verb = "configure"    // HideBoards, or Board with Computers by seat, or both
	AddComputer Verb = "add-computer" // Computers[0], the Board that its script is for, and Key
	Rematch     Verb = "rematch"      // Game, the id of the game that follows; only from the server
	End         Verb = "end"          //
	Pause       Verb = "pause"        //
	Resume      Verb = "resume"       // Ago
	Watchers    Verb = "watchers"     // Close
	Lock        Verb = "lock"         // Close
	StartNow    Verb = "start"        //
)

// These verbs only pass something on to others, and change nothing.
const (
	Point  Verb = "point"  // Cells[0]
	Cursor Verb = "cursor" // Cells[0], which is -1 for none
	Cheer  Verb = "cheer"  // Cheer
)

// Command is what a player asks of a game. Nodes send it to each other as JSON.
type Command struct {
	Verb       Verb             `json:"verb"`
	N          int              `json:"n,omitempty"`
	Cells      []int            `json:"cells,omitempty"`
	Marks      engine.Marks     `json:"marks,omitempty"`
	Ago        Millis           `json:"ago,omitempty"`  // how long before now the move was made
	Undo       bool             `json:"undo,omitempty"` // on a shared grid, leave the cells that others changed last
	Target     int              `json:"target,omitempty"`
	Board      *Board           `json:"board,omitempty"`
	HideBoards *bool            `json:"hideBoards,omitempty"`
	Computers  map[int]Computer `json:"computers,omitempty"`
	Key        string           `json:"key,omitempty"` // the same in each run of one call
	Game       string           `json:"game,omitempty"`
	Close      bool             `json:"close,omitempty"`
	Cheer      string           `json:"cheer,omitempty"`
}

// New returns a game with the given number of seats taken by people, and then
// one for each computer. Its first facts wait in [Game.Drain].
func New(settings Settings, board Board, seats int, wall time.Time, computers ...Computer) *Game {
	g := &Game{}
	g.record(Fact{Kind: Created, Settings: &settings, Board: &board, Wall: wall.UnixMilli()}, 0)
	for range seats {
		g.seat(len(g.seats)+1, 0)
	}
	for _, c := range computers {
		g.record(Fact{Kind: Scripted, Seat: len(g.seats) + 1, Computer: c}, 0)
	}
	if g.Rules.Start == AtOnce {
		g.record(Fact{Kind: CountedDown}, 0)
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
	case AddComputer:
		return g.addComputer(s, c, now)
	case Pause, Resume:
		return g.setPaused(s, c, now)
	case Watchers:
		return g.setClosed(s, c.Close, now)
	case Lock:
		return g.setLocked(s, c.Close, now)
	case StartNow:
		return g.start(s, now)
	case Point, Cursor:
		return g.checkPoint(s, c)
	case End:
		if err := g.checkEnd(s); err != nil {
			return err
		}
		return g.Direct(c, now)
	default:
		return unknown(c)
	}
}

// Direct carries out a command from the server itself, which has checked the
// right to it. Each may be given twice.
func (g *Game) Direct(c Command, now Millis) error {
	switch c.Verb {
	case End:
		if g.Phase == Playing {
			g.end(ByHost, now)
		} else if g.Phase == Countdown || g.Phase == Lobby && g.Rules.AgeLimit > 0 {
			g.abandon(ByHost, now)
		}
	case Remove:
		g.Dismiss(c.Target, ByRemoval, now)
	case Rematch:
		if g.Rematch != c.Game {
			g.record(Fact{Kind: Rematched, Game: c.Game}, now)
		}
	default:
		return unknown(c)
	}
	return nil
}

func unknown(c Command) error { return fault.New(fault.BadMessage, "unknown command %.20q", c.Verb) }

func (g *Game) checkPlaying(s *Seat) error {
	switch {
	case s.Done() || s.Held() || g.Phase == Finished:
		return errGameOver
	case g.Phase != Playing:
		return errNotStarted
	default:
		return nil
	}
}

func (g *Game) checkSolving(s *Seat) error {
	if g.Paused() {
		return errPaused
	}
	return g.checkPlaying(s)
}

// CheckHint reports why a seat may not have a hint now.
func (g *Game) CheckHint(seat int) error {
	switch s := g.Seat(seat); {
	case s == nil:
		return errNotSeated
	case !g.Rules.Hints:
		return errNoHints
	default:
		return g.checkSolving(s)
	}
}

func (g *Game) hint(s *Seat, now Millis) error {
	if err := g.CheckHint(s.Number); err != nil {
		return err
	}
	if !s.Assisted {
		g.record(Fact{Kind: Hinted, Seat: s.Number}, now)
	}
	return nil
}

func (g *Game) checkPoint(s *Seat, c Command) error {
	if !g.Rules.Shared {
		return errNotShared
	}
	cell := c.Cells[0]
	if noCursor := c.Verb == Cursor && cell == -1; !noCursor && (cell < 0 || cell >= len(g.Board.Solution)) {
		return g.outOfRange(cell)
	}
	return g.checkPlaying(s)
}
