package coach

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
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
	if step, err := (Coach{work.New(2)}).Hint(t.Context(), board, marks); err != nil || step.Technique != reveal || !slices.Equal(step.Cells, []int{3}) || step.Mark != engine.Sea {
		t.Errorf("got %+v", step)
	}
}

func TestAHintThatGetsNoTurnIsBusyAndRevealsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		board, c := boardOf(`# 1 #
			# # #`), Coach{work.New(2)}
		go func() { _ = c.Queue.Run(t.Context(), func(turn context.Context) error { <-turn.Done(); return nil }) }()
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if step, err := c.Hint(ctx, board, make(engine.Marks, 6)); !errors.Is(err, work.ErrBusy) {
			t.Errorf("got %+v (%v)", step, err)
		}
	})
}
