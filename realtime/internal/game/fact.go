package game

import (
	"errors"
	"fmt"

	"github.com/nurikabe-race/nurikabe/engine"
)

// JournalVersion is the newest version of the journal that this program reads.
// Raise it in a release that adds a kind of fact or of game.
const JournalVersion = 2

// VersionOf returns the first journal version whose programs can read facts.
// It is stored with them.
func VersionOf(facts []Fact) int {
	version := 1
	for _, f := range facts {
		if f.Settings != nil {
			version = max(version, f.Settings.Rules().Version)
		}
	}
	return version
}

// FactKind names what happened.
type FactKind string

// The kinds of fact, each with the fields that it uses beside At.
const (
	Created     FactKind = "created"      // Settings, Board, Wall
	Resumed     FactKind = "resumed"      // Wall, Down
	Joined      FactKind = "joined"       // Seat
	Vacated     FactKind = "vacated"      // Seat
	Removed     FactKind = "removed"      // Seat
	Hosted      FactKind = "hosted"       // Seat
	Readied     FactKind = "readied"      // Seat
	Unreadied   FactKind = "unreadied"    // Seat
	Configured  FactKind = "configured"   // Settings, and Board if it changed
	CountedDown FactKind = "counted-down" //
	Started     FactKind = "started"      //
	Moved       FactKind = "moved"        // Seat, N, Cells, Marks
	Erred       FactKind = "erred"        // Seat, and N, the move at fault
	Hinted      FactKind = "hinted"       // Seat
	Solved      FactKind = "solved"       // Seat
	GaveUp      FactKind = "gave-up"      // Seat
	Left        FactKind = "left"         // Seat
	Won         FactKind = "won"          // Seat, in a rated race
	Ended       FactKind = "ended"        //
	Abandoned   FactKind = "abandoned"    //
	Rematched   FactKind = "rematched"    // Game
)

// Fact is one entry of a game's journal. Its JSON form is what is stored.
type Fact struct {
	Kind     FactKind     `json:"kind"`
	At       Millis       `json:"at"`
	Seat     int          `json:"seat,omitempty"`
	N        int          `json:"n,omitempty"`
	Cells    []int        `json:"cells,omitempty"`
	Marks    engine.Marks `json:"marks,omitempty"` // one for each of Cells
	Wall     int64        `json:"wall,omitempty"`  // Unix milliseconds at At
	Down     Millis       `json:"down,omitempty"`  // downtime that was not charged
	Game     string       `json:"game,omitempty"`
	Settings *Settings    `json:"settings,omitempty"`
	Board    *Board       `json:"board,omitempty"`
}

// Replay rebuilds a game from its journal. If visit is not nil, it is called
// after each fact has been applied.
func Replay(journal []Fact, visit func(*Game, Fact)) (*Game, error) {
	if len(journal) == 0 || journal[0].Kind != Created {
		return nil, errors.New("the journal does not begin with the game's creation")
	}
	g := &Game{}
	for i, f := range journal {
		if err := g.checkStored(f); err != nil {
			return nil, fmt.Errorf("fact %d (%s): %w", i, f.Kind, err)
		}
		if !g.apply(f) {
			return nil, fmt.Errorf("fact %d is of the unknown kind %q", i, f.Kind)
		}
		if visit != nil {
			visit(g, f)
		}
	}
	return g, nil
}

// checkStored keeps a damaged journal from crashing the server.
func (g *Game) checkStored(f Fact) error {
	if f.Board != nil {
		if len(f.Board.Solution) != len(f.Board.Puzzle.Clues) {
			return errors.New("the solution does not fit the puzzle")
		}
		if err := f.Board.Puzzle.Validate(); err != nil {
			return err
		}
	}
	switch f.Kind {
	case Created, Configured:
		if f.Settings == nil || f.Kind == Created && f.Board == nil {
			return errors.New("the settings or the board are missing")
		}
		if _, known := rulesOf[f.Settings.kind()]; !known {
			return fmt.Errorf("the kind of game %q is unknown", f.Settings.kind())
		}
	case Joined:
		if f.Seat < 1 || f.Seat > len(g.seats)+1 {
			return fmt.Errorf("seat %d is out of turn", f.Seat)
		}
	case Vacated, Removed, Hosted, Readied, Unreadied, Moved, Erred, Hinted, Solved, GaveUp, Left, Won:
		s := g.Seat(f.Seat)
		if s == nil {
			return fmt.Errorf("there is no seat %d", f.Seat)
		}
		if f.Kind == Moved {
			if s.Grid.Marks == nil || g.Phase != Playing {
				return errNotStarted
			}
			return g.checkCells(f.Cells, f.Marks)
		}
	default:
	}
	return nil
}

// Drain returns the facts that have arisen since it was last called. The caller
// must journal them before it tells anyone of the state they led to.
func (g *Game) Drain() []Fact {
	facts := g.fresh
	g.fresh = nil
	return facts
}

func (g *Game) record(f Fact, now Millis) {
	f.At = max(now, g.Now)
	g.apply(f)
	g.fresh = append(g.fresh, f)
}
