// Package drawn reads the boards that tests draw as text.
package drawn

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Board reads rows of cells separated by spaces: a number or "?" is a clue, "#"
// is sea, "o" an island mark and "." empty. It panics on a bad drawing.
func Board(drawing string) (engine.Puzzle, engine.Marks) {
	var p engine.Puzzle
	var marks engine.Marks
	for row := range strings.Lines(strings.TrimSpace(drawing)) {
		cells := strings.Fields(row)
		p.Width = len(cells)
		p.Height++
		for _, cell := range cells {
			clue, mark := readCell(cell)
			p.Clues = append(p.Clues, clue)
			marks = append(marks, mark)
		}
	}
	if err := p.Validate(); err != nil {
		panic(fmt.Sprintf("bad drawing: %v", err))
	}
	return p, marks
}

func readCell(cell string) (int, engine.Mark) {
	if cell == "?" {
		return engine.AnySize, engine.Empty
	}
	if clue, err := strconv.Atoi(cell); err == nil {
		return clue, engine.Empty
	}
	marks, err := engine.ParseMarks(cell)
	if err != nil || len(marks) != 1 {
		panic(fmt.Sprintf("bad drawing: cell %q", cell))
	}
	return 0, marks[0]
}
