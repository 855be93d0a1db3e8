package audit

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// shapeClaim is what a technique says of an island's shapes.
type shapeClaim struct {
	fewest, most       int
	fewestOut, mostOut int
	chain              chainClaim
}

var shapeClaims = map[solver.Technique]shapeClaim{
	solver.ShapesAgree:    {1, 12, 0, 0, chainClaim{}},
	solver.ShapesRuledOut: {2, 12, 1, 11, chainClaim{}},
	solver.ManyShapes:     {13, far, 0, far, chainClaim{}},
	solver.ShapeTrials:    {2, far, 1, far, chainClaim{most: far, links: mediumLinks}},
}

func (s *position) checkShapes(step solver.Step, c shapeClaim) error {
	if !s.showsIsland(step) {
		return errors.New("its reason does not show an island")
	}
	clue, out := step.Reason[0], 0
	unlisted := s.shapes(clue)
	for _, shape := range step.Shapes {
		if unlisted[fmt.Sprint(shape.Cells)] == nil {
			return fmt.Errorf("%v is no shape, or is listed twice", shape.Cells)
		}
		delete(unlisted, fmt.Sprint(shape.Cells))
		placed := s.with(engine.Island, shape.Cells...)
		placed = placed.with(engine.Sea, placed.exits(shape.Cells)...)
		if shape.Broken != nil {
			out++
			if err := placed.checkChain(shape.Chain, shape.Broken, c.chain); err != nil {
				return err
			}
		} else if !every(step.Cells, func(cell int) bool {
			return placed.marks[cell] == step.Mark || step.Mark == engine.Sea && placed.isEmpty(cell) && s.onlyFor([]int{cell}, clue)
		}) {
			return fmt.Errorf("the shape %v disagrees", shape.Cells)
		}
	}
	if n := len(step.Shapes); len(unlisted) > 0 || n < c.fewest || n > c.most || out < c.fewestOut || out > c.mostOut || out == n {
		return fmt.Errorf("it lists %d shapes, rules out %d and misses %d", n, out, len(unlisted))
	}
	return nil
}

// shapes returns every way to finish an island, by its cells as text.
func (s *position) shapes(clue int) map[string][]int {
	seen := map[string][]int{}
	var grow func(shape []int)
	grow = func(shape []int) {
		key := fmt.Sprint(shape)
		if seen[key] != nil {
			return
		}
		if seen[key] = shape; len(shape) >= s.Clues[clue] {
			return
		}
		for _, cell := range without(s.exits(shape), shape) {
			if s.mayTake(clue, cell) {
				grow(s.region(cell, func(n int) bool { return s.isLand(n) || slices.Contains(shape, n) }))
			}
		}
	}
	grow(s.group(clue))
	maps.DeleteFunc(seen, func(_ string, shape []int) bool { return len(shape) != s.Clues[clue] })
	return seen
}
