package computer

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// agenda hands out steps in the order of somebody who works near their last
// move. The solver's own order would jump about the board, easiest technique first.
type agenda struct {
	puzzle engine.Puzzle
	steps  []step
	needs  [][]int // for each step, the earlier steps that marked a cell in or beside its reason
	done   []bool
	first  int // the earliest step that is not done
}

func newAgenda(p engine.Puzzle, steps []step) *agenda {
	a := &agenda{puzzle: p, steps: steps, needs: make([][]int, len(steps)), done: make([]bool, len(steps))}
	markedBy := map[int]int{}
	for i, s := range steps {
		for _, seen := range slices.Concat(s.reason, s.cells) {
			for _, cell := range around(p, seen) {
				if earlier, marked := markedBy[cell]; marked && !slices.Contains(a.needs[i], earlier) {
					a.needs[i] = append(a.needs[i], earlier)
				}
			}
		}
		for _, cell := range s.cells {
			markedBy[cell] = i
		}
	}
	return a
}

func (a *agenda) empty() bool { return a.first == len(a.steps) }

// take returns the number of a step that is ready, one of the nearest to a cell.
func (a *agenda) take(near int, random *rand.Rand) int {
	chosen, nearest := a.first, math.Inf(1)
	for i := a.first; i < len(a.steps) && !a.steps[a.first].breakthrough && !a.steps[i].breakthrough; i++ {
		if a.done[i] || slices.ContainsFunc(a.needs[i], func(earlier int) bool { return !a.done[earlier] }) {
			continue
		}
		// The noise keeps two computers on one board from taking the same path.
		if d := float64(distance(a.puzzle, near, a.steps[i].cells[0])) + 2*random.Float64(); d < nearest {
			chosen, nearest = i, d
		}
	}
	a.done[chosen] = true
	for !a.empty() && a.done[a.first] {
		a.first++
	}
	return chosen
}
