package format

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// noClue lists what may stand in a cell without a clue: blanks, then a solver's marks.
const noClue = ".-_#+oOxX"

// wholeNumber allows for spreadsheets that write 3 as 3.0.
var wholeNumber = regexp.MustCompile(`^(\d{1,9})(?:[.,]00?)?$`)

// readCell returns the clue that a cell of a grid stands for.
func readCell(cell string) (clue int, ok bool) {
	switch {
	case cell == "?":
		return engine.AnySize, true
	case len(cell) <= 2 && strings.Trim(cell, noClue) == "":
		return 0, len(cell) < 2 || cell[0] == cell[1]
	}
	if digits := wholeNumber.FindStringSubmatch(cell); digits != nil {
		return number(digits[1]), true
	}
	return 0, false
}

func clueText(clue int, anySize string) string {
	switch clue {
	case 0:
		return "."
	case engine.AnySize:
		return anySize
	default:
		return strconv.Itoa(clue)
	}
}

func countValid(cells []string) (n int) {
	for _, cell := range cells {
		if _, ok := readCell(cell); ok {
			n++
		}
	}
	return n
}

// A splitter cuts a line into cells.
type splitter func(text string) []string

// chooseSplitter returns the splitter under which the most lines are rows of
// two or more cells, the wider the better. Rows that are mostly valid count a
// little, so that a grid of faulty rows is still blamed on the right cell.
func chooseSplitter(lines []line) splitter {
	const sample = 200
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.text == "" })
	lines = lines[:min(len(lines), sample)]
	bars := splitOn('|')
	if framed(lines) {
		bars = splitFramed
	}
	var best splitter
	bestScore := -1
	for _, split := range []splitter{strings.Fields, splitOn(','), splitOn(';'), splitOn('\t'), bars, splitCharacters} {
		score := 0
		for _, l := range lines {
			cells := split(l.text)
			switch valid := countValid(cells); {
			case len(cells) < 2:
			case valid == len(cells):
				score += 4*engine.MaxSide + min(valid, engine.MaxSide)
			case 2*(valid+strings.Count(l.text, "-1")) > len(cells): // a common blank, though not one that is read
				score++
			}
		}
		if score > bestScore {
			best, bestScore = split, score
		}
	}
	return best
}

func splitOn(separator rune) splitter {
	return func(text string) []string {
		if strings.Trim(text, " ") == "" {
			return nil
		}
		cells := strings.Split(text, string(separator))
		if strings.Contains(text, `"`) {
			reader := csv.NewReader(strings.NewReader(text))
			reader.Comma, reader.LazyQuotes = separator, true
			if record, err := reader.Read(); err == nil {
				cells = record
			}
		}
		for i, cell := range cells {
			cells[i] = strings.Trim(cell, " \t\"'")
		}
		return cells
	}
}

func splitFramed(text string) []string {
	cells := splitOn('|')(strings.TrimSpace(text))
	if len(cells) > 2 {
		return cells[1 : len(cells)-1]
	}
	return cells
}

func splitCharacters(text string) []string {
	return strings.Split(strings.Trim(text, " \t\""), "")
}
