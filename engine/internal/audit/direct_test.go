package audit

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// claim is what the sentence of a technique says about a step.
type claim struct {
	mark        engine.Mark
	aboutIsland bool // the reason starts with a clue and holds all of its island
	holds       func(s *position, step solver.Step) bool
}

// directClaims has the techniques that assume nothing.
var directClaims = map[solver.Technique]claim{
	solver.FinishedIsland: {engine.Sea, true, func(s *position, step solver.Step) bool {
		return s.lacks(step.Reason[0]) == 0 && same(step.Cells, s.exits(s.group(step.Reason[0])))
	}},
	solver.BetweenIslands: {engine.Sea, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		return len(those(s.with(engine.Island, cell).group(cell), func(n int) bool {
			return s.isClue(n) && slices.Contains(step.Reason, n)
		})) >= 2
	})},
	solver.IslandExit: {engine.Island, false, growsByOnlyExits},
	solver.AvoidPool: {engine.Island, false, func(s *position, step solver.Step) bool {
		return len(step.Cells) == 1 && every(step.Reason, s.isSea) && s.isBlock(slices.Concat(step.Reason, step.Cells))
	}},
	solver.SeaExit: {engine.Sea, false, func(s *position, step solver.Step) bool {
		return isOnlySeaExit(s, step) && len(step.Reason) < len(s.all(s.isSea))
	}},
	solver.SeaGrowth: {engine.Sea, false, func(s *position, step solver.Step) bool {
		return isOnlySeaExit(s, step) && same(step.Reason, s.all(s.isSea)) && len(step.Reason) < s.seaSize()
	}},
	solver.DiagonalExits: {engine.Sea, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		choices := s.exits(s.group(step.Reason[0]))
		return s.lacks(step.Reason[0]) == 1 && len(choices) == 2 && within(choices, s.beside(cell))
	})},
	solver.ExactFit: {engine.Island, true, func(s *position, step solver.Step) bool {
		room := s.room(step.Reason[0])
		return len(room) == s.lacks(step.Reason[0]) && same(step.Cells, those(room, s.isEmpty))
	}},
	solver.TooLarge: {engine.Sea, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		clue := step.Reason[0]
		joined := s.with(engine.Island, cell).group(clue)
		return s.Clues[clue] > 0 && len(joined) > s.Clues[clue] && same(joined, append([]int{cell}, step.Reason...))
	})},
	solver.Unreachable: {engine.Sea, false, func(s *position, step solver.Step) bool { return s.onlyFor(step.Cells) }},

	solver.SeaBottleneck: {engine.Sea, false, eachCell(partsTheSea)},
	solver.IslandBottleneck: {engine.Island, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		return s.with(engine.Sea, cell).lacksRoom(step.Reason[0])
	})},
	solver.StrayRoute: {engine.Island, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		return s.isStray(s.duty(step)) && isOnEveryRoute(s, step, cell)
	})},
	solver.PoolRoute: {engine.Island, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		return s.isUnbrokenBlock(s.duty(step)) && isOnEveryRoute(s, step, cell)
	})},
	solver.CrowdedIsland: {engine.Sea, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		clue := step.Reason[0]
		walls := those(append(s.beside(cell), cell), func(n int) bool { return s.isEmpty(n) || s.isStray(s.group(n)) })
		return !slices.Contains(s.room(clue), cell) && s.with(engine.Sea, walls...).lacksRoom(clue)
	})},
	solver.Overstretched: {engine.Sea, true, eachCell(func(s *position, step solver.Step, cell int) bool {
		clue, duty := step.Reason[0], s.duty(step)
		return (s.isStray(duty) || s.isUnbrokenBlock(duty)) && s.needs(duty, clue) &&
			s.onlyFor([]int{cell}, clue) && !s.canJoin(clue, duty, cell)
	})},
	solver.AreaCount: {engine.Sea, false, eachCell(breaksTooFewBlocks)},
}

func eachCell(holds func(*position, solver.Step, int) bool) func(*position, solver.Step) bool {
	return func(s *position, step solver.Step) bool {
		return every(step.Cells, func(cell int) bool { return holds(s, step, cell) })
	}
}

