package audit

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/engine/internal/planted"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

var thorough = flag.Bool("thorough", false, "check all the published puzzles, and 20 times as many others")

func times(n int) int {
	if *thorough {
		return 20 * n
	}
	return n
}

// auditSteps checks every step of a puzzle's deduction, and counts them by technique.
func auditSteps(t *testing.T, p engine.Puzzle, uses map[solver.Technique]int) {
	deduction, err := solver.Deduce(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	s := newPosition(p, nil)
	for _, step := range deduction.Steps {
		if err := s.checkTold(step); err != nil {
			t.Fatalf("%s: %v", format.URL(p), err)
		}
		uses[step.Technique]++
		s = s.with(step.Mark, step.Cells...)
	}
}

// auditHints follows the hints from some marks, and returns them.
func auditHints(t *testing.T, p engine.Puzzle, marks engine.Marks) (hints []solver.Step) {
	for {
		step, ok, err := solver.Next(t.Context(), p, marks)
		if err != nil {
			t.Fatal(err)
		}
		if !ok {
			return hints
		}
		s := newPosition(p, marks)
		for _, clue := range s.clues() { // a walled-in island counts as marked
			if inside := s.region(clue, func(n int) bool { return !s.isSea(n) }); len(inside) == p.Clues[clue] {
				s = s.with(engine.Island, inside...)
			}
		}
		if err := s.checkTold(step); err != nil {
			t.Fatalf("%s: hint %d: %v", format.URL(p), len(hints)+1, err)
		}
		hints = append(hints, step)
		for _, cell := range step.Cells {
			marks[cell] = step.Mark
		}
	}
}

func TestGeneratedBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	uses := map[solver.Technique]int{}
	levels := engine.Difficulties()
	for seed := range times(24) {
		options := generator.Options{Size: generator.Sizes()[seed/len(levels)%3], Difficulty: levels[seed%len(levels)], Seed: uint64(seed)}
		options.Style = generator.Styles()[seed%5%3]
		board, err := generator.Generate(t.Context(), options)
		if err != nil {
			t.Fatal(err)
		}
		auditSteps(t, board.Puzzle, uses)
		marks := make(engine.Marks, len(board.Solution))
		for range random.IntN(len(marks)) {
			cell := random.IntN(len(marks))
			marks[cell] = board.Solution[cell]
		}
		auditHints(t, board.Puzzle, marks)
	}
	t.Log(uses)
}

