package deduce

import (
	"math/rand/v2"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

// randomSolved returns a random finished board. It usually has other solutions
// too, which makes it a hard test: an unsound rule need only rule out this one.
func randomSolved(random *rand.Rand) (engine.Puzzle, engine.Marks) {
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
		clue := len(island.Cells)
		if random.IntN(12) == 0 {
			clue = engine.AnySize
		}
		p.Clues[island.Cells[random.IntN(len(island.Cells))]] = clue
	}
	return p, solution
}

func truth(solution engine.Marks, cell int) engine.Mark {
	if solution[cell] == engine.Sea {
		return engine.Sea
	}
	return engine.Island
}

// TestNoRuleContradictsASolution tries each rule at each cell, not only where it
// is the easiest, on boards with a random part of a solution marked.
func TestNoRuleContradictsASolution(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	uses := map[string]int{}
	for range 1500 {
		p, solution := randomSolved(random)
		if broken := p.Check(solution); len(broken) > 0 {
			t.Fatalf("%+v: the test's own solution has %v", p, broken)
		}
		marks := make(engine.Marks, len(solution))
		for range random.IntN(len(marks)) {
			cell := random.IntN(len(marks))
			marks[cell] = truth(solution, cell)
		}
		b := load(p, marks)
		b.explaining = true
		if b.flaw.exists() {
			t.Fatalf("%+v %v: right marks have the flaw %v", p, marks, b.flaw)
		}
		for i := range Rules {
			for at := range pos(len(b.sites)) {
				if l := (link{&Rules[i], at}); b.retry(l) {
					uses[l.rule.Name]++
					checkStep(t, p, solution, b, b.step(l))
				}
			}
		}
	}
	for _, rule := range Rules {
		if uses[rule.Name] < 20 {
			t.Errorf("%s was tried only %d times", rule.Name, uses[rule.Name])
		}
	}
}

func checkStep(t *testing.T, p engine.Puzzle, solution engine.Marks, b *Board, step Step) {
	for _, cell := range step.Cells {
		if b.At(cell) != engine.Empty || step.Mark != truth(solution, cell) {
			t.Fatalf("%+v with the solution %v: %s makes cell %d %v", p, solution, step.Rule.Name, cell, step.Mark)
		}
	}
	if len(step.Reason) == 0 {
		t.Fatalf("%+v: %s gives no reason", p, step.Rule.Name)
	}
	for _, cell := range step.Reason {
		if cell < 0 || cell >= len(solution) {
			t.Fatalf("%+v: %s gives the reason %v", p, step.Rule.Name, step.Reason)
		}
	}
	if step.Rule.Difficulty == engine.Hard && len(b.chain) > MaxChain {
		t.Fatalf("%+v: %s has a chain of %d", p, step.Rule.Name, len(b.chain))
	}
}

// Below hard, the order in which rules are applied makes no difference.
func TestSolveDecidesWhatStepsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var fast Board // reused across shapes, as the generator reuses it across boards
	for range 500 {
		p, solution := randomSolved(random)
		slow := load(p, nil)
		for _, level := range []engine.Difficulty{engine.Easy, engine.Medium} {
			for {
				step, ok, _ := slow.Next(t.Context())
				if !ok || step.Rule.Difficulty != engine.Easy && step.Rule.Difficulty != level {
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
