package generator

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// What a layout's faults cost, in undecided cells.
const (
	tooEasyCost   = 3 // each missing breakthrough
	shortfallCost = 4 // each cell that the largest island lacks
	unpairedCost  = 4
)

// rating is how far deduction got with a puzzle.
type rating struct {
	clues []int
	known engine.Marks
	open  int   // how many cells known leaves empty
	stuck []int // the tiles where a change is most likely to help
}

// rate returns how far l, which was just written to s.board, is from being a
// puzzle of the wanted difficulty and style.
func (s *search) rate(l *layout) int {
	s.solver.Load(s.board.Puzzle)
	breakthroughs := s.solver.Solve(s.grade, s.board.Solution)
	return s.solver.Open() + tooEasyCost*max(0, s.wantedBreakthroughs()-breakthroughs) + s.styleCost(l)
}

func (s *search) styleCost(l *layout) int {
	return shortfallCost*max(0, s.mix.goal-l.largest()) + unpairedCost*l.unpaired
}

// wantedBreakthroughs returns how often a board should need its own difficulty,
// so that the grade describes the board and not one cell of it.
func (s *search) wantedBreakthroughs() int {
	switch {
	case s.grade == engine.Easy || s.grade != s.options.Difficulty:
		return 0
	case s.grade == engine.Expert:
		return s.options.Size / 4
	default:
		return s.options.Size / 3
	}
}

// keepRating records the last rating as that of s.layout.
func (s *search) keepRating() {
	r, l := &s.rating, &s.layout
	copy(r.clues, s.board.Puzzle.Clues)
	for cell := range r.known {
		r.known[cell] = s.solver.At(cell)
	}
	r.open, r.stuck = s.solver.Open(), r.stuck[:0]
	largest := l.largest()
	s.forget()
	for cell, size := range r.clues {
		switch at := l.at(cell); {
		case r.known[cell] == engine.Empty:
			if slices.ContainsFunc(sides[:], func(side int) bool {
				return l.tiles[at+side] != border && r.known[l.cell(at+side)] != engine.Empty
			}) {
				r.stuck = append(r.stuck, at)
			}
		case s.symmetric && l.isUnpaired(at):
			r.stuck = append(append(r.stuck, l.opposite(at)), s.flood(l, at)...)
		case size == largest && size < s.mix.goal:
			r.stuck = append(r.stuck, s.flood(l, at)...)
		}
	}
	if len(r.stuck) == 0 { // the board is too easy
		for cell := range r.known {
			r.stuck = append(r.stuck, l.at(cell))
		}
	}
}

// estimate returns how many cells deduction would leave undecided in next, which
// was just written to s.board, if all that it found away from the changed
// islands still held. That takes a fraction of the time of a rating. It stops
// counting once next looks better than s.layout.
func (s *search) estimate(next *layout) int {
	copy(s.kept, s.rating.known)
	s.movedClues = s.movedClues[:0]
	for cell, size := range s.board.Puzzle.Clues {
		if size != s.rating.clues[cell] {
			s.movedClues = append(s.movedClues, cell)
			s.dropIsland(next, cell)
			s.dropIsland(&s.layout, cell)
		}
	}
	s.solver.Load(s.board.Puzzle)
	for cell, mark := range s.kept {
		if (mark == engine.Sea) == (s.board.Solution[cell] == engine.Sea) {
			s.solver.Mark(cell, mark)
		}
	}
	s.solver.SolveNear(s.grade, s.board.Solution, s.movedClues, s.rating.open)
	return s.solver.Open()
}

// dropIsland clears from s.kept the island of the clue in a cell, if there is
// one, and the cells beside it.
func (s *search) dropIsland(l *layout, cell int) {
	if l.tiles[l.at(cell)] != clue {
		return
	}
	s.forget()
	for _, at := range s.flood(l, l.at(cell)) {
		for _, n := range cross(at) {
			if l.tiles[n] != border {
				s.kept[l.cell(n)] = engine.Empty
			}
		}
	}
}
