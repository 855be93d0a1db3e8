// Package generator makes Nurikabe puzzles of a chosen size, difficulty and style.
//
// It draws a random finished board, reshapes it until its clues are a good mix
// and look easy to start from, and then keeps making small changes wherever
// deduction gets stuck, until the techniques of the chosen difficulty solve it
// and the easier ones do not.
package generator

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// Sizes returns the side lengths that [Generate] offers, ascending.
func Sizes() []int { return []int{6, 8, 10, 12, 15, 20} }

// Options chooses a board.
type Options struct {
	Size       int // one of [Sizes]
	Difficulty engine.Difficulty
	Seed       uint64
	Style      Style
	Pacer      Pacer // optional, and has no effect on the board
}

// Pacer lets a caller that makes boards in the background rest during the search.
type Pacer interface {
	// Pace is called after each small piece of work, on the goroutine of
	// [Generate], and may sleep.
	Pace()
}

// Board is a puzzle with its only solution.
type Board struct {
	Puzzle   engine.Puzzle
	Solution engine.Marks
	Par      int // in seconds: see [solver.Par]
}

// Generate returns a square board that [solver.Count] has proved to have one
// solution, and that [solver.Deduce] grades at exactly the chosen difficulty.
//
// It runs on the calling goroutine. Equal options give equal boards on every
// machine, though not across versions of this package: to keep a board, store
// its puzzle. The error is that of bad options or of ctx.
func Generate(ctx context.Context, options Options) (Board, error) {
	if !slices.Contains(Sizes(), options.Size) {
		return Board{}, fmt.Errorf("unsupported size %d: use 6, 8, 10, 12, 15 or 20", options.Size)
	}
	if err := options.Difficulty.Validate(); err != nil {
		return Board{}, err
	}
	if err := options.Style.Validate(); err != nil {
		return Board{}, err
	}
	options.Style = cmp.Or(options.Style, Classic)
	s := newSearch(options)
	for {
		board, found, err := s.attempt(ctx)
		if found {
			found, err = verify(solverContext{ctx, s}, &board, options.Difficulty)
		}
		if err != nil {
			return Board{}, err
		}
		if found {
			return board, nil
		}
	}
}

// newRandom keys the generator with all the options, so that one seed gives
// unrelated boards at different sizes, difficulties and styles, and a board
// tells a player nothing about the boards of other seeds.
func newRandom(options Options) *rand.Rand {
	key := fmt.Appendf(nil, "%d %d %s %s", options.Seed, options.Size, options.Difficulty, options.Style)
	return rand.New(rand.NewChaCha8(sha256.Sum256(key)))
}

// solverContext lets the pacer rest within the solvers too, which poll their
// context and know of no pacer.
type solverContext struct {
	context.Context
	search *search
}

func (c solverContext) Err() error { return c.search.rest(c.Context) }

// verify checks a board with the public solvers, which take no short cuts, and sets its par.
func verify(ctx context.Context, board *Board, level engine.Difficulty) (bool, error) {
	deduction, err := solver.Deduce(ctx, board.Puzzle)
	if err != nil || deduction.Difficulty != level {
		return false, err
	}
	board.Par = deduction.Par
	result, err := solver.Count(ctx, board.Puzzle)
	if err != nil {
		return false, err
	}
	return result.Verdict == solver.Unique && result.Solution.SameSea(board.Solution), nil
}
