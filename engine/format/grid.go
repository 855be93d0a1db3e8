package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Text returns p as aligned rows of numbers, "?" and ".". A line with the number
// of rows and columns comes first only if the rows alone would be ambiguous.
func Text(p engine.Puzzle) string {
	width := len(clueText(slices.Max(p.Clues), "?"))
	var grid strings.Builder
	for row := range slices.Chunk(p.Clues, p.Width) {
		cells := make([]string, len(row))
		for i, clue := range row {
			cells[i] = fmt.Sprintf("%*s", width, clueText(clue, "?"))
		}
		grid.WriteString(strings.Join(cells, " ") + "\n")
	}
	if again, err := Parse(grid.String()); err != nil || !equal(p, again) {
		return fmt.Sprintf("%d %d\n%s", p.Height, p.Width, &grid)
	}
	return grid.String()
}

func readGrids(lines []line) ([]engine.Puzzle, error) {
	var puzzles []engine.Puzzle
	for _, b := range splitBlocks(lines) {
		grids, err := splitAtGaps(trim(dropPadding(b.rows), row.blank))
		if err != nil {
			return nil, err
		}
		for _, rows := range grids {
			p, err := readGrid(block{rows, b.titled, b.footed})
			if err != nil {
				return nil, err
			}
			puzzles = append(puzzles, p)
		}
	}
	return puzzles, nil
}

// splitAtGaps decides what the blank lines among rows mean: the gaps between
// square grids, or nothing in a grid that is double-spaced or square without them.
func splitAtGaps(rows []row) ([][]row, error) {
	var parts [][]row
	for i, r := range rows {
		afterSize := i > 1 && len(parts) == 1 && len(parts[0]) == 1 && sizeLine.MatchString(rows[0].text)
		switch {
		case r.blank():
		case i == 0 || rows[i-1].blank() && !afterSize:
			parts = append(parts, []row{r})
		default:
			parts[len(parts)-1] = append(parts[len(parts)-1], r)
		}
	}
	oblong := func(part []row) bool { return len(part) != usualWidth(part) }
	if len(parts) == 1 || len(parts[0]) > 1 && !slices.ContainsFunc(parts, oblong) {
		return parts, nil
	}
	whole := slices.Concat(parts...)
	doubleSpaced := len(whole) == len(parts) || len(whole) == len(parts)+1 && sizeLine.MatchString(rows[0].text)
	if doubleSpaced || !oblong(whole) {
		return [][]row{whole}, nil
	}
	gap := parts[0][len(parts[0])-1].number + 1
	return nil, line{number: gap}.errorf("a blank line inside the grid: remove it, fill it with dots, or put a title above each puzzle")
}

func readGrid(b block) (p engine.Puzzle, err error) {
	rows, sized, err := takeSize(b.rows)
	if err != nil {
		return p, err
	}
	width := usualWidth(rows)
	if !sized {
		if err := checkUnambiguous(b); err != nil {
			return p, err
		}
	}
	var clues []int
	for _, r := range rows {
		for i, cell := range r.cells {
			clue, ok := readCell(cell)
			if !ok {
				return p, r.errorf(`cell %d: %.20q is not a clue or a blank: use a number, "?" or "."`, i+1, cell)
			}
			clues = append(clues, clue)
		}
		if len(r.cells) != width {
			return p, r.errorf("a row of another length: %d cells, where the others have %d", len(r.cells), width)
		}
	}
	p = engine.Puzzle{Width: width, Height: len(rows), Clues: clues}
	if err := p.Validate(); err != nil {
		return p, rows[0].errorf("%w", err)
	}
	return p, nil
}

// takeSize removes a first line that gives the size, in either order.
func takeSize(rows []row) (grid []row, sized bool, err error) {
	size := sizeLine.FindStringSubmatch(strings.NewReplacer(`"`, "", "|", ",").Replace(rows[0].text))
	if size == nil || len(rows) == 1 {
		return rows, false, nil
	}
	a, b := number(size[1]), number(size[2])
	grid = slices.Clone(rows[1:])
	if a == len(grid) && b == 1 { // a single column has no separators to go by
		for i, r := range grid {
			grid[i].cells = strings.Fields(r.text)
		}
	}
	width := usualWidth(grid)
	switch {
	case a == len(grid) && b == width || a == width && b == len(grid):
		return grid, true, nil
	case len(rows[0].cells) == width && rows[0].valid():
		return rows, false, nil
	case width == 0:
		return grid, true, nil // no row is valid, and the first will say why
	}
	return nil, false, rows[0].errorf("the size says %d by %d, but the grid has %d rows and %d columns", a, b, len(grid), width)
}

// checkUnambiguous refuses grids that would be read without fault, but perhaps
// not as their writer meant.
func checkUnambiguous(b block) error {
	first, last := b.rows[0], b.rows[len(b.rows)-1]
	const spacer = "an empty row beside words could be a gap or a part of the grid: remove the words, or fill the grid's blanks with dots"
	if b.titled && !first.filled() {
		return first.errorf(spacer)
	}
	if b.footed && !last.filled() {
		return last.errorf(spacer)
	}
	var cells, firstColumn []string
	for _, r := range b.rows {
		cells = append(cells, r.cells...)
		firstColumn = append(firstColumn, r.cells[0])
	}
	if len(cells) > 1 && countValid(cells) == len(cells) && !slices.ContainsFunc(cells, isBlank) {
		return first.errorf(`every cell holds a clue: write "." for a blank, not a space`)
	}
	if countsUp(first.cells) || countsUp(firstColumn) {
		return first.errorf("the rows or columns seem to be numbered: remove the numbers, which would pass for clues")
	}
	return nil
}

// countsUp reports whether cells, perhaps but for a corner, count up from 0 or 1.
func countsUp(cells []string) bool {
	if len(cells) < 4 || cells[1] != "0" && cells[1] != "1" && cells[1] != "2" {
		return false
	}
	for i, cell := range cells[1:] {
		if cell != strconv.Itoa(number(cells[1])+i) {
			return false
		}
	}
	return true
}
