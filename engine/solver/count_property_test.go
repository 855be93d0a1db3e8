package solver_test

import (
	"math/rand/v2"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// tryEverySea counts the solutions of a small puzzle by checking each shading.
func tryEverySea(p engine.Puzzle) int {
	var blanks []int
	for cell, clue := range p.Clues {
		if clue == 0 {
			blanks = append(blanks, cell)
		}
	}
	solutions := 0
	marks := make(engine.Marks, len(p.Clues))
	for shading := range 1 << len(blanks) {
		for i, cell := range blanks {
			marks[cell] = engine.Mark(shading>>i&1) * engine.Sea
		}
		if len(p.Check(marks)) == 0 {
			solutions++
		}
	}
	return solutions
}

func TestCountAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	verdicts := []solver.Verdict{solver.None, solver.Unique, solver.Multiple}
	seen := map[solver.Verdict]int{}
	for range 1000 {
		p := engine.Puzzle{Width: 1 + random.IntN(6)}
		p.Height = 1 + random.IntN(10/p.Width)
		p.Clues = make([]int, p.Width*p.Height)
		for range random.IntN(4) {
			clue := min(random.IntN(7), len(p.Clues))
			if clue == 0 {
				clue = engine.AnySize
			}
			p.Clues[random.IntN(len(p.Clues))] = clue
		}
		want := verdicts[min(2, tryEverySea(p))]
		got, err := solver.Count(t.Context(), p)
		if err != nil || got.Verdict != want {
			t.Fatalf("%+v: got %q, %v; want %q", p, got.Verdict, err, want)
		}
		if want != solver.None && len(p.Check(got.Solution)) != 0 {
			t.Fatalf("%+v: %v is no solution", p, got.Solution)
		}
		seen[want]++
	}
	for _, verdict := range verdicts {
		if seen[verdict] < 100 {
			t.Errorf("only %d boards were %q", seen[verdict], verdict)
		}
	}
}
