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
