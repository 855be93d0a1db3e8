package solver

import (
	"context"
	"fmt"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// Deduction is how far the techniques get with a puzzle.
type Deduction struct {
	Steps  []Step `json:"steps"`
	Solved bool   `json:"solved"`
	// Difficulty is that of the hardest step, or "" if the puzzle is not solved.
	// It may be [engine.BeyondExpert].
	Difficulty engine.Difficulty `json:"difficulty"`
	// Par is what [Par] returns, or 0 if the puzzle is beyond expert or not solved.
	Par int `json:"par,omitempty"`
}

// Next returns the easiest deduction from a player's marks, or false if there is
// none. The marks must agree with a solution; otherwise the step means nothing.
//
// Island marks are optional. An island that sea already walls in at its right
// size counts as marked, and is never the subject of a step. A player who
// leaves such an island unmarked is also spared the island steps that the next
// sea cell does not depend on.
//
// The error is that of a malformed puzzle, of marks that do not fit it, or of ctx.
func Next(ctx context.Context, p engine.Puzzle, marks engine.Marks) (Step, bool, error) {
	board, err := load(p, marks)
	if err != nil {
		return Step{}, false, err
	}
	step, ok, err := board.Hint(ctx)
	if !ok {
		return Step{}, false, err
	}
	return publicStep(step), true, nil
}

// Uses returns steps of technique t that together decide every cell that t proves
// from the marks, whether or not an easier technique applies. The marks must agree
// with a solution, and unlike [Next] it takes no unmarked cell for island.
//
// The error is that of [Next], or of an unknown technique.
func Uses(ctx context.Context, p engine.Puzzle, marks engine.Marks, t Technique) ([]Step, error) {
	if t.Difficulty() == "" {
		return nil, fmt.Errorf("unknown technique %.40q", string(t))
	}
	board, err := load(p, marks)
	if err != nil {
		return nil, err
	}
	steps, err := board.Uses(ctx, string(t))
	return publicSteps(steps), err
}

func load(p engine.Puzzle, marks engine.Marks) (*deduce.Board, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if len(marks) != len(p.Clues) {
		return nil, fmt.Errorf("a %d×%d puzzle takes %d marks, not %d", p.Width, p.Height, len(p.Clues), len(marks))
	}
	board := new(deduce.Board)
	board.Load(p)
	for cell, mark := range marks {
		if mark > engine.Island {
			return nil, fmt.Errorf("row %d, column %d: unknown mark %d", cell/p.Width+1, cell%p.Width+1, mark)
		}
		board.Mark(cell, mark)
	}
	return board, nil
}

// Deduce solves p from an empty board, always by the easiest technique that
// applies, and so grades it. A puzzle that it solves has exactly one solution.
//
// The error is that of a malformed puzzle or of ctx.
func Deduce(ctx context.Context, p engine.Puzzle) (Deduction, error) {
	if err := p.Validate(); err != nil {
		return Deduction{}, err
	}
	var board deduce.Board
	board.Load(p)
	var steps []Step
	var clock stopwatch
	techniques, hardest, slow := Techniques(), 0, false
	for {
		step, ok, err := board.Next(ctx)
		if err != nil {
			return Deduction{}, err
		}
		if !ok {
			break
		}
		clock.add(step, board.Open())
		slow = slow || step.Slow()
		board.Apply(step)
		steps = append(steps, publicStep(step))
		hardest = max(hardest, slices.Index(techniques, Technique(step.Technique)))
	}
	marks := make(engine.Marks, len(p.Clues))
	for cell := range marks {
		marks[cell] = board.At(cell)
	}
	if board.Open() > 0 || len(p.Check(marks)) > 0 {
		return Deduction{Steps: steps}, nil
	}
	deduction := Deduction{Steps: steps, Solved: true, Difficulty: techniques[hardest].Difficulty()}
	switch {
	case deduction.Difficulty == engine.BeyondExpert:
	case slow: // par's own path differs from this one
		par, err := Par(ctx, p, marks)
		if err != nil {
			return Deduction{}, err
		}
		deduction.Par = par
	default:
		deduction.Par = clock.seconds()
	}
	return deduction, nil
}
