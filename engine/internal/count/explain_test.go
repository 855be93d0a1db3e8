package count

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// audit has the board explain everything that it implies, not only what a
// conflict asks for, and holds each explanation against the solutions.
type audit struct {
	*board
	t         *testing.T
	puzzle    engine.Puzzle
	solutions [][]bool // those still to be found; each says which literals hold
	explained map[sat.Rule]int
}

func (a *audit) React(l sat.Lit) {
	if why, time := a.Why(l.Var()), a.Time(l.Var()); why.Rule >= sat.FirstTheoryRule && a.Guessing() {
		a.explained[why.Rule]++
		causes := a.Explain(nil, l, why, time)
		if slices.ContainsFunc(causes, func(cause sat.Lit) bool { return !a.Held(cause, time) }) {
			a.t.Fatalf("%+v: %+v gave a cause that did not hold in time", a.puzzle, why)
		}
		for _, holds := range a.solutions {
			if !holds[l] && !slices.ContainsFunc(causes, func(cause sat.Lit) bool { return !holds[cause] }) {
				a.t.Fatalf("%+v: %+v gave causes that do not imply the literal", a.puzzle, why)
			}
		}
	}
	a.board.React(l)
}

// search finds some solutions. Run again, it finds the same in the same order.
func (a *audit) search() (solutions [][]bool) {
	var err error
	if a.board, err = newBoard(a.t.Context(), a.puzzle); err != nil {
		a.t.Fatal(err)
	}
	a.Solver = sat.New(a, len(a.claims))
	a.assertGivens()
	for len(solutions) < 200 {
		if found, err := a.Next(a.t.Context()); err != nil {
			a.t.Fatal(err)
		} else if !found {
			break
		}
		holds := make([]bool, 2*len(a.claims))
		for l := range holds {
			holds[l] = a.Holds(sat.Lit(l))
		}
		solutions = append(solutions, holds)
		a.solutions = a.solutions[min(1, len(a.solutions)):]
	}
	return solutions
}

func TestNoSolutionContradictsAnExplanation(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	explained := map[sat.Rule]int{}
	for range 60 {
		p, _ := plant(random, 5+random.IntN(3))
		a := &audit{t: t, puzzle: p, explained: explained}
		a.solutions = a.search()
		a.search()
	}
	for rule := noPool; rule <= seaShutOut; rule++ {
		if explained[rule] == 0 {
			t.Errorf("rule %d was never explained", rule)
		}
	}
}
