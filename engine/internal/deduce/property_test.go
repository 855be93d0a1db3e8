package deduce

import (
	"math/rand/v2"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/planted"
)

// Below hard, the order in which rules are applied makes no difference.
func TestSolveDecidesWhatStepsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var fast Board // reused across shapes, as the generator reuses it across boards
	for range 500 {
		p, solution := planted.Board(random)
		slow := load(p, nil)
		for hardest, level := range []engine.Difficulty{easy: engine.Easy, medium: engine.Medium} {
			for {
				step, ok, _ := slow.next(t.Context(), tier(hardest))
				if !ok {
					break
				}
				slow.Apply(step)
			}
			fast.Load(p)
			fast.Solve(level, solution)
			for cell := range solution {
				if fast.At(cell) != slow.At(cell) {
					t.Fatalf("%+v at %s: cell %d is %v, but %v by steps", p, level, cell, fast.At(cell), slow.At(cell))
				}
			}
		}
	}
}
