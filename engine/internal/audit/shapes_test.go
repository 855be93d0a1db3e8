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
	fewest, most int
	fewestOut    int
	mostAgainst  int // how many may disagree with the step
	chain        chainClaim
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
	unlisted := s.shapes(step.Reason[0])
	against, left, leftBroken := 0, 0, 0
	for _, shape := range step.Shapes {
		if unlisted[fmt.Sprint(shape.Cells)] == nil {
			return fmt.Errorf("%v is no shape, or is listed twice", shape.Cells)
		}
		delete(unlisted, fmt.Sprint(shape.Cells))
		if !s.isShore(shape) {
			return fmt.Errorf("%v is not the sea beside %v", shape.Sea, shape.Cells)
		}
		placed, agrees := s.withShape(shape), s.agrees(step, shape)
		if !agrees {
			against++
		}
		if shape.Broken != nil {
			if err := placed.checkChain(shape.Chain, shape.Broken, c.chain); err != nil {
				return err
			}
			continue
		}
		if !agrees {
			return fmt.Errorf("the shape %v disagrees", shape.Cells)
		}
		left++
		if placed.breaksAnyRule() {
			leftBroken++
		}
	}
	// Within an assumption every shape may break a rule, and then one is left in.
	if leftBroken > 0 && (left > 1 || !s.supposed) {
		return errors.New("a shape that breaks a rule is not ruled out")
	}
	if n := len(step.Shapes); len(unlisted) > 0 || n < c.fewest || n > c.most || n-left < c.fewestOut || against > c.mostAgainst || left == 0 {
		return fmt.Errorf("it lists %d shapes and misses %d; %d disagree and %d are left", n, len(unlisted), against, left)
	}
	return nil
}

// isShore reports whether a shape's sea is all the empty cells beside it.
func (s *position) isShore(shape solver.Shape) bool {
	return slices.Equal(shape.Sea, without(s.exits(shape.Cells), shape.Cells))
}

func (s *position) withShape(shape solver.Shape) *position {
	return s.with(engine.Island, shape.Cells...).with(engine.Sea, shape.Sea...)
}

// agrees reports whether a shape gives a step's cells its mark. It makes sea of the
// cells beside it, and of those that only its clue could have reached.
func (s *position) agrees(step solver.Step, shape solver.Shape) bool {
	placed := s.withShape(shape)
	return every(step.Cells, func(cell int) bool {
		return placed.marks[cell] == step.Mark ||
			step.Mark == engine.Sea && placed.isEmpty(cell) && s.onlyFor([]int{cell}, step.Reason[0])
	})
}

// breaksAnyRule looks for each flaw that a shape can cause with no step in between.
func (s *position) breaksAnyRule() bool {
	if sea := s.all(s.isSea); len(sea) > 0 {
		if part, room := s.seaAround(sea[0]); len(part) < len(sea) || room < s.seaSize() {
			return true
		}
	}
	isPool := func(block []int) bool { return every(block, s.isSea) }
	isStranded := func(cell int) bool { return s.isStray(s.group(cell)) && s.onlyFor([]int{cell}) }
	return slices.ContainsFunc(s.blocks(), isPool) || slices.ContainsFunc(s.clues(), s.lacksRoom) ||
		slices.ContainsFunc(s.all(s.isLand), isStranded)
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
