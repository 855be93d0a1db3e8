package computer

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// deduceTimeout bounds the search for all of a board's deductions.
const deduceTimeout = 2 * time.Second

// Where the search ran out of time, a cell takes as long as a plain step, and one in guessEvery as long as a guess.
const (
	plainSeconds = 1
	guessSeconds = 36
	guessEvery   = 25
)

// step is some cells that a solver sees at once.
type step struct {
	cells   []int
	reason  []int   // the cells that it looks at
	seconds float64 // to see it, at par
	// breakthrough says that nothing easy was left, so that all earlier steps come first.
	breakthrough bool
}

// findSteps returns the steps of a board's par, which decide all of its sea.
func findSteps(ctx context.Context, board game.Board) ([]step, error) {
	bounded, cancel := context.WithTimeout(ctx, deduceTimeout)
	defer cancel()
	// A board is well formed, so the only error is that time ran out.
	path, _ := solver.Path(bounded, board.Puzzle, board.Solution)
	var steps []step
	marked := make([]bool, len(board.Solution))
	for _, s := range path {
		steps = append(steps, step{s.Cells, s.Reason, float64(s.Millis) / 1000, s.Technique.Difficulty() != engine.Easy})
		for _, cell := range s.Cells {
			marked[cell] = true
		}
	}
	for cell, mark := range board.Solution {
		if mark != engine.Sea || marked[cell] {
			continue
		}
		rest := step{cells: []int{cell}, reason: []int{cell}, seconds: plainSeconds}
		if len(steps)%guessEvery == 0 {
			rest.seconds, rest.breakthrough = guessSeconds, true
		}
		steps = append(steps, rest)
	}
	return steps, ctx.Err()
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
