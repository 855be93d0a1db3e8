package computer

import (
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// deduceTimeout bounds the search for all of a board's deductions.
const deduceTimeout = 2 * time.Second

// Efforts are counted in easy steps.
const (
	// guessEffort is that of a cell that no technique decides, and of a step beyond expert.
	guessEffort = 40
	// Where the search ran out of time, one cell in guessEvery is taken to be that hard.
	guessEvery = 25
)

var gradeEfforts = map[engine.Difficulty]float64{engine.Easy: 1, engine.Medium: 5, engine.Hard: 14, engine.Expert: 24}

// step is some cells that a solver sees at once.
type step struct {
	cells  []int
	reason []int // the cells that it looks at
	effort float64
	// breakthrough says that nothing easy was left, so that all earlier steps come first.
	breakthrough bool
}

// findSteps returns steps that decide all of a board's sea, in an order that a solver could take.
func findSteps(ctx context.Context, board game.Board) ([]step, error) {
	bounded, cancel := context.WithTimeout(ctx, deduceTimeout)
	defer cancel()
	var steps []step
	marks := make(engine.Marks, len(board.Solution))
	for !marks.SameSea(board.Solution) {
		next, found := deduce(bounded, board.Puzzle, marks)
		if !found {
			next = guess(board, marks, bounded.Err() == nil || len(steps)%guessEvery == 0)
		}
		for _, cell := range next.cells {
			marks[cell] = rightMark(board, cell)
		}
		steps = append(steps, next)
	}
	return steps, ctx.Err()
}

// deduce finds nothing once ctx has ended. That is its only error, since a board is well formed.
func deduce(ctx context.Context, p engine.Puzzle, marks engine.Marks) (step, bool) {
	if ctx.Err() != nil {
		return step{}, false
	}
	found, ok, _ := solver.Next(ctx, p, marks)
	if !ok {
		return step{}, false
	}
	grade := found.Technique.Difficulty()
	effort, known := gradeEfforts[grade]
	if !known {
		effort = guessEffort
	}
	// Within a grade, a step with more to look at is harder to see.
	effort *= 0.7 + 0.1*float64(min(len(found.Reason), 12))
	return step{cells: found.Cells, reason: found.Reason, effort: effort, breakthrough: grade != engine.Easy}, true
}

// guess takes a sea cell from the solution, beside a mark if it can. It stands for
// the trial and error with which a person goes on when no technique applies.
func guess(board game.Board, marks engine.Marks, hard bool) step {
	chosen := -1
	for cell, mark := range board.Solution {
		if mark != engine.Sea || marks[cell] == engine.Sea {
			continue
		}
		chosen = cell
		if slices.ContainsFunc(around(board.Puzzle, cell), func(near int) bool { return marks[near] != engine.Empty }) {
			break
		}
	}
	guessed := step{cells: []int{chosen}, reason: []int{chosen}, effort: 1}
	if hard {
		guessed.effort, guessed.breakthrough = guessEffort, true
	}
	return guessed
}

func rightMark(board game.Board, cell int) engine.Mark {
	if board.Solution[cell] == engine.Sea {
		return engine.Sea
	}
	return engine.Island
}

// around returns a cell and those that share a side with it.
func around(p engine.Puzzle, cell int) []int {
	cells := []int{cell}
	for _, near := range []int{cell - p.Width, cell - 1, cell + 1, cell + p.Width} {
		if near >= 0 && near < len(p.Clues) && distance(p, cell, near) == 1 {
			cells = append(cells, near)
		}
	}
	return cells
}

func distance(p engine.Puzzle, a, b int) int {
	rows, columns := a/p.Width-b/p.Width, a%p.Width-b%p.Width
	return max(rows, -rows) + max(columns, -columns)
}
