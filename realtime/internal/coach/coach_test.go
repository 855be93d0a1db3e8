package coach

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func boardOf(drawing string) game.Board {
	puzzle, solution := drawn.Board(drawing)
	return game.Board{Puzzle: puzzle, Solution: solution}
}

func TestACellIsRevealedWhereNothingFollows(t *testing.T) {
	board := boardOf(`
		# . #
		# 2 #
		# # #`) // one of four solutions, so only the corners can be deduced
	_, marks := drawn.Board(`
		# . #
		. 2 .
		# . #`)
	if step, err := New(1).Hint(t.Context(), board, marks); err != nil || step.Technique != reveal || !slices.Equal(step.Cells, []int{3}) || step.Mark != engine.Sea {
		t.Errorf("got %+v", step)
	}
}

func TestAHintThatFindsNoWorkerIsBusyAndRevealsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		board, c := boardOf(`# 1 #
			# # #`), New(1)
		c.workers.TryAcquire(1)
		if step, err := c.Hint(t.Context(), board, make(engine.Marks, 6)); !errors.Is(err, ErrBusy) {
			t.Errorf("got %+v (%v)", step, err)
		}
	})
}

func TestAReviewSkipsClickingThroughAndFindsTheLongestStalls(t *testing.T) {
	board := boardOf(`
		2 . # 2
		# # # .
		# 1 # #`)
	var moves []game.PastMove
	add := func(at game.Millis, mark engine.Mark, cell int) {
		moves = append(moves, game.PastMove{N: len(moves) + 1, At: at, Cells: []int{cell}, Marks: engine.Marks{mark}})
	}
	add(4000, engine.Sea, 1)
	add(4200, engine.Island, 1)
	add(24_200, engine.Sea, 7)
	add(29_200, engine.Sea, 5)
	review := NewReview(t.Context(), board, &game.Seat{State: game.StateGaveUp, Took: 39_200}, moves)

	if wrong := review.FirstWrong; wrong == nil || wrong.N != 3 || wrong.Cell != 7 || wrong.Step == nil {
		t.Errorf("the first wrong mark is %+v", wrong)
	}
	var ended []int
	for _, stall := range review.Stalls {
		ended = append(ended, stall.N)
		if stall.Step == nil || isWrong(board, stall.Step.Cells[0], stall.Step.Mark) {
			t.Errorf("the stall before move %d has the deduction %+v", stall.N, stall.Step)
		}
	}
	if !slices.Equal(ended, []int{3, 5, 4}) {
		t.Errorf("the stalls ended with the moves %v", ended)
	}
}
