package game

import (
	"errors"
	"fmt"
	"slices"
)

// trackedMoves is how many of a grid's last moves a replay checks for errors.
// A check costs as much as the board is large, and the mistakes of earlier moves
// are facts by then.
const trackedMoves = 16

// Replay rebuilds a game from its journal, ready to go on.
func Replay(journal []Fact) (*Game, error) {
	left := map[int]int{} // moves by seat; those of a shared grid are all under 0
	shared := len(journal) > 0 && journal[0].Settings != nil && journal[0].Settings.Rules().Shared
	gridOf := func(f Fact) int {
		if shared {
			return 0
		}
		return f.Seat
	}
	for _, f := range journal {
		if f.Kind == Moved {
			left[gridOf(f)]++
		}
	}
	g := &Game{}
	err := g.replay(journal, func(f Fact) error {
		g.skipErrors = left[gridOf(f)] > trackedMoves
		g.apply(f)
		if f.Kind == Moved {
			if left[gridOf(f)] == trackedMoves {
				g.Seat(f.Seat).Grid.pending = nil // with nothing to compare, every error looked new
			}
			left[gridOf(f)]--
		}
		return nil
	})
	g.skipErrors = false
	return g, err
}

// Skim rebuilds a game without its live errors, to be looked at and not played.
// The journal may begin with a [Game.Checkpoint] in place of its first facts.
func Skim(journal []Fact) (*Game, error) {
	g := &Game{skipErrors: true}
	return g, g.replay(journal, func(f Fact) error {
		g.apply(f)
		return nil
	})
}

func (g *Game) replay(journal []Fact, apply func(Fact) error) error {
	if len(journal) == 0 || journal[0].Kind != Created {
		return errors.New("the journal does not begin with the game's creation")
	}
	for i, f := range journal {
		if err := g.checkStored(f); err != nil {
			return fmt.Errorf("fact %d (%s): %w", i, f.Kind, err)
		}
		if err := apply(f); err != nil {
			return err
		}
	}
	return nil
}

// Checkpoint returns facts that [Skim] reads as it would the journal so far, and
// whose length does not depend on the number of moves.
func (g *Game) Checkpoint() []Fact {
	facts := slices.Clone(g.milestones)
	for _, s := range g.Seats() {
		if gr := s.Grid; gr.Marks != nil {
			facts = append(facts, Fact{
				Kind: restored, At: g.Now, Ago: g.Now - g.lastActive, Seat: s.Number, N: s.Moves,
				Marks: slices.Clone(gr.Marks), Cells: slices.Clone(gr.Authors), Mistakes: gr.Mistakes,
			})
		}
	}
	return facts
}

func (s *Seat) restore(f Fact) {
	s.Moves, s.Grid.Mistakes = f.N, f.Mistakes
	copy(s.Grid.Authors, f.Cells)
	for cell, mark := range f.Marks {
		s.Grid.set(cell, mark)
	}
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
	if !slices.Contains(factKinds, f.Kind) {
		return errors.New("it is of an unknown kind")
	}
	switch f.Kind {
	case Created, Configured:
		if f.Settings == nil || f.Kind == Created && f.Board == nil {
			return errors.New("the settings or the board are missing")
		}
		if _, known := rulesOf[f.Settings.kind()]; !known {
			return fmt.Errorf("the kind of game %q is unknown", f.Settings.kind())
		}
	case Rested:
		if f.Break == nil {
			return errors.New("the break is missing")
		}
	case Joined, Scripted:
		if f.Seat < 1 || f.Seat > len(g.seats)+1 {
			return fmt.Errorf("seat %d is out of turn", f.Seat)
		}
	case Vacated, Removed, Hosted, Readied, Unreadied, Moved, Erred, Hinted, Solved, GaveUp, Left, Struck, Won, restored:
		s := g.Seat(f.Seat)
		switch {
		case s == nil:
			return fmt.Errorf("there is no seat %d", f.Seat)
		case f.Kind == restored && len(f.Marks) != len(s.Grid.Marks):
			return errors.New("the marks do not fit the puzzle")
		case f.Kind == Moved && (s.Grid.Marks == nil || g.Phase != Playing):
			return errNotStarted
		case f.Kind == Moved && (len(f.Cells) > 0 || !g.Rules.Shared): // an undo there may come to nothing
			return g.checkCells(f.Cells, f.Marks)
		}
	default:
	}
	return nil
}
