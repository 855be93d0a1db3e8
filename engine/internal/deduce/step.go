package deduce

import (
	"cmp"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Step is one use of a technique, in the puzzle's own numbering.
type Step struct {
	Technique  string
	Mark       engine.Mark
	Cells      []int // ascending
	Reason     []int
	Refutation // of the opposite mark, if the step assumes it
	Shapes     []Shape
	// Ways is how many uses of this step's rule and its peers the search met, this one
	// included. It is 1 for a local rule, whose search stops at the first.
	Ways int

	link
	effort int
}

// Refutation is the steps that lead from an assumption to a broken rule.
type Refutation struct {
	Chain  []Step
	Broken *engine.Violation
}

// Shape is one way to finish an island, and why it is ruled out if it is.
type Shape struct {
	Cells []int // ascending
	Sea   []int // the open cells beside it, ascending
	Refutation
}

// step returns the last finding.
func (b *Board) step(l link) Step {
	found := &b.found
	step := Step{
		Technique: cmp.Or(found.technique, l.rule.techniques[0]),
		Mark:      engine.Mark(found.kind), Cells: b.sortedCells(found.cells),
		Refutation: found.refuted, Shapes: found.shapes, link: l,
	}
	for _, at := range b.distinct(found.reason) {
		step.Reason = append(step.Reason, b.cell(at))
	}
	step.effort = cmp.Or(found.effort, len(step.Reason))
	return step
}

// distinct returns the first of each position. The result lives in b.back.
func (b *Board) distinct(positions []pos) []pos {
	b.back.reset()
	for _, at := range positions {
		if !b.back.seen(at) {
			b.back.add(at, 0)
		}
	}
	return b.back.cells
}

func (b *Board) sortedCells(positions []pos) []int {
	cells := make([]int, len(positions))
	for i, at := range positions {
		cells[i] = b.cell(at)
	}
	slices.Sort(cells)
	return cells
}

// places returns the cells that a refutation marks, in order, and then those of
// the broken rule.
func (b *Board) places(r Refutation) (places []pos) {
	for _, step := range r.Chain {
		for _, cell := range step.Cells {
			places = append(places, b.pos(cell))
		}
	}
	for _, cell := range r.Broken.Cells {
		places = append(places, b.pos(cell))
	}
	return places
}

// Apply marks the cells of a step.
func (b *Board) Apply(step Step) {
	for _, cell := range step.Cells {
		b.Mark(cell, step.Mark)
	}
}
