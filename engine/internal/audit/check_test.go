package audit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// check reports why the stated reason of a step is not true of a position.
func (s *position) check(step solver.Step) error {
	if err := s.checkClaim(step); err != nil {
		return fmt.Errorf("%s makes %v %v by %v in %v: %w", step.Technique, step.Cells, step.Mark, step.Reason, s.marks.Rows(s.Width), err)
	}
	return nil
}

func (s *position) checkCells(step solver.Step) error {
	onBoard := func(cell int) bool { return cell >= 0 && cell < len(s.marks) }
	switch {
	case len(step.Cells) == 0 || len(step.Reason) == 0 || !every(slices.Concat(step.Cells, step.Reason), onBoard):
		return errors.New("it lacks cells, or has some off the board")
	case !every(step.Cells, s.isEmpty) || !slices.Equal(step.Cells, set(step.Cells)):
		return errors.New("its cells are not empty and ascending")
	}
	return nil
}

func (s *position) checkClaim(step solver.Step) error {
	if err := s.checkCells(step); err != nil {
		return err
	}
	if bounds, ok := chainClaims[step.Technique]; ok {
		return s.checkAssumption(step, bounds)
	}
	if bounds, ok := shapeClaims[step.Technique]; ok {
		return s.checkShapes(step, bounds)
	}
	c, ok := directClaims[step.Technique]
	switch {
	case !ok:
		return errors.New("the checker does not know the technique")
	case c.aboutIsland && !s.showsIsland(step):
		return errors.New("its reason does not show an island")
	case step.Mark != c.mark || !c.holds(s, step):
		return errors.New("its sentence is not true")
	}
	return nil
}

func (s *position) showsIsland(step solver.Step) bool {
	return s.isClue(step.Reason[0]) && within(s.group(step.Reason[0]), step.Reason)
}

// chainClaim is what a technique says of the way from an assumption to a broken rule.
type chainClaim struct {
	fewest, most int
	links        []solver.Technique
	flaws        []engine.Flaw // nil for any
}

var (
	anyLinks    = solver.Techniques()
	localLinks  = anyLinks[:slices.Index(anyLinks, solver.ExactFit)]
	mediumLinks = anyLinks[:slices.Index(anyLinks, solver.WhatIfPool)]

	chainClaims = map[solver.Technique]chainClaim{
		solver.WhatIfPool:     {0, 4, localLinks, []engine.Flaw{engine.Pool}},
		solver.WhatIfSplit:    {0, 4, localLinks, []engine.Flaw{engine.SeaSplit}},
		solver.WhatIfIsland:   {0, 4, localLinks, []engine.Flaw{engine.IslandTooSmall, engine.IslandTooLarge}},
		solver.WhatIfJoin:     {0, 4, localLinks, []engine.Flaw{engine.JoinedClues}},
		solver.WhatIfStray:    {0, 4, localLinks, []engine.Flaw{engine.IslandNoClue}},
		solver.WhatIfSmallSea: {0, 4, localLinks, []engine.Flaw{engine.SeaTooSmall}},
		solver.LongChain:      {0, 12, mediumLinks, nil},
		solver.DeepChain:      {13, far, mediumLinks, nil},
		solver.NestedChain:    {0, far, anyLinks, nil},
	}
)

func (s *position) checkAssumption(step solver.Step, c chainClaim) error {
	if len(step.Cells) != 1 || step.Mark == engine.Empty {
		return errors.New("it does not assume one mark")
	}
	if err := s.suppose(step).checkChain(step.Chain, step.Broken, c); err != nil {
		return err
	}
	if step.Technique == solver.NestedChain && !slices.ContainsFunc(step.Chain, func(link solver.Step) bool {
		return !slices.Contains(mediumLinks, link.Technique)
	}) {
		return errors.New("it has no hard link")
	}
	if !within(step.Broken.Cells, step.Reason) {
		return errors.New("its reason leaves out where the rule breaks")
	}
	return nil
}

func (s *position) checkChain(chain []solver.Step, broken *engine.Violation, c chainClaim) error {
	if len(chain) < c.fewest || len(chain) > c.most {
		return fmt.Errorf("a chain has %d links", len(chain))
	}
	for _, link := range chain {
		if !slices.Contains(c.links, link.Technique) {
			return fmt.Errorf("a chain uses %s", link.Technique)
		}
		if err := s.check(link); err != nil {
			return err
		}
		s = s.with(link.Mark, link.Cells...)
	}
	if broken == nil || len(broken.Cells) == 0 || c.flaws != nil && !slices.Contains(c.flaws, broken.Flaw) || !s.breaks(*broken) {
		return fmt.Errorf("a chain does not end in %v", broken)
	}
	return nil
}

// breaks reports whether every way to finish the position has the flaw.
func (s *position) breaks(v engine.Violation) bool {
	first, clues := v.Cells[0], those(v.Cells, s.isClue)
	isIsland := s.isLand(first) && same(v.Cells, s.group(first))
	sea, room := s.seaAround(first)
	switch v.Flaw {
	case engine.Pool:
		return s.isBlock(v.Cells) && every(v.Cells, s.isSea)
	case engine.SeaSplit:
		return same(v.Cells, sea) && len(sea) < len(s.all(s.isSea))
	case engine.SeaTooSmall:
		return same(v.Cells, sea) && same(sea, s.all(s.isSea)) && room < s.seaSize()
	case engine.JoinedClues:
		return isIsland && len(clues) > 1
	case engine.IslandNoClue:
		return isIsland && len(clues) == 0 && s.needs(v.Cells)
	case engine.IslandTooLarge:
		return isIsland && len(clues) == 1 && s.spare(clues[0]) < 0
	case engine.IslandTooSmall:
		return isIsland && len(clues) == 1 && s.lacksRoom(clues[0])
	}
	return false
}
