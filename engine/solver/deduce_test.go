package solver_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

var grades = append(engine.Difficulties(), engine.BeyondExpert)

func TestTechniquesAreTheConstantsEasiestFirst(t *testing.T) {
	want := []solver.Technique{
		solver.FinishedIsland, solver.BetweenIslands, solver.IslandExit, solver.AvoidPool, solver.SeaExit,
		solver.SeaGrowth, solver.DiagonalExits, solver.ExactFit, solver.TooLarge, solver.Unreachable,
		solver.SeaBottleneck, solver.IslandBottleneck, solver.StrayRoute, solver.PoolRoute,
		solver.CrowdedIsland, solver.Overstretched,
		solver.WhatIfPool, solver.WhatIfSplit, solver.WhatIfIsland, solver.WhatIfJoin, solver.WhatIfStray, solver.WhatIfSmallSea,
		solver.ShapesAgree, solver.ShapesRuledOut, solver.AreaCount, solver.LongChain,
		solver.ManyShapes, solver.DeepChain, solver.ShapeTrials, solver.NestedChain,
	}
	if got := solver.Techniques(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	rank := 0
	for _, technique := range want {
		next := slices.Index(grades, technique.Difficulty())
		if next < rank || !strings.HasSuffix(technique.Explain(), ".") {
			t.Errorf("%s is %q: %q", technique, technique.Difficulty(), technique.Explain())
		}
		rank = next
	}
	if unknown := solver.Technique("guess"); unknown.Difficulty() != "" || unknown.Explain() != "" {
		t.Error("an unknown technique has a description")
	}
}

func TestStepAsJSON(t *testing.T) {
	got, err := json.Marshal(solver.Step{Technique: solver.AvoidPool, Mark: engine.Island, Cells: []int{4}, Reason: []int{0, 1, 3}})
	if want := `{"technique":"avoid-pool","mark":"island","cells":[4],"reason":[0,1,3]}`; string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAChainAndShapesAsJSON(t *testing.T) {
	for drawing, want := range map[string]string{
		"# # 1\n. . #\n. 4 .\n. . .": `"chain":[{"technique":"sea-exit","mark":"sea","cells":[4],"reason":[5]},`,
		". 3 .\n. . .":               `"shapes":[{"cells":[0,1,2],"sea":[3,4,5]},`,
	} {
		p, marks := drawn.Board(drawing)
		step, _, _ := solver.Next(t.Context(), p, marks)
		if got, err := json.Marshal(step); !strings.Contains(string(got), want) || !strings.Contains(string(got), `"broken":{"flaw":"`) {
			t.Errorf("got %s, %v", got, err)
		}
	}
}

func TestUsesGivesEveryCellOfATechnique(t *testing.T) {
	p, marks := drawn.Board(`
		# # # .
		. # . .
		. . . 6`)
	steps, err := solver.Uses(t.Context(), p, marks, solver.AvoidPool)
	if err != nil || len(steps) != 2 || steps[0].Cells[0] != 4 || steps[1].Cells[0] != 6 {
		t.Errorf("got %+v, %v", steps, err)
	}
	if _, err := solver.Uses(t.Context(), p, marks, "guess"); err == nil || !strings.Contains(err.Error(), `technique "guess"`) {
		t.Errorf("got %v", err)
	}
}

func TestDeduceGrades(t *testing.T) {
	for name, c := range map[string]struct {
		drawing string
		want    engine.Difficulty
	}{
		"one cell":      {"1", engine.Easy},
		"no clues":      {". . .", engine.Easy},
		"any size":      {"? . 1", engine.Easy},
		"medium":        {"5 . .\n. . .\n. . 1", engine.Medium},
		"hard":          {". . .\n4 . .\n. . .\n. 4 .", engine.Hard},
		"two solutions": {"2 .\n. .", ""},
		"clues touch":   {"1 1 .", ""},
		"split sea":     {". 1 .", ""},
		"only a pool":   {". .\n. .", ""},
	} {
		p, _ := drawn.Board(c.drawing)
		got, err := solver.Deduce(t.Context(), p)
		if err != nil || got.Difficulty != c.want || got.Solved != (c.want != "") {
			t.Errorf("%s: got %+v, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestNextAndDeduceRefuseBadInput(t *testing.T) {
	p, marks := drawn.Board("2 .\n. .")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.Deduce(ended, p); !errors.Is(err, context.Canceled) {
		t.Errorf("Deduce after its context ended: %v", err)
	}
	if _, err := solver.Deduce(t.Context(), engine.Puzzle{}); err == nil {
		t.Error("Deduce took an empty puzzle")
	}
	for _, c := range []struct {
		ctx   context.Context
		p     engine.Puzzle
		marks engine.Marks
		cause string
	}{
		{ended, p, marks, "canceled"},
		{t.Context(), engine.Puzzle{}, nil, "at least one row"},
		{t.Context(), p, marks[:3], "takes 4 marks, not 3"},
		{t.Context(), p, engine.Marks{0, 0, 7, 0}, "row 2, column 1: unknown mark 7"},
	} {
		if _, ok, err := solver.Next(c.ctx, c.p, c.marks); ok || err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, %v; want %q", ok, err, c.cause)
		}
	}
}

// Imported puzzles may be anything, and callers may pass wrong marks.
func TestNonsenseGetsWellFormedSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 600 {
		p := engine.Puzzle{Width: 1 + random.IntN(6), Height: 1 + random.IntN(5)}
		cells := p.Width * p.Height
		p.Clues = make([]int, cells)
		marks := make(engine.Marks, cells)
		for range random.IntN(6) {
			p.Clues[random.IntN(cells)] = min(cells, random.IntN(9)-1)
			marks[random.IntN(cells)] = engine.Mark(random.IntN(3))
		}
		deduction, err := solver.Deduce(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		if deduction.Solved {
			if result, _ := solver.Count(t.Context(), p); result.Verdict != solver.Unique {
				t.Fatalf("%+v was solved, but its verdict is %q", p, result.Verdict)
			}
		}
		if step, ok, _ := solver.Next(t.Context(), p, marks); ok {
			deduction.Steps = append(deduction.Steps, step)
		}
		for _, step := range deduction.Steps {
			if len(step.Cells) == 0 || len(step.Reason) == 0 || slices.Min(step.Reason) < 0 || slices.Max(step.Reason) >= cells {
				t.Fatalf("%+v %v: %+v", p, marks, step)
			}
		}
	}
}

// A player may have marked any part of the solution, with or without islands.
func TestHintsFinishAGeneratedBoardFromAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for seed := range uint64(30) {
		level := grades[seed/2%4]
		board, err := generator.Generate(t.Context(), generator.Options{Size: 6 + 2*int(seed%2), Difficulty: level, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		for round := range 10 {
			marks := make(engine.Marks, len(board.Solution))
			for range round * len(marks) / 6 {
				cell := random.IntN(len(marks))
				if marks[cell] = board.Solution[cell]; round%2 == 1 && marks[cell] == engine.Empty && board.Puzzle.Clues[cell] == 0 {
					marks[cell] = engine.Island
				}
			}
			followHints(t, board, level, marks)
		}
	}
}

func followHints(t *testing.T, board generator.Board, level engine.Difficulty, marks engine.Marks) {
	for !marks.SameSea(board.Solution) {
		step, ok, err := solver.Next(t.Context(), board.Puzzle, marks)
		if !ok || slices.Index(grades, step.Technique.Difficulty()) > slices.Index(grades, level) {
			t.Fatalf("the %s board %v marked %v got %+v, %v", level, board.Puzzle, marks, step, err)
		}
		for _, cell := range step.Cells {
			if marks[cell] != engine.Empty || board.Puzzle.Clues[cell] != 0 || (step.Mark == engine.Sea) != (board.Solution[cell] == engine.Sea) {
				t.Fatalf("%v marked %v got %+v", board.Puzzle, marks, step)
			}
			marks[cell] = step.Mark
		}
	}
}

func BenchmarkNext(b *testing.B) {
	generated, err := generator.Generate(b.Context(), generator.Options{Size: 20, Difficulty: engine.Hard})
	if err != nil {
		b.Fatal(err)
	}
	// Nothing can be deduced here, so every technique is tried at every cell.
	vast := engine.Puzzle{Width: 50, Height: 50, Clues: make([]int, 2500)}
	for cell := range vast.Clues {
		if cell%50%5 == 2 && cell/50%5 == 2 {
			vast.Clues[cell] = engine.AnySize
		}
	}
	deduction, _ := solver.Deduce(b.Context(), generated.Puzzle)
	stuck := make(engine.Marks, 400)
	for _, step := range deduction.Steps {
		if step.Technique.Difficulty() == engine.Hard {
			break
		}
		for _, cell := range step.Cells {
			stuck[cell] = step.Mark
		}
	}
	run := func(name string, p engine.Puzzle, marks engine.Marks) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := solver.Next(b.Context(), p, marks); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("20x20-first-step", generated.Puzzle, make(engine.Marks, 400))
	run("20x20-hard-step", generated.Puzzle, stuck)
	run("50x50-no-step", vast, make(engine.Marks, 2500))
}
