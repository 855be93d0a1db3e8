package play

import (
	"context"
	"errors"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Check is what the solver makes of a pasted or typed puzzle.
type Check struct {
	boards.Finding
	Puzzle *engine.Puzzle `json:"puzzle,omitempty"`
	// Fault says why the text is unreadable, in a form that a page can translate.
	Fault *format.Error `json:"fault,omitempty"`
}

// CheckPuzzle reads and solves a puzzle. That it cannot be played is an answer, and no error.
// A puzzle that would give a live game's solution away is refused.
func (s *Games) CheckPuzzle(ctx context.Context, text string) (Check, error) {
	puzzle, err := s.importer.Read(ctx, text)
	if unreadable, ok := errors.AsType[*format.Error](err); ok {
		return Check{Finding: boards.Finding{Verdict: boards.Unreadable}, Fault: unreadable}, nil
	}
	if err != nil {
		return Check{}, err
	}
	finding, err := s.importer.Inspect(ctx, puzzle)
	if err != nil {
		return Check{}, err
	}
	if err := s.CheckNotLive(ctx, Asker{Purpose: ToCheck}, game.Board{Puzzle: puzzle, Solution: finding.Solution}); err != nil {
		return Check{}, err
	}
	if inner := finding.WithoutMargin; inner != nil {
		if err := s.CheckNotLive(ctx, Asker{Purpose: ToCheck}, game.Board{Puzzle: *inner}); err != nil {
			return Check{}, err
		}
	}
	return Check{Finding: finding, Puzzle: &puzzle}, nil
}
