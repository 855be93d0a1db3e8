// Package planted draws random finished boards for tests.
package planted

import (
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Board returns a small puzzle and one of its solutions, with every cell marked
// as sea or island.
func Board(random *rand.Rand) (engine.Puzzle, engine.Marks) {
	p := engine.Puzzle{Width: 1 + random.IntN(9), Height: 2 + random.IntN(8)}
	cells := p.Width * p.Height
	p.Clues = make([]int, cells)
	solution := make(engine.Marks, cells)
	solution[random.IntN(cells)] = engine.Sea
	for range cells * random.IntN(8) {
		cell := random.IntN(cells)
		beside := false
		for _, n := range []int{cell - p.Width, cell - 1, cell + 1, cell + p.Width} {
			inLine := n/p.Width == cell/p.Width || n%p.Width == cell%p.Width
			beside = beside || n >= 0 && n < cells && inLine && solution[n] == engine.Sea
		}
		if beside && solution[cell] != engine.Sea {
			if solution[cell] = engine.Sea; len(p.LiveErrors(solution)) > 0 {
				solution[cell] = engine.Empty
			}
		}
	}
	// With no clues yet, each island is a violation.
	for _, island := range p.Check(solution) {
		for _, cell := range island.Cells {
			solution[cell] = engine.Island
		}
		clue := len(island.Cells)
		if random.IntN(12) == 0 {
			clue = engine.AnySize
		}
		p.Clues[island.Cells[random.IntN(len(island.Cells))]] = clue
	}
	return p, solution
}
