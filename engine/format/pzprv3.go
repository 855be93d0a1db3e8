package format

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// PZPRv3 returns p as a file for the pzprjs editor.
func PZPRv3(p engine.Puzzle) string {
	var file strings.Builder
	fmt.Fprintf(&file, "pzprv3\nnurikabe\n%d\n%d\n", p.Height, p.Width)
	for row := range slices.Chunk(p.Clues, p.Width) {
		for _, clue := range row {
			file.WriteString(clueText(clue, "-") + " ")
		}
		file.WriteByte('\n')
	}
	return file.String()
}

var pzprv3Header = regexp.MustCompile(`(?i)^\s*pzprv3(?:\.\d)?\s*(?:/|$)`)

func opensPZPRv3(l line) bool { return pzprv3Header.MatchString(l.text) }

func readPZPRv3(lines []line) ([]engine.Puzzle, error) {
	var files [][]line
	for _, l := range lines {
		if opensPZPRv3(l) {
			files = append(files, nil)
		}
		for text := range strings.SplitSeq(l.text, "/") { // "/" may stand for a line end
			if text = strings.TrimSpace(text); text != "" && files != nil {
				files[len(files)-1] = append(files[len(files)-1], line{l.number, text})
			}
		}
	}
	puzzles := make([]engine.Puzzle, len(files))
	for i, file := range files {
		var err error
		if puzzles[i], err = readPZPRv3File(file); err != nil {
			return nil, err
		}
	}
	return puzzles, nil
}

func readPZPRv3File(file []line) (p engine.Puzzle, err error) {
	last := file[len(file)-1]
	if len(file) < 4 {
		return p, last.errorf("the pzprv3 file ends before its size")
	}
	if !strings.EqualFold(file[1].text, "nurikabe") {
		return p, file[1].errorf("%w", errGenre(file[1].text))
	}
	var size [2]int
	for i, name := range []string{"rows", "columns"} {
		if size[i], err = strconv.Atoi(file[2+i].text); err != nil || size[i] < 0 {
			return p, file[2+i].errorf("expected the number of %s, not %.20q", name, file[2+i].text)
		}
	}
	if p, err = blankPuzzle(size[1], size[0]); err != nil {
		return p, file[2].errorf("%w", err)
	}
	rows := file[4:]
	if len(rows) < p.Height {
		return p, last.errorf("the pzprv3 file ends after %d of its %d rows", len(rows), p.Height)
	}
	for i, row := range rows[:p.Height] {
		if err := readPZPRv3Row(row, p.Clues[i*p.Width:][:p.Width]); err != nil {
			return p, err
		}
	}
	// The editor's history and notes may follow, but no further row.
	if len(rows) > p.Height && readPZPRv3Row(rows[p.Height], make([]int, p.Width)) == nil {
		return p, rows[p.Height].errorf("the pzprv3 file has more than its %d rows", p.Height)
	}
	if err := p.Validate(); err != nil {
		return p, rows[0].errorf("%w", err)
	}
	return p, nil
}

func readPZPRv3Row(row line, clues []int) error {
	cells := strings.Fields(row.text)
	if len(cells) != len(clues) {
		return row.errorf("a row of another length: %d cells, where the file's size says %d", len(cells), len(clues))
	}
	for i, cell := range cells {
		clue, ok := readCell(cell)
		switch {
		case cell == "-":
			clue = engine.AnySize
		case cell == "0":
			return row.errorf("cell %d: the clue is 0, but an island has at least one cell", i+1)
		case !ok:
			return row.errorf(`cell %d: %.20q is not a number, "-", ".", "#" or "+"`, i+1, cell)
		}
		clues[i] = clue
	}
	return nil
}