// growsByOnlyExits allows several cells, since a hint follows a whole corridor.
func growsByOnlyExits(s *position, step solver.Step) bool {
	start := step.Reason[0]
	if !s.isLand(start) || !same(step.Reason, s.group(start)) {
		return false
	}
	for range step.Cells {
		clue, hasClue := s.clueOf(start)
		exits := s.exits(s.group(start))
		if hasClue && s.lacks(clue) <= 0 || len(exits) != 1 || !within(exits, step.Cells) {
			return false
		}
		s = s.with(engine.Island, exits...)
	}
	return true
}

func isOnlySeaExit(s *position, step solver.Step) bool {
	part := s.group(step.Reason[0])
	return s.isSea(part[0]) && same(step.Reason, part) && len(step.Cells) == 1 && same(step.Cells, s.exits(part))
}

func partsTheSea(s *position, step solver.Step, cell int) bool {
	whole, _ := s.seaAround(step.Reason[0])
	part, _ := s.with(engine.Island, cell).seaAround(step.Reason[0])
	return same(step.Reason, part) && len(part) < len(whole)
}

// seaAround returns the sea that a cell can be joined to, and the most that it can grow to.
func (s *position) seaAround(cell int) (sea []int, room int) {
	region := s.region(cell, func(n int) bool { return !s.isLand(n) })
	return those(region, s.isSea), len(region)
}

func (s *position) lacksRoom(clue int) bool { return len(s.room(clue)) < s.lacks(clue) }

// duty returns the cells of a reason that are not those of its island.
func (s *position) duty(step solver.Step) []int { return without(step.Reason, s.group(step.Reason[0])) }

func (s *position) isStray(cells []int) bool {
	return len(cells) > 0 && s.isLand(cells[0]) && same(cells, s.group(cells[0])) && !slices.ContainsFunc(cells, s.isClue)
}

func (s *position) isUnbrokenBlock(cells []int) bool {
	return s.isBlock(cells) && !slices.ContainsFunc(cells, s.isLand)
}

// needs reports whether no clue but the given ones can do a duty: reach all of a
// stray, or any cell of a block.
func (s *position) needs(duty []int, clues ...int) bool {
	if s.isStray(duty) {
		return slices.ContainsFunc(duty, func(cell int) bool { return s.onlyFor([]int{cell}, clues...) })
	}
	return s.onlyFor(duty, clues...)
}

func isOnEveryRoute(s *position, step solver.Step, cell int) bool {
	clue, duty := step.Reason[0], s.duty(step)
	return s.needs(duty, clue) && !s.with(engine.Sea, cell).canJoin(clue, duty, clue)
}

// canJoin reports whether an island has cells enough to reach both a duty and a
// cell. The cheapest way is three paths that meet at a fork.
func (s *position) canJoin(clue int, duty []int, cell int) bool {
	stray := those(duty, s.isLand)
	free := slices.Concat(s.group(clue), stray)
	fromClue, fromDuty, fromCell := s.costs(clue, []int{clue}, free), s.costs(clue, duty, free), s.costs(clue, []int{cell}, free)
	spare := s.spare(clue) - len(stray)
	return len(s.all(func(fork int) bool {
		cost := fromClue[fork] + fromDuty[fork] + fromCell[fork]
		if !slices.Contains(free, fork) {
			cost -= 2
		}
		return cost <= spare
	})) > 0
}

// breaksTooFewBlocks takes the area to be all that only the reason's clues can reach.
func breaksTooFewBlocks(s *position, step solver.Step, cell int) bool {
	clues := those(step.Reason, s.isClue)
	left := 0
	for _, clue := range clues {
		left += s.spare(clue)
	}
	left -= len(s.all(func(n int) bool { return s.isStray(s.group(n)) && s.onlyFor([]int{n}, clues...) }))
	blocks := slices.DeleteFunc(s.blocks(), func(block []int) bool {
		return slices.ContainsFunc(block, s.isLand) || !s.onlyFor(block, clues...)
	})
	return s.onlyFor([]int{cell}, clues...) && every(s.beside(cell), func(from int) bool {
		broken := 0
		for _, block := range blocks {
			if slices.Contains(block, cell) && !slices.Contains(block, from) {
				broken++
			}
		}
		return s.isSea(from) || broken+2*(left-1) < len(blocks)
	})
}
