package solver

import (
	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// Step is one use of a technique.
type Step struct {
	Technique Technique   `json:"technique"`
	Mark      engine.Mark `json:"mark"`
	// Cells are the cells that the step decides as Mark, ascending. They were
	// empty and hold no clue.
	Cells []int `json:"cells"`
	// Reason is the cells to look at, and is never empty. Where the step is about
	// one clue's island, that clue comes first.
	Reason []int `json:"reason"`

	// Broken is set on a step that assumes the opposite of Mark in its one cell.
	// Chain is then the steps that follow from that, in order, and Broken the rule
	// that can no longer be kept after them. Chain may be empty.
	Chain  []Step            `json:"chain,omitempty"`
	Broken *engine.Violation `json:"broken,omitempty"`

	// Shapes is set on a step that lists every way to finish one island. Those
	// that are not ruled out agree on Cells.
	Shapes []Shape `json:"shapes,omitempty"`
}

// Shape is one way to finish an island.
type Shape struct {
	// Cells is the whole island, with its clue, ascending.
	Cells []int `json:"cells"`
	// Broken is set if the shape is ruled out. It is the rule that can no longer
	// be kept once Sea is marked and the steps of Chain have followed. A shape that
	// breaks a rule with no Chain is ruled out even if it agrees with the step. One
	// that is not ruled out may still be wrong.
	Chain  []Step            `json:"chain,omitempty"`
	Broken *engine.Violation `json:"broken,omitempty"`
	// Sea is the empty cells beside the shape, which it makes sea, ascending.
	Sea []int `json:"sea,omitempty"`
}

func publicStep(step deduce.Step) Step {
	public := Step{
		Technique: Technique(step.Technique), Mark: step.Mark, Cells: step.Cells, Reason: step.Reason,
		Chain: publicSteps(step.Chain), Broken: step.Broken,
	}
	for _, shape := range step.Shapes {
		public.Shapes = append(public.Shapes, Shape{Cells: shape.Cells, Chain: publicSteps(shape.Chain), Broken: shape.Broken, Sea: shape.Sea})
	}
	return public
}

func publicSteps(steps []deduce.Step) (public []Step) {
	for _, step := range steps {
		public = append(public, publicStep(step))
	}
	return public
}
