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

var pzprv3Header = regexp.MustCompile(`(?i)^\s*(?:v:[\w-]*/)?pzprv3(?:\.\d)?\s*(?:/|$)`)

func opensPZPRv3(l line) bool { return pzprv3Header.MatchString(l.text) }

func readPZPRv3(lines []line) ([]engine.Puzzle, error) {
	var files [][]line
	for i, l := range lines {
		if opensPZPRv3(l) {
			if strings.Contains(pzprv3Header.FindString(l.text), ":") || i > 0 && strings.HasPrefix(lines[i-1].text, "v:") {
				return nil, l.refuse(fileVariant)
			}
			files = append(files, nil)
		}
		if files != nil {
			files[len(files)-1] = append(files[len(files)-1], splitAtSlashes(l)...)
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
		return p, last.refuse(fileNoSize)
	}
	if !strings.EqualFold(file[1].text, "nurikabe") {
		return p, file[1].refuse(otherGenre, file[1].text)
	}
	var size [2]int
	for i, unreadable := range []*cause{fileBadRows, fileBadColumns} {
		if size[i], err = strconv.Atoi(file[2+i].text); err != nil || size[i] < 0 {
			return p, file[2+i].refuse(unreadable, file[2+i].text)
		}
	}
	if p, err = blankPuzzle(size[1], size[0]); err != nil {
		return p, file[2].blame(err)
	}
	rows := file[4:]
	if len(rows) < p.Height {
		return p, last.refuse(fileTooShort, len(rows), p.Height)
	}
	for i, row := range rows[:p.Height] {
		if err := readPZPRv3Row(row, p.Clues[i*p.Width:][:p.Width]); err != nil {
			return p, err
		}
	}
	// The editor's history and notes may follow, but no further row.
	if len(rows) > p.Height && readPZPRv3Row(rows[p.Height], make([]int, p.Width)) == nil {
		return p, rows[p.Height].refuse(fileTooLong, p.Height)
	}
	return p, rows[0].blame(checkClues(p))
}

func readPZPRv3Row(row line, clues []int) error {
	cells := strings.Fields(row.text)
	if len(cells) != len(clues) {
		return row.refuse(fileRaggedRow, len(cells), len(clues))
	}
	for i, cell := range cells {
		clue, ok := readCell(cell)
		switch {
		case cell == "-":
			clue = engine.AnySize
		case cell == "0":
			return row.refuse(fileZero, i+1)
		case !ok:
			return row.refuse(fileBadCell, i+1, cell)
		}
		clues[i] = clue
	}
	return nil
}
