package deduce

import (
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

// examples has a board for each technique on which it is the easiest. It
// decides the cells drawn "S" as sea, or those drawn "I" as island.
var examples = map[string]struct {
	drawing string
	reason  []int
}{
	"finished-island": {`
		2 o S
		# S .
		2 . .`, []int{0, 1}},
	"between-islands": {`
		. 3 .
		. S .
		. 3 .`, []int{1, 7}},
	"island-exit": {`
		2 I .
		# . .
		2 . .`, []int{0}},
	"avoid-pool": {`
		# # .
		# I 2
		# . .`, []int{0, 1, 3}},
	"sea-exit": {`
		. o 4
		. S #
		. # 1`, []int{5}},
	"sea-growth": {`
		# S .
		4 . .
		. . .`, []int{0}},
	"diagonal-exits": {`
		2 . .
		. S .
		. . 2
		. . .`, []int{0, 1, 3}},
	"exact-fit": {`
		5 I I
		I # #
		I # 1`, []int{0}},
	"too-large": {`
		# # . .
		# o . .
		# S . 4
		. 2 . .`, []int{13, 5}},
	"unreachable": {`
		S S .
		S . 2
		S . .`, []int{5}},
	"sea-bottleneck": {`
		5 . .
		. S #
		. # 1`, []int{5}},
	"island-bottleneck": {`
		4 I . .
		. . . .
		. 4 . .`, []int{0, 4}},
	"stray-route": {`
		# . . 3 .
		# . . I .
		. . . o #
		. 3 . # #`, []int{3, 13}},
	"pool-route": {`
		. 5 .
		I . .
		I # #
		. # 1`, []int{1, 6, 7, 9, 10}},
	"crowded-island": {`
		. 2 . .
		. S . .
		. . . .
		4 . . 4`, []int{12, 8, 13, 4, 9, 10}},
	"overstretched": {`
		# S S
		# . 3
		# o .
		# # S`, []int{5, 7}},
	"what-if-pool": {`
		1 # #
		# . .
		S 3 .
		# . #`, []int{4, 5, 1, 2}},
	"what-if-split": {`
		# o I
		# . 5
		# . o`, []int{2}},
	"what-if-island": {`
		I . . .
		4 . . .
		. # 4 .`, []int{1, 4}},
	"what-if-join": {`
		2 S 2
		. . .
		. . .`, []int{0, 1, 2}},
	"what-if-stray": {`
		# # #
		S o .
		# . .
		. . 5`, []int{5, 8, 7, 3, 4}},
	"what-if-small-sea": {`
		. . .
		4 . .
		S . .
		. 4 .`, []int{9}},
	"shapes-agree": {`
		# # # . . . .
		. o S o . . .
		3 . . . 10 o .`, []int{14}},
	"shapes-ruled-out": {`
		. 3 .
		. S .`, []int{1}},
	"area-count": {`
		# 1 # . . # # # #
		# # . . . # 1 # 1
		1 # 5 . . # # # #
		# # S . . # 1 # 1`, []int{20, 2, 3, 11, 12, 4, 13, 5, 14, 21, 22, 23, 30, 31, 32}},
	"long-chain": {`
		S . .
		. o .
		. 4 .`, []int{2, 5, 6, 8}},
	"many-shapes": {`
		S . .
		. o .
		. . 5`, []int{8}},
	"deep-chain": {`
		4 I .
		. . .
		. . .
		. 8 .
		. . .
		. . .
		. . .`, []int{3, 4, 7, 2, 5, 8, 6, 11, 14, 9, 12, 13, 15, 10}},
	"shape-trials": {`
		S . .
		. . .
		. . 5`, []int{8}},
	"nested-chain": {`
		. . # .
		3 . . .
		. S . 3`, []int{8, 0, 5, 10, 6, 1}},
}

func load(p engine.Puzzle, marks engine.Marks) *Board {
	b := new(Board)
	b.Load(p)
	for cell, mark := range marks {
		b.Mark(cell, mark)
	}
	return b
}

// readStep returns a drawn board, and the step that its letters stand for.
func readStep(drawing string) (*Board, Step) {
	var step Step
	for cell, symbol := range strings.Fields(drawing) {
		if mark, ok := map[string]engine.Mark{"S": engine.Sea, "I": engine.Island}[symbol]; ok {
			step.Mark, step.Cells = mark, append(step.Cells, cell)
		}
	}
	return load(drawn.Board(strings.NewReplacer("S", ".", "I", ".").Replace(drawing))), step
}

func TestEachTechniqueOnItsExample(t *testing.T) {
	for _, technique := range Techniques {
		t.Run(technique.Name, func(t *testing.T) {
			example, ok := examples[technique.Name]
			if !ok {
				t.Fatal("the technique has no example")
			}
			b, want := readStep(example.drawing)
			isWanted := func(got Step) bool {
				return got.Technique == technique.Name && got.Mark == want.Mark && slices.Equal(got.Cells, want.Cells) &&
					slices.Equal(got.Reason, example.reason)
			}
			// Uses gives unreachable cells one by one.
			if uses, err := b.Uses(t.Context(), technique.Name); !slices.ContainsFunc(uses, isWanted) && technique.Name != Unreachable {
				t.Errorf("its uses are %+v, %v", uses, err)
			}
			// An easier step nearly always keeps two clues apart.
			if got, _, err := b.Next(t.Context()); !isWanted(got) && technique.Name != WhatIfJoin {
				t.Errorf("got %s: %v at %v by %#v, %v", got.Technique, got.Mark, got.Cells, got.Reason, err)
			}
		})
	}
}

func TestHint(t *testing.T) {
	for name, c := range map[string]struct{ rule, drawing string }{
		"follows a corridor": {"island-exit", `
			5 I I .
			# # . .
			. . . .`},
		"takes a walled-in island as marked": {"diagonal-exits", `
			3 . . # .
			# # # # .
			. . . S .
			. . . . 2`},
		"skips island cells that lead nowhere yet": {"sea-exit", `
			2 . # . . .
			# # # . . .
			5 . . . . .
			# S . . . 2`},
		"gives them to a player who marks islands": {"island-exit", `
			2 o # . . .
			# # # . . .
			5 I . . . .
			# . . . . 2`},
		"gives the island cell that the next sea cell needs": {"island-exit", `
			2 . # . . .
			# # # . . .
			5 . . . . .
			# . . . . #
			. . . . I 2`},
	} {
		t.Run(name, func(t *testing.T) {
			b, want := readStep(c.drawing)
			got, ok, err := b.Hint(t.Context())
			if !ok {
				t.Fatalf("no step: %v", err)
			}
			if got.Technique != c.rule || got.Mark != want.Mark || !slices.Equal(got.Cells, want.Cells) {
				t.Errorf("got %s: %v at %v, want %v at %v", got.Technique, got.Mark, got.Cells, want.Mark, want.Cells)
			}
		})
	}
}
