package deduce

import (
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

// examples has a board for each rule on which no easier rule applies. The rule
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
		. . .
		4 . .
		S . .
		. 4 .`, []int{9}},
	"what-if-island": {`
		I . . .
		4 . . .
		. # 4 .`, []int{1, 4}},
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

func TestEachRuleOnItsExample(t *testing.T) {
	for _, rule := range Rules {
		t.Run(rule.Name, func(t *testing.T) {
			example, ok := examples[rule.Name]
			if !ok {
				t.Fatal("the rule has no example")
			}
			b, want := readStep(example.drawing)
			got, ok, err := b.Next(t.Context())
			if !ok {
				t.Fatalf("no step: %v", err)
			}
			if got.Rule.Name != rule.Name || got.Mark != want.Mark || !slices.Equal(got.Cells, want.Cells) {
				t.Errorf("got %s: %v at %v, want %v at %v", got.Rule.Name, got.Mark, got.Cells, want.Mark, want.Cells)
			}
			if !slices.Equal(got.Reason, example.reason) {
				t.Errorf("the reason is %v, want %v", got.Reason, example.reason)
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
			if got.Rule.Name != c.rule || got.Mark != want.Mark || !slices.Equal(got.Cells, want.Cells) {
				t.Errorf("got %s: %v at %v, want %v at %v", got.Rule.Name, got.Mark, got.Cells, want.Mark, want.Cells)
			}
		})
	}
}
