package solver

import (
	"context"
	"fmt"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// Step is one use of a technique.
type Step struct {
	Technique Technique   `json:"technique"`
	Mark      engine.Mark `json:"mark"`
	// Cells are the cells that the step decides as Mark, ascending. They were
	// empty and hold no clue.
	Cells []int `json:"cells"`
	// Reason is the cells to look at, and is never empty. Where the step is about
	// one clue's island, that clue comes first.
	Reason []int `json:"reason"`
}

// Deduction is how far the techniques get with a puzzle.
type Deduction struct {
	Steps  []Step `json:"steps"`
	Solved bool   `json:"solved"`
	// Difficulty is that of the hardest step, or "" if the puzzle is not solved.
	Difficulty engine.Difficulty `json:"difficulty"`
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
	if err := p.Validate(); err != nil {
		return Step{}, false, err
	}
	if len(marks) != len(p.Clues) {
		return Step{}, false, fmt.Errorf("a %d×%d puzzle takes %d marks, not %d", p.Width, p.Height, len(p.Clues), len(marks))
	}
	var board deduce.Board
	board.Load(p)
	for cell, mark := range marks {
		if mark > engine.Island {
			return Step{}, false, fmt.Errorf("row %d, column %d: unknown mark %d", cell/p.Width+1, cell%p.Width+1, mark)
		}
		board.Mark(cell, mark)
	}
	step, ok, err := board.Hint(ctx)
	if !ok {
		return Step{}, false, err
	}
	return publicStep(step), true, nil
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
	hardest := engine.Easy
	for {
		step, ok, err := board.Next(ctx)
		if err != nil {
			return Deduction{}, err
		}
		if !ok {
			break
		}
		board.Apply(step)
		steps = append(steps, publicStep(step))
		if level := step.Rule.Difficulty; level != engine.Easy && hardest != engine.Hard {
			hardest = level
		}
	}
	marks := make(engine.Marks, len(p.Clues))
	for cell := range marks {
		marks[cell] = board.At(cell)
	}
	if board.Open() > 0 || len(p.Check(marks)) > 0 {
		return Deduction{Steps: steps}, nil
	}
	return Deduction{Steps: steps, Solved: true, Difficulty: hardest}, nil
}

func publicStep(step deduce.Step) Step {
	return Step{Technique: Technique(step.Rule.Name), Mark: step.Mark, Cells: step.Cells, Reason: step.Reason}
}
