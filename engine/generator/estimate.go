package generator

import "github.com/nurikabe-race/nurikabe/engine"

// estimate returns how many cells deduction would leave undecided in s.board,
// which next was just written to, if all that was deduced away from the changed
// islands still held. That errs low, and takes a fraction of the time of a
// rating. It stops counting once the result is below s.open.
func (s *search) estimate(next *layout) int {
	copy(s.kept, s.known)
	s.moved = s.moved[:0]
	for cell, size := range s.board.Puzzle.Clues {
		if size != s.clues[cell] {
			s.moved = append(s.moved, cell)
			if size != 0 {
				s.dropIsland(next, cell)
			}
			if s.clues[cell] != 0 {
				s.dropIsland(&s.layout, cell)
			}
		}
	}
	s.solver.Load(s.board.Puzzle)
	for cell, mark := range s.kept {
		if (mark == engine.Sea) == (s.board.Solution[cell] == engine.Sea) {
			s.solver.Mark(cell, mark)
		}
	}
	s.solver.SolveNear(s.level, s.board.Solution, s.moved, s.open)
	return s.solver.Open()
}

// dropIsland clears from s.kept the island of a clue and the cells beside it.
func (s *search) dropIsland(l *layout, cell int) {
	s.forget()
	for _, at := range s.flood(l, l.at(cell)) {
		for _, n := range [5]int{at, at - stride, at - 1, at + 1, at + stride} {
			if l.tiles[n] != border {
				s.kept[l.cell(n)] = engine.Empty
			}
		}
	}
}
