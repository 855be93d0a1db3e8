package format

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// People keep a puzzle with its solution, which must not be read as a second puzzle or as more rows.

var (
	answerTitle = regexp.MustCompile(`(?i)^\PL*(?:(?:const|let|var)\s+)?(?:solutions?|answers?|solved|lösung|solución|解答?|答え|ចម្លើយ)\PL*$`)
	// noColours lets a row such as "BWWB" be told from a word.
	noColours = strings.NewReplacer("B", "", "W", "", "b", "", "w", "")
)

// dropTitledAnswers removes what stands under a title such as "[solution]", however it is
// written, up to the next words or the blank line after its rows.
func dropTitledAnswers(lines []line) (kept []line) {
	inAnswer, rows := false, 0
	for _, l := range lines {
		blank := strings.TrimSpace(l.text) == ""
		switch {
		case answerTitle.MatchString(l.text) && !strings.Contains(l.text, ". ."):
			inAnswer, rows = true, 0
			kept = append(kept, line{l.number, "answer"})
		case !inAnswer || blank && rows > 1 || word.MatchString(noColours.Replace(l.text)):
			inAnswer = false
			kept = append(kept, l)
		case blank:
			rows = 0
		case !frameLine.MatchString(l.text) && !sizeLine.MatchString(l.text):
			rows++
		}
	}
	return kept
}

// answers reports whether rows draw a solution of p, with any one symbol for the sea.
func answers(rows []row, p engine.Puzzle) bool {
	rows = splitAgain(rows)
	// Where all islands are single cells, another puzzle's blanks could draw the same sea.
	if len(rows) != p.Height || slices.Max(p.Clues) < 2 || slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != p.Width }) {
		return false
	}
	cells := cellsOf(rows)
	const maxSymbols = 12
	symbols := slices.Compact(slices.Sorted(slices.Values(cells)))
	symbols = slices.DeleteFunc(symbols, func(symbol string) bool { return number(symbol) > 2 })
	return slices.ContainsFunc(symbols[:min(len(symbols), maxSymbols)], func(sea string) bool {
		marks, count := make(engine.Marks, len(cells)), 0
		for i, cell := range cells {
			if cell != sea {
				continue
			}
			if p.Clues[i] != 0 {
				return false
			}
			marks[i] = engine.Sea
			count++
		}
		return count > 1 && len(p.Check(marks)) == 0
	})
}

// splitAgain gives rows their own separator if the one of the whole text finds no cells in them.
// A puzzle and its answer are often written differently.
func splitAgain(rows []row) []row {
	if usualWidth(rows) > 1 {
		return rows
	}
	split := chooseSplitter(linesOf(rows))
	again := make([]row, len(rows))
	for i, r := range rows {
		again[i] = row{r.line, split(r.text)}
	}
	return again
}

// onlyShading reports whether rows have sea and no clue, as an answer has and a puzzle has not.
func onlyShading(rows []row) bool {
	cells := cellsOf(rows)
	return slices.ContainsFunc(cells, isSea) && !slices.ContainsFunc(cells, func(cell string) bool { return !isBlank(cell) })
}

func isSea(cell string) bool { return cell != "" && strings.Trim(cell, "#xX") == "" }

// dropJoinedAnswer halves a grid whose lower or right half is the solution of the other.
func dropJoinedAnswer(rows []row) []row {
	grid := slices.DeleteFunc(slices.Clone(rows), row.blank)
	head := 0
	if len(grid) > 0 && sizeLine.MatchString(grid[0].text) && len(grid[0].cells) != usualWidth(grid) {
		head = 1
	}
	var left, right []row
	for _, r := range grid[head:] {
		half := len(r.cells) / 2
		left, right = append(left, row{r.line, r.cells[:half]}), append(right, row{r.line, r.cells[len(r.cells)-half:]})
	}
	middle := (head + len(grid)) / 2
	for _, halves := range [][2][]row{{grid[head:middle], grid[middle:]}, {left, right}} {
		halves[0] = splitAgain(halves[0])
		p, err := puzzleOf(halves[0])
		if err == nil && !slices.ContainsFunc(cellsOf(halves[0]), isSea) && answers(halves[1], p) {
			return slices.Concat(grid[:head], halves[0])
		}
	}
	return rows
}
