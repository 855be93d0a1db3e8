package game

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

func TestADisguisedPuzzleIsRecognised(t *testing.T) {
	original, _ := drawn.Board(`
		4 . . . . .
		. . . . . .
		4 . 2 . . 2
		. . . . . .
		. . 1 . . 5`)
	for name, c := range map[string]struct {
		board string
		want  bool
	}{
		"every clue a ?": {`
			? . . . . .
			. . . . . .
			? . ? . . ?
			. . . . . .
			. . ? . . ?`, true},
		"turned, with a ? and a changed clue": {`
			. . 4 . ?
			. . . . .
			1 . 3 . .
			. . . . .
			. . . . .
			5 . 2 . .`, true},
		"mirrored, with a clue dropped": {`
			. . . . . 4
			. . . . . .
			2 . . 2 . 4
			. . . . . .
			5 . . . . .`, true},
		"a clue added": {`
			4 . . . . 1
			. . . . . .
			4 . 2 . . 2
			. . . . . .
			. . 1 . . 5`, true},
		"another with some of its clues": {`
			4 . . . . .
			. . . . 3 .
			4 . 2 . . .
			. . . . . .
			. 2 . . . 5`, false},
		"an empty grid": {`
			. . . . . .
			. . . . . .
			. . . . . .
			. . . . . .
			. . . . . .`, false},
	} {
		if puzzle, _ := drawn.Board(c.board); DisguiseOf(puzzle).Resembles(original) != c.want {
			t.Errorf("%s: want %t", name, c.want)
		}
	}
}
