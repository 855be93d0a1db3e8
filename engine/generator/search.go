package generator

import (
	"context"
	"math"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// The schedule of the search, tuned by the benchmarks. A try is one random
// change, and most of them break a rule or the mix and cost next to nothing.
const (
	shuffleTries = 30  // for each cell, at least
	maxTries     = 300 // for each cell, before starting afresh
	patience     = 600 // tries without progress, after which any change is taken
	shuffleHeat  = 3   // see slack
	annealHeat   = 30
	tooEasyCost  = 3 // of each missing breakthrough, in undecided cells
)

// search anneals a layout until deduction solves it. All its arithmetic is on
// integers, because floating point may round differently on another machine.
type search struct {
	editor
	size   int
	level  engine.Difficulty
	style  Style
	pacer  Pacer
	mix    mix
	layout layout
	board  Board // the layout that was last written
	solver deduce.Board
	rated  map[uint64]int // costs, by the hash of the puzzle

	// What the rating of layout found.
	clues []int
	known engine.Marks
	open  int   // how many cells known leaves empty
	stuck []int // the tiles where a change is most likely to help

	kept  engine.Marks // reused by estimate
	moved []int
}

func newSearch(options Options) *search {
	size, cells := options.Size, options.Size*options.Size
	return &search{
		editor: editor{random: newRandom(options), symmetric: options.Style == Symmetric},
		size:   size, level: options.Difficulty, style: options.Style, pacer: options.Pacer,
		board: Board{
			Puzzle:   engine.Puzzle{Width: size, Height: size, Clues: make([]int, cells)},
			Solution: make(engine.Marks, cells),
		},
		rated: map[uint64]int{},
		clues: make([]int, cells), known: make(engine.Marks, cells), kept: make(engine.Marks, cells),
	}
}

// attempt searches from a new layout for a bounded number of steps. The board is
// good until the next attempt.
func (s *search) attempt(ctx context.Context) (board Board, found bool, err error) {
	s.mix = drawMix(s.random, s.size, s.level, s.style)
	s.layout = s.draw(s.size)
	if !s.shuffle() {
		return Board{}, false, s.rest(ctx)
	}
	found, err = s.anneal(ctx)
	return s.board, found, err
}

// anneal changes the layout where deduction gets stuck, keeping within the mix,
// and reports whether it became a puzzle of the wanted difficulty.
func (s *search) anneal(ctx context.Context) (bool, error) {
	clear(s.rated)
	current := s.write(&s.layout, s.board)
	cost := s.rate()
	s.findStuck()
	best, stalled := cost, 0
	for tries := maxTries * s.size * s.size; cost > 0 && tries > 0; tries-- {
		stalled++
		next := s.layout
		if !s.change(&next, s.nearStuck()) || s.mix.excess(&next) > 0 {
			continue
		}
		if err := s.rest(ctx); err != nil {
			return false, err
		}
		if stalled <= patience && s.loosening(&s.layout, &next) > s.slack(40) {
			continue
		}
		puzzle := s.write(&next, s.board)
		if puzzle == current { // another solution of the same clues
			s.layout = next
			continue
		}
		limit := cost + s.slack(annealHeat)
		if stalled > patience {
			limit = math.MaxInt
		}
		if known, ok := s.rated[puzzle]; ok && known > limit {
			continue
		}
		if s.open > 0 && stalled <= patience && s.size > 12 {
			e := s.estimate(&next)
			if e-s.open > limit-cost || e >= s.open && s.random.IntN(100) >= 30 {
				s.rated[puzzle] = cost + max(1, e-s.open)
				continue
			}
		}
		nextCost := s.rate()
		s.rated[puzzle] = nextCost
		if nextCost > limit {
			continue
		}
		if nextCost < best || nextCost > cost && stalled > patience {
			best, stalled = nextCost, 0
		}
		s.layout, current, cost = next, puzzle, nextCost
		s.findStuck()
	}
	return cost == 0, nil
}

// rest gives the pacer its turn, and returns the error of ctx.
func (s *search) rest(ctx context.Context) error {
	if s.pacer != nil {
		s.pacer.Pace()
	}
	return ctx.Err()
}

// nearStuck returns a random tile on or beside a stuck one.
func (s *search) nearStuck() int {
	at := pick(s.random, s.stuck)
	if i := s.random.IntN(len(ring) + 2); i < len(ring) {
		at += ring[i]
	}
	return at
}

// slack returns how much the next step may raise the cost. Each further unit
// has the given chance in a hundred.
func (s *search) slack(percent int) (units int) {
	for s.random.IntN(100) < percent {
		units++
	}
	return units
}

// shuffle changes the layout all over, and reports whether it came within the mix.
func (s *search) shuffle() bool {
	cells := s.size * s.size
	excess := s.mix.excess(&s.layout)
	for step := range maxTries * cells {
		if s.pacer != nil && step%256 == 0 {
			s.pacer.Pace()
		}
		if excess == 0 && step >= 45*cells {
			return true
		}
		next := s.layout
		if !s.change(&next, next.at(s.random.IntN(cells))) {
			continue
		}
		nextExcess := s.mix.excess(&next)
		// The mix comes to outweigh looseness.
		worse := (nextExcess - excess) * (2 + step/(15*cells))
		if nextExcess <= excess+1 && worse+s.loosening(&s.layout, &next)*min(1, step/(20*cells)) <= s.slack(25) {
			s.layout, excess = next, nextExcess
		}
	}
	return false
}

// rate returns how far s.board is from being a puzzle of the wanted difficulty.
func (s *search) rate() int {
	s.solver.Load(s.board.Puzzle)
	breakthroughs := s.solver.Solve(s.level, s.board.Solution)
	return s.solver.Open() + tooEasyCost*max(0, s.wantedBreakthroughs()-breakthroughs)
}

// wantedBreakthroughs returns how often a board should need its own difficulty,
// so that the grade describes the board and not one cell of it.
func (s *search) wantedBreakthroughs() int {
	if s.level == engine.Easy {
		return 0
	}
	return s.size / 3
}

// findStuck lists the undecided cells that touch a decided one after the last
// rating, or all the cells if it solved the board too easily.
func (s *search) findStuck() {
	s.stuck, s.open = s.stuck[:0], s.solver.Open()
	copy(s.clues, s.board.Puzzle.Clues)
	cells := s.size * s.size
	for cell := range cells {
		s.known[cell] = s.solver.At(cell)
	}
	decided := func(cell int) bool { return s.known[cell] != engine.Empty }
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
