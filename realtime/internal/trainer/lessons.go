// Package trainer teaches the techniques that a generated board can need: each
// has a small example, and drills from generated boards.
package trainer

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// Stage is the techniques of one grade, easiest first.
type Stage struct {
	Difficulty engine.Difficulty
	Techniques []solver.Technique
}

// Path returns all that is taught, in order.
func Path() (path []Stage) {
	for _, d := range engine.Difficulties() {
		ofGrade := slices.DeleteFunc(solver.Techniques(), func(t solver.Technique) bool { return t.Difficulty() != d })
		path = append(path, Stage{d, ofGrade})
	}
	return path
}

// Position is a board part of the way through, with what a technique proves there.
type Position struct {
	Puzzle engine.Puzzle `json:"puzzle"`
	Marks  engine.Marks  `json:"marks"`
	Steps  []solver.Step `json:"steps"`
}

// examples has a position for each technique: clues, # for sea and o for island.
var examples = map[solver.Technique]string{
	"finished-island":   "2 o . / # . . / 2 . .",
	"between-islands":   ". 3 . / . . . / . 3 .",
	"island-exit":       "2 . . / # . . / 2 . .",
	"avoid-pool":        "# # . / # . 2 / # . .",
	"sea-exit":          ". o 4 / . . # / . # 1",
	"sea-growth":        "# . . / 4 . . / . . .",
	"diagonal-exits":    "2 . . / . . . / . . 2 / . . .",
	"exact-fit":         "5 . . / . # # / . # 1",
	"too-large":         "# # . . / # o . . / # . . 4 / . 2 . .",
	"unreachable":       ". . . / . . 2 / . . .",
	"sea-bottleneck":    "5 . . / . . # / . # 1",
	"island-bottleneck": "4 . . . / . . . . / . 4 . .",
	"stray-route":       "# . . 3 . / # . . . . / . . . o # / . 3 . # #",
	"pool-route":        ". 5 . / . . . / . # # / . # 1",
	"crowded-island":    ". 2 . . / . . . . / . . . . / 4 . . 4",
	"overstretched":     "# . . / # . 3 / # o . / # # .",
	"what-if-pool":      "1 # # / # . . / . 3 . / # . #",
	"what-if-split":     "# o . / # . 5 / # . o",
	"what-if-island":    ". . . . / 4 . . . / . # 4 .",
	"what-if-join":      "2 . 2 / . . . / . . .",
	"what-if-stray":     "# # # / . o . / # . . / . . 5",
	"what-if-small-sea": ". . . / 4 . . / . . . / . 4 .",
	"shapes-agree":      "# # # . . . . / . o . o . . . / 3 . . . 10 o .",
	"shapes-ruled-out":  ". 3 . / . . .",
	"area-count":        "# 1 # . . # # # # / # # . . . # 1 # 1 / 1 # 5 . . # # # # / # # . . . # 1 # 1",
	"long-chain":        ". . . / . o . / . 4 .",
}

var errNoLesson = fault.New(fault.NotFound, "there is no lesson of that name")

// Example returns the position that a technique's lesson shows.
func Example(ctx context.Context, t solver.Technique) (p Position, err error) {
	drawing, taught := examples[t]
	if !taught {
		return p, errNoLesson
	}
	for symbol := range strings.FieldsSeq(strings.ReplaceAll(drawing, "/", "")) {
		clue, _ := strconv.Atoi(symbol) // 0 for a mark
		mark := map[string]engine.Mark{"#": engine.Sea, "o": engine.Island}[symbol]
		p.Puzzle.Clues, p.Marks = append(p.Puzzle.Clues, clue), append(p.Marks, mark)
	}
	p.Puzzle.Height = strings.Count(drawing, "/") + 1
	p.Puzzle.Width = len(p.Marks) / p.Puzzle.Height
	p.Steps, err = solver.Uses(ctx, p.Puzzle, p.Marks, t)
	return p, err
}
