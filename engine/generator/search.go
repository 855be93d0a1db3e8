package generator

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// search makes boards for one set of options. All its arithmetic is on integers,
// because floating point may round differently on another machine.
type search struct {
	editor
	options Options
	grade   engine.Difficulty // that the layout is solved at: the options', or that of a draft
	mix     mix
	layout  layout
	rating  rating // of layout
	board   Board  // the layout that was last written
	solver  deduce.Board
	rated   map[uint64]int // costs, by the hash of the puzzle

	// Reused by estimate.
	kept       engine.Marks
	movedClues []int
}

func newSearch(options Options) *search {
	size, cells := options.Size, options.Size*options.Size
	return &search{
		editor:  editor{random: newRandom(options), symmetric: options.Style == Symmetric},
		options: options,
		rating:  rating{clues: make([]int, cells), known: make(engine.Marks, cells)},
		board: Board{
			Puzzle:   engine.Puzzle{Width: size, Height: size, Clues: make([]int, cells)},
			Solution: make(engine.Marks, cells),
		},
		rated: map[uint64]int{},
		kept:  make(engine.Marks, cells),
	}
}

// attempt searches from a new layout for a bounded number of steps. The board is
// good until the next attempt.
func (s *search) attempt(ctx context.Context) (board Board, found bool, err error) {
	s.mix = drawMix(s.random, s.options)
	s.layout = s.draw(s.options.Size)
	if found, err = s.shuffle(ctx); !found {
		return Board{}, false, err
	}
	tries := maxTries * len(s.board.Solution)
	s.grade = firstGrade(s.options)
	if found, err = s.anneal(ctx, tries); !found {
		return Board{}, false, err
	}
	if found, err = s.growGiant(ctx); !found || s.grade == s.options.Difficulty {
		return s.board, found, err
	}
	s.grade, s.mix.goal = s.options.Difficulty, min(s.mix.hoped, s.layout.largest())
	found, err = s.anneal(ctx, tries)
	return s.board, found, err
}

// firstGrade has the dearest kinds drafted as medium boards, and made harder last. Most
// changes leave a board stuck, and it costs several times more to learn that at a hard grade.
func firstGrade(o Options) engine.Difficulty {
	dear := o.Size >= 12 && o.Style != Classic || o.Size >= 15 && o.Difficulty == engine.Expert
	if dear && o.Difficulty != engine.Easy {
		return engine.Medium
	}
	return o.Difficulty
}

// growGiant grows the largest island of a finished board by small steps, and
// finishes the board again after each. A vast island that deduction is stuck on
// would give the search nothing to go by, so a step that drags on is taken back.
func (s *search) growGiant(ctx context.Context) (bool, error) {
	for setbacks := 0; s.layout.largest() < s.mix.hoped; {
		finished := s.layout
		s.mix.goal = min(s.mix.hoped, finished.largest()+growth)
		grown, err := s.anneal(ctx, growthTries*(1+setbacks/3))
		if grown {
			setbacks = 0
			continue
		}
		if setbacks++; err != nil || setbacks > maxSetbacks {
			return false, err
		}
		if s.layout = finished; finished.largest() >= s.mix.promised {
			s.write(&s.layout, s.board)
			break
		}
	}
	return true, nil
}

// rest gives the pacer its turn, and returns the error of ctx.
func (s *search) rest(ctx context.Context) error {
	if s.options.Pacer != nil {
		s.options.Pacer.Pace()
	}
	return ctx.Err()
}

// slack returns how much the next step may raise a cost. Each further unit has
// the given chance in a hundred.
func (s *search) slack(percent int) (units int) {
	for s.random.IntN(100) < percent {
		units++
	}
	return units
}
