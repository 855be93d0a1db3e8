package trainer

import (
	"context"
	"reflect"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

func TestEveryTechniqueOnThePathHasAnExampleOfItself(t *testing.T) {
	for _, stage := range Path() {
		for _, technique := range stage.Techniques {
			if p, err := Example(t.Context(), technique); err != nil || len(p.Steps) == 0 || p.Steps[0].Technique != technique {
				t.Errorf("%s: %+v (%v)", technique, p, err)
			}
		}
	}
}

func TestADrillsTechniqueIsTheEasiestAndAllItsAnswersAreRight(t *testing.T) {
	for _, technique := range []solver.Technique{solver.AvoidPool, solver.TooLarge, solver.SeaBottleneck, solver.WhatIfIsland, "long-chain"} {
		d, err := NewDrill(t.Context(), technique, 1)
		if err != nil || !d.Easiest || d.Steps[0].Technique != technique {
			t.Fatalf("%s: %+v (%v)", technique, d, err)
		}
		if hint, _, err := solver.Next(t.Context(), d.Puzzle, d.Marks); err != nil || hint.Technique.Difficulty() != technique.Difficulty() {
			t.Errorf("%s: the hint there is %s (%v)", technique, hint.Technique, err)
		}
		for _, step := range d.Steps {
			for _, cell := range step.Cells {
				if d.Marks[cell] != engine.Empty || (step.Mark == engine.Sea) != (d.Solution[cell] == engine.Sea) {
					t.Errorf("%s: cell %d is given as %s", technique, cell, step.Mark)
				}
			}
		}
	}
}

func TestADrillThatIsNotTheEasiestHasOtherSteps(t *testing.T) {
	d, err := NewDrill(t.Context(), solver.WhatIfJoin, 1)
	if err != nil || d.Easiest || d.Steps[0].Technique != solver.WhatIfJoin {
		t.Fatalf("%+v (%v)", d, err)
	}
	if hint, found, err := solver.Next(t.Context(), d.Puzzle, d.Marks); !found || hint.Technique.Difficulty() == engine.Hard {
		t.Errorf("the hint there is %q (%v)", hint.Technique, err)
	}
}

func TestADrillOfRulingOutShapesAcceptsWhatAllShapesAgreeOn(t *testing.T) {
	example, err := Example(t.Context(), solver.ShapesAgree)
	if err != nil {
		t.Fatal(err)
	}
	s := search{technique: solver.ShapesRuledOut, best: Drill{Position: Position{Puzzle: example.Puzzle, Marks: example.Marks}}}
	if err := s.addSiblings(t.Context()); err != nil || !reflect.DeepEqual(s.best.Steps, example.Steps) {
		t.Errorf("the answers are %+v (%v), want %+v", s.best.Steps, err, example.Steps)
	}
}

// BenchmarkDrill also reports how often the technique was the easiest step.
func BenchmarkDrill(b *testing.B) {
	for _, stage := range Path() {
		for _, technique := range stage.Techniques {
			b.Run(string(technique), func(b *testing.B) {
				var seed, easiest uint64
				for ; b.Loop(); seed++ {
					ctx, cancel := context.WithTimeout(b.Context(), 5*time.Second)
					d, err := NewDrill(ctx, technique, seed)
					if cancel(); err != nil {
						b.Fatal(err)
					} else if d.Easiest {
						easiest++
					}
				}
				b.ReportMetric(float64(easiest)/float64(seed), "easiest")
			})
		}
	}
}
