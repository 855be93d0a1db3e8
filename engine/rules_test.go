package engine_test

import (
	"fmt"
	"testing"

	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

func TestLiveErrors(t *testing.T) {
	for name, c := range map[string]struct{ drawing, want string }{
		"a pool": {`
			2 # #
			. # #`, "[{pool [1 2 4 5]}]"},
		"overlapping pools": {`
			# # #
			# # #`, "[{pool [0 1 3 4]} {pool [1 2 4 5]}]"},
		"no pool across the edge": {`
			. . #
			# . #
			# . .`, "[]"},
		"joined clues": {`
			3 o 3
			. . .`, "[{joined-clues [0 1 2]}]"},
		"no join across the edge or a corner": {`
			. . 2
			2 . .
			. 1 .`, "[]"},
		"an island too large": {`
			2 o .
			. o .`, "[{island-too-large [0 1 4]}]"},
		"an island of any size": {`
			? o o
			o o o`, "[]"},
		"joined to an island of any size": {`
			? o 3`, "[{joined-clues [0 1 2]}]"},
		"unfinished work is no error": {`
			3 # o
			# . #`, "[]"},
	} {
		p, marks := drawn.Board(c.drawing)
		if got := fmt.Sprint(p.LiveErrors(marks)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestCheck(t *testing.T) {
	for name, c := range map[string]struct{ drawing, want string }{
		"solved, with or without island marks": {`
			2 o #
			# # #
			# . 2`, "[]"},
		"solved without any sea": {`
			? .`, "[]"},
		"a pool": {`
			2 # #
			. # #`, "[{pool [1 2 4 5]}]"},
		"empty cells count as island": {`
			1 . #
			# # #`, "[{island-too-large [0 1]}]"},
		"an island too small": {`
			3 . #
			# # #`, "[{island-too-small [0 1]}]"},
		"joined clues": {`
			2 . 1
			# # #`, "[{joined-clues [0 1 2]}]"},
		"an island without a clue": {`
			1 # o
			# # #`, "[{island-no-clue [2]}]"},
		"the smaller sea is the one cut off": {`
			# 1 #
			1 # #`, "[{sea-split [0]}]"},
	} {
		p, marks := drawn.Board(c.drawing)
		if got := fmt.Sprint(p.Check(marks)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
