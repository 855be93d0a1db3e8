package engine_test

import (
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

// checkCause wants an error that names the cause, or none if that is empty.
func checkCause(t *testing.T, err error, cause string) {
	t.Helper()
	if (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want %q", err, cause)
	}
}

func TestValidatePuzzle(t *testing.T) {
	for _, c := range []struct {
		width, height int
		clues         []int
		cause         string
	}{
		{2, 1, []int{engine.AnySize, 2}, ""},
		{50, 50, make([]int, 2500), ""},
		{0, 1, nil, "at least one row"},
		{-1, -1, []int{0}, "at least one row"},
		{1, 51, make([]int, 51), "1×51 is over the size limit"},
		{2, 2, []int{0}, "has 4 cells, not 1"},
		{2, 2, []int{0, 0, -2, 0}, "row 2, column 1: the clue -2 is negative"},
		{2, 2, []int{0, 5, 0, 0}, "row 1, column 2: the clue 5 exceeds"},
	} {
		checkCause(t, engine.Puzzle{Width: c.width, Height: c.height, Clues: c.clues}.Validate(), c.cause)
	}
}

func TestValidateDifficulty(t *testing.T) {
	for difficulty, cause := range map[engine.Difficulty]string{
		"easy": "", "medium": "", "hard": "",
		"": `unknown difficulty ""`, "Easy": `unknown difficulty "Easy": use easy, medium or hard`,
	} {
		checkCause(t, difficulty.Validate(), cause)
	}
}
