package generator

import (
	"context"
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// search anneals a layout until deduction solves it. All its arithmetic is on
// integers, because floating point may round differently on another machine.
type search struct {
	editor
	size   int
	level  engine.Difficulty
	mix    mix
	layout layout
	board  Board // the layout that was last rated
	solver deduce.Board
	stuck  []int // the tiles of layout where a change is most likely to help
}

func newSearch(size int, level engine.Difficulty, random *rand.Rand) *search {
	s := &search{size: size, level: level}
	s.random = random
	s.board = Board{
		Puzzle:   engine.Puzzle{Width: size, Height: size, Clues: make([]int, size*size)},
		Solution: make(engine.Marks, size*size),
	}
	return s
}

// attempt searches from a new layout for a bounded number of steps. The board is
// good until the next attempt.
func (s *search) attempt(ctx context.Context) (board Board, found bool, err error) {
	s.mix = drawMix(s.random, s.size, s.level)
	s.layout = s.draw(s.size)
	if !s.shuffle() {
		return Board{}, false, ctx.Err()
	}
	cells := s.size * s.size
	cost := s.rate(&s.layout)
	s.findStuck()
	for tries := 200 * cells; cost > 0 && tries > 0; tries-- {
		next := s.layout
		at := pick(s.random, s.stuck)
		if s.random.IntN(2) != 0 {
			at += ring[s.random.IntN(len(ring))]
		}
		if !s.change(&next, at) || s.mix.excess(&next) > 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return Board{}, false, err
		}
		if nextCost := s.rate(&next); s.accepts(nextCost-cost, 60) {
			s.layout, cost = next, nextCost
			s.findStuck()
		}
	}
	return s.board, cost == 0, nil
}

// accepts reports whether to take a step that raises the cost by rise. Each unit
// of rise passes with the given chance in a hundred.
func (s *search) accepts(rise, percent int) bool {
	for range rise {
		if s.random.IntN(100) >= percent {
			return false
		}
	}
	return true
}

// shuffle changes the layout all over, and reports whether it came within the mix.
func (s *search) shuffle() bool {
	cells := s.size * s.size
	excess := s.mix.excess(&s.layout)
	for step := range 400 * cells {
		if excess == 0 && step >= 30*cells {
			return true
		}
		next := s.layout
		if !s.change(&next, next.at(s.random.IntN(cells))) {
			continue
		}
		if nextExcess := s.mix.excess(&next); s.accepts(nextExcess-excess, 3) {
			s.layout, excess = next, nextExcess
		}
	}
	return false
}

// rate returns how far a layout is from being a puzzle of the wanted difficulty.
func (s *search) rate(l *layout) int {
	s.write(l, s.board)
	s.solver.Load(s.board.Puzzle)
	breakthroughs := s.solver.Solve(s.level, s.board.Solution)
	return s.solver.Open() + 3*max(0, s.wantedBreakthroughs()-breakthroughs)
}

// wantedBreakthroughs returns how often a board should need its own difficulty,
// so that the grade describes the board and not one cell of it.
func (s *search) wantedBreakthroughs() int {
	switch s.level {
	case engine.Medium:
		return s.size / 3
	case engine.Hard:
		return s.size / 4
	default:
		return 0
	}
}

// findStuck lists the undecided cells that touch a decided one after the last
// rating, or all the cells if it solved the board too easily.
func (s *search) findStuck() {
	s.stuck = s.stuck[:0]
	cells := s.size * s.size
	decided := func(cell int) bool { return s.solver.At(cell) != engine.Empty }
	for cell := range cells {
		column := cell % s.size
		if s.solver.Open() == 0 || !decided(cell) && (column > 0 && decided(cell-1) ||
			column < s.size-1 && decided(cell+1) ||
			cell >= s.size && decided(cell-s.size) ||
			cell+s.size < cells && decided(cell+s.size)) {
			s.stuck = append(s.stuck, s.layout.at(cell))
		}
	}
}
