package audit

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

const far = 1 << 20

// position is a puzzle with some marks. It never changes once made.
type position struct {
	engine.Puzzle
	marks  engine.Marks  // with an island mark on each clue
	clueAt map[int]int   // for each cell of an island, its clue's cell; filled on demand
	rooms  map[int][]int // by clue; filled on demand
	// supposed says that some marks are an assumption, so there may be no solution.
	supposed bool
}

func newPosition(p engine.Puzzle, marks engine.Marks) *position {
	s := &position{Puzzle: p, marks: make(engine.Marks, len(p.Clues)), rooms: map[int][]int{}}
	copy(s.marks, marks)
	for _, clue := range s.clues() {
		s.marks[clue] = engine.Island
	}
	return s
}

func (s *position) with(mark engine.Mark, cells ...int) *position {
	next := newPosition(s.Puzzle, s.marks)
	next.supposed = s.supposed
	for _, cell := range cells {
		next.marks[cell] = mark
	}
	return next
}

// suppose gives a step's cells the opposite of its mark.
func (s *position) suppose(step solver.Step) *position {
	next := s.with(opposite(step.Mark), step.Cells...)
	next.supposed = true
	return next
}

func opposite(mark engine.Mark) engine.Mark { return engine.Sea + engine.Island - mark }

func (s *position) isSea(cell int) bool   { return s.marks[cell] == engine.Sea }
func (s *position) isLand(cell int) bool  { return s.marks[cell] == engine.Island }
func (s *position) isEmpty(cell int) bool { return s.marks[cell] == engine.Empty }
func (s *position) isClue(cell int) bool  { return s.Clues[cell] != 0 }
func (s *position) clues() []int          { return s.all(s.isClue) }

func (s *position) all(test func(int) bool) (cells []int) {
	for cell := range s.Clues {
		if test(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s *position) beside(cell int) []int {
	cells := make([]int, 0, 4)
	row, column := cell/s.Width, cell%s.Width
	for _, n := range [4][2]int{{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}} {
		if n[0] >= 0 && n[0] < s.Height && n[1] >= 0 && n[1] < s.Width {
			cells = append(cells, n[0]*s.Width+n[1])
		}
	}
	return cells
}

// region returns start and the cells joined to it through cells that pass a test, ascending.
func (s *position) region(start int, test func(int) bool) []int {
	cells, seen := []int{start}, make([]bool, len(s.marks))
	seen[start] = true
	for i := 0; i < len(cells); i++ {
		for _, n := range s.beside(cells[i]) {
			if !seen[n] && test(n) {
				cells, seen[n] = append(cells, n), true
			}
		}
	}
	return set(cells)
}

// group returns the cells that are joined to one and have its mark.
func (s *position) group(cell int) []int {
	return s.region(cell, func(n int) bool { return s.marks[n] == s.marks[cell] })
}

// exits returns the empty cells beside some cells.
func (s *position) exits(cells []int) (exits []int) {
	for _, cell := range cells {
		exits = append(exits, those(s.beside(cell), s.isEmpty)...)
	}
	return set(exits)
}

func (s *position) blocks() (blocks [][]int) {
	for cell := range len(s.marks) - s.Width {
		if cell%s.Width < s.Width-1 {
			blocks = append(blocks, []int{cell, cell + 1, cell + s.Width, cell + s.Width + 1})
		}
	}
	return blocks
}

func (s *position) isBlock(cells []int) bool {
	return slices.ContainsFunc(s.blocks(), func(block []int) bool { return same(block, cells) })
}

// seaSize returns the size of the finished sea, or 0 if a "?" hides it.
func (s *position) seaSize() int {
	size := len(s.Clues)
	for _, clue := range s.Clues {
		if clue == engine.AnySize {
			return 0
		}
		size -= clue
	}
	return size
}

// clueOf returns the clue of the island that a cell is part of.
func (s *position) clueOf(cell int) (int, bool) {
	if s.clueAt == nil {
		s.clueAt = map[int]int{}
		for _, clue := range s.clues() {
			for _, n := range s.group(clue) {
				s.clueAt[n] = clue
			}
		}
	}
	clue, ok := s.clueAt[cell]
	return clue, ok
}

// lacks returns how many cells an island must still gain, and spare how many it may.
func (s *position) lacks(clue int) int { return s.Clues[clue] - len(s.group(clue)) }

func (s *position) spare(clue int) int {
	if s.Clues[clue] == engine.AnySize {
		return len(s.marks)
	}
	return s.lacks(clue)
}

// mayTake reports whether a cell is not sea and touches no other clue's island.
func (s *position) mayTake(clue, cell int) bool {
	return !s.isSea(cell) && !slices.ContainsFunc(append(s.beside(cell), cell), func(n int) bool {
		other, ok := s.clueOf(n)
		return ok && other != clue
	})
}

// costs returns for each cell the fewest cells on a path to it from one of the
// starts that a clue's island may take, both ends included and the free ones not.
func (s *position) costs(clue int, starts, free []int) []int {
	costs := slices.Repeat([]int{far}, len(s.marks))
	var queue []int
	offer := func(cell, cost int) {
		if !slices.Contains(free, cell) {
			cost++
		}
		if cost < costs[cell] && s.mayTake(clue, cell) {
			costs[cell], queue = cost, append(queue, cell)
		}
	}
	for _, cell := range starts {
		offer(cell, 0)
	}
	for limit := s.spare(clue); len(queue) > 0; queue = queue[1:] {
		for _, n := range s.beside(queue[0]) {
			if costs[queue[0]] <= limit {
				offer(n, costs[queue[0]])
			}
		}
	}
	return costs
}

// room returns the cells that an island can reach and does not have yet.
func (s *position) room(clue int) []int {
	if _, ok := s.rooms[clue]; !ok {
		costs, spare := s.costs(clue, []int{clue}, s.group(clue)), s.spare(clue)
		s.rooms[clue] = s.all(func(cell int) bool { return costs[cell] > 0 && costs[cell] <= spare })
	}
	return s.rooms[clue]
}

// onlyFor reports whether no clue but the given ones can reach any of the cells.
func (s *position) onlyFor(cells []int, clues ...int) bool {
	return !slices.ContainsFunc(without(s.clues(), clues), func(other int) bool {
		return len(without(cells, s.room(other))) < len(cells)
	})
}

func set(cells []int) []int { return slices.Compact(slices.Sorted(slices.Values(cells))) }

func same(a, b []int) bool { return slices.Equal(set(a), set(b)) }

func those(cells []int, test func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !test(cell) })
}

func without(cells, others []int) []int {
	return those(cells, func(cell int) bool { return !slices.Contains(others, cell) })
}

func every(cells []int, test func(int) bool) bool { return len(those(cells, test)) == len(cells) }

func within(cells, others []int) bool { return len(without(cells, others)) == 0 }