func TestPublishedPuzzles(t *testing.T) {
	folder := os.Getenv("NURIKABE_TEST_CORPUS")
	if folder == "" {
		t.Skip("set NURIKABE_TEST_CORPUS to the folder of published puzzles")
	}
	text, err := os.ReadFile(filepath.Join(folder, "corpus", "published.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	uses := map[solver.Technique]int{}
	for i, line := range slices.Collect(strings.Lines(string(text))) {
		var published struct{ URL string }
		if err := json.Unmarshal([]byte(line), &published); err != nil {
			t.Fatal(err)
		}
		if p, err := format.Parse(published.URL); err == nil && len(p.Clues) <= 400 && (*thorough || i%20 == 0 && len(p.Clues) <= 100) {
			auditSteps(t, p, uses)
		}
	}
	if t.Log(uses); len(uses) == 0 {
		t.Error("no step was checked")
	}
}

// plantedPosition returns a random board with some of a solution marked.
func plantedPosition(random *rand.Rand) (p engine.Puzzle, marks, solution engine.Marks) {
	p, solution = planted.Board(random)
	marks = make(engine.Marks, len(solution))
	for range random.IntN(len(marks)) {
		cell := random.IntN(len(marks))
		marks[cell] = solution[cell]
	}
	return p, marks, solution
}

// Each technique is tried wherever it applies, and not only where it is the
// easiest. A planted board usually has other solutions too, which makes it a hard
// test: an unsound step need only rule out this one.
func TestEveryUseOnPlantedBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, technique := range solver.Techniques() {
		uses := 0
		for tries := 0; uses < times(10); tries++ {
			if tries == times(5000) {
				t.Fatalf("%s was used only %d times", technique, uses)
			}
			p, marks, solution := plantedPosition(random)
			steps, err := solver.Uses(t.Context(), p, marks, technique)
			if err != nil {
				t.Fatal(err)
			}
			for _, step := range steps {
				if err := newPosition(p, marks).checkTold(step); err != nil {
					t.Fatalf("%s: %v", format.URL(p), err)
				}
				if step.Technique != technique || !every(step.Cells, func(cell int) bool { return solution[cell] == step.Mark }) {
					t.Fatalf("%s marked %v: %+v contradicts %v", format.URL(p), marks, step, solution)
				}
			}
			uses += min(len(steps), 2)
		}
	}
}

func parse(t *testing.T, link string) engine.Puzzle {
	p, err := format.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAWholeSeaAndAStrayHaveTheirOwnReasons(t *testing.T) {
	p := parse(t, "nurikabe/6/6/n1j3o5m2h4g")
	hints := auditHints(t, p, make(engine.Marks, len(p.Clues)))
	if hints[16].Technique != solver.WhatIfStray || hints[22].Technique != solver.SeaGrowth {
		t.Errorf("hint 17 is %s and hint 23 is %s", hints[16].Technique, hints[22].Technique)
	}
}

func TestAShapeThatBreaksARuleIsRuledOutEvenIfItAgrees(t *testing.T) {
	for _, c := range []struct {
		link  string
		hint  int
		shape []int
		flaw  engine.Flaw
	}{
		{"nurikabe/8/8/r2k4k3k3j6g3o1u6", 28, []int{24, 25, 32}, engine.SeaSplit},
		{"nurikabe/8/8/r2k4k3k3j6g3o1u6", 29, []int{24, 25, 32}, engine.SeaSplit},
		{"nurikabe/8/8/2t3s2k6k7l4q5i", 32, []int{10, 11, 18, 25, 26, 33, 41}, engine.Pool},
	} {
		p := parse(t, c.link)
		shapes := auditHints(t, p, make(engine.Marks, len(p.Clues)))[c.hint-1].Shapes
		if !slices.ContainsFunc(shapes, func(shape solver.Shape) bool {
			return slices.Equal(shape.Cells, c.shape) && shape.Broken != nil && shape.Broken.Flaw == c.flaw
		}) {
			t.Errorf("%s: hint %d does not rule out %v by %s: %+v", c.link, c.hint, c.shape, c.flaw, shapes)
		}
	}
}

// Each lie is told about each true step that it applies to.
func TestTheCheckerCatchesFalseReasons(t *testing.T) {
	rename := func(from, to solver.Technique) func(*position, *solver.Step) bool {
		return func(_ *position, step *solver.Step) bool {
			applies := step.Technique == from
			step.Technique = to
			return applies
		}
	}
	lies := map[string]func(s *position, step *solver.Step) (applies bool){
		"a whole sea must join the rest": rename(solver.SeaGrowth, solver.SeaExit),
		"a part of the sea is too small": rename(solver.SeaExit, solver.SeaGrowth),
		"a stray has the wrong size":     rename(solver.WhatIfStray, solver.WhatIfIsland),
		"no shape is ruled out":          rename(solver.ShapesRuledOut, solver.ShapesAgree),
		"the other mark": func(_ *position, step *solver.Step) bool {
			step.Mark = opposite(step.Mark)
			return true
		},
		"another cell, which has the other mark": func(s *position, step *solver.Step) bool {
			result, _ := solver.Count(t.Context(), s.Puzzle)
			others := s.all(func(n int) bool {
				return s.isEmpty(n) && (result.Solution[n] == engine.Sea) != (step.Mark == engine.Sea)
			})
			step.Cells = others[:min(1, len(others))]
			return len(others) > 0
		},
		"only eight cells of the sea": func(_ *position, step *solver.Step) bool {
			applies := strings.HasPrefix(string(step.Technique), "sea-") && len(step.Reason) > 8
			step.Reason = step.Reason[:min(8, len(step.Reason))]
			return applies
		},
		"a chain that stops short": func(_ *position, step *solver.Step) bool {
			applies := step.Technique == solver.WhatIfPool && len(step.Chain) > 0
			step.Chain = step.Chain[:max(0, len(step.Chain)-1)]
			return applies
		},
		"a shape that breaks a rule is left in": func(s *position, step *solver.Step) bool {
			i := slices.IndexFunc(step.Shapes, func(shape solver.Shape) bool { return shape.Broken != nil && s.agrees(*step, shape) })
			if i < 0 {
				return false
			}
			step.Shapes = slices.Clone(step.Shapes)
			step.Shapes[i].Broken = nil
			return true
		},
		"a shape with too little sea": func(_ *position, step *solver.Step) bool {
			i := slices.IndexFunc(step.Shapes, func(shape solver.Shape) bool { return len(shape.Sea) > 0 })
			if i < 0 {
				return false
			}
			step.Shapes = slices.Clone(step.Shapes)
			step.Shapes[i].Sea = step.Shapes[i].Sea[1:]
			return true
		},
		"a missing shape": func(_ *position, step *solver.Step) bool {
			applies := len(step.Shapes) > 0
			step.Shapes = step.Shapes[:max(0, len(step.Shapes)-1)]
			return applies
		},
	}
	told := map[string]bool{}
	s := newPosition(parse(t, "nurikabe/6/6/n1j3o5m2h4g"), nil)
	deduction, _ := solver.Deduce(t.Context(), s.Puzzle)
	for _, next := range deduction.Steps {
		steps := []solver.Step{next}
		for _, technique := range []solver.Technique{solver.ShapesRuledOut, solver.WhatIfPool} {
			more, _ := solver.Uses(t.Context(), s.Puzzle, s.marks, technique)
			steps = append(steps, more...)
		}
		for _, step := range steps {
			for name, lie := range lies {
				if lying := step; lie(s, &lying) {
					if told[name] = true; s.checkTold(lying) == nil {
						t.Errorf("%s: the checker accepts %+v", name, lying)
					}
				}
			}
		}
		s = s.with(next.Mark, next.Cells...)
	}
	if len(told) < len(lies) {
		t.Errorf("only these lies were told: %v", told)
	}
}
