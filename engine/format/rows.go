package format

import (
	"math"
	"regexp"
	"slices"
)

// row is a line of a text grid, cut into cells. A blank line has none.
type row struct {
	line
	cells []string
}

// block is the rows of one grid, and whether words stand above and below them
// that a spreadsheet might have set off with an empty row.
type block struct {
	rows           []row
	titled, footed bool
}

var (
	// word takes letters that are marks, as in "oo##", for no word. Beside a letter, U+FFFD was an accented one.
	word         = regexp.MustCompile(`[^\PLoOxX][\pL\x{FFFD}]|[\pL\x{FFFD}][^\PLoOxX]|\p{Han}`)
	shortComment = regexp.MustCompile(`^\s*(?:#|//) +\pL\d*\s*$`)
	dateOrNumber = regexp.MustCompile(`^\s*(?:#\s*\d+|\d+[-/.]\d\d?[-/.]\d+)[\s,;]*$`)
	frameLine    = regexp.MustCompile(`^[-=+|:_ ]*(?:---|===|___|\+-\+|:-)[-=+|:_ ]*$`)
)

// splitBlocks cuts lines into grids at the titles between them.
func splitBlocks(lines []line) ([]block, error) {
	split := chooseSplitter(lines)
	var rows []row
	for _, l := range lines {
		if r := (row{l, split(l.text)}); r.valid() || !frameLine.MatchString(l.text) {
			rows = append(rows, r)
		}
	}
	width := usualWidth(rows)
	rows = dropComments(rows, width)
	blocks := []block{{}}
	for i, r := range rows {
		last := &blocks[len(blocks)-1]
		// Words in a row of the grid's width, with rows right above and below, are a mistake.
		inside := i > 0 && i+1 < len(rows) && len(r.cells) == width && rows[i-1].fits(width) && rows[i+1].fits(width) && rows[i-1].filled()
		if inside || !r.isCaption(width) {
			last.rows = append(last.rows, r)
			continue
		}
		if above := trim(last.rows, row.blank); len(above) == 1 && sizeLine.MatchString(above[0].text) {
			continue // words do not part a size from its grid
		}
		inSheet := len(r.cells) == width || !r.isComment(width)
		last.footed = inSheet
		blocks = append(blocks, block{titled: inSheet})
	}
	return dropEmptyBlocks(blocks, width)
}

// dropEmptyBlocks refuses to drop empty rows that words part from a grid, if the grid
// would be square with them.
func dropEmptyBlocks(blocks []block, width int) (kept []block, err error) {
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return len(trim(b.rows, row.blank)) == 0 })
	for i, b := range blocks {
		if slices.ContainsFunc(b.rows, row.filled) {
			kept = append(kept, b)
			continue
		}
		empty := trim(b.rows, row.blank)
		for _, beside := range blocks[max(i-1, 0):min(i+2, len(blocks))] {
			grid := trim(beside.rows, row.blank)
			if slices.ContainsFunc(grid, row.filled) && len(grid)+len(empty) == width && empty[0].fits(width) && !spellsBlanks(grid) {
				return nil, empty[0].refuse(emptyRow)
			}
		}
	}
	return kept, nil
}

func cellsOf(rows []row) (cells []string) {
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	return cells
}

func linesOf(rows []row) (lines []line) {
	for _, r := range rows {
		lines = append(lines, r.line)
	}
	return lines
}

func (r row) valid() bool { return countValid(r.cells) == len(r.cells) }

func (r row) fits(width int) bool { return len(r.cells) == width && r.valid() }

func (r row) blank() bool { return len(r.cells) == 0 }

// filled reports whether anything but separators stands in r.
func (r row) filled() bool { return len(r.written()) > 0 }

// written returns r's cells up to the last one that holds anything.
func (r row) written() []string {
	cells := r.cells
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// isCaption tells a title or a note from a row with a typing mistake, which
// must be refused and not dropped.
func (r row) isCaption(width int) bool {
	if r.valid() || sizeLine.MatchString(r.text) {
		return false
	}
	if !word.MatchString(r.text) && !shortComment.MatchString(r.text) {
		return dateOrNumber.MatchString(r.text)
	}
	if r.cells[0] == "" || isBlank(r.cells[0]) && r.cells[0] != "#" {
		return false
	}
	cells := slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
	if len(r.cells) != width {
		return 2*countValid(cells) <= len(cells) || !slices.ContainsFunc(cells[1:], func(cell string) bool { return cell == "." })
	}
	return 2*countValid(cells) < len(cells)
}

// usualWidth returns the commonest length of the valid rows, and the earliest of equals.
func usualWidth(rows []row) (width int) {
	count := map[int]int{}
	for _, r := range rows {
		if n := len(r.cells); n > 0 && r.valid() {
			if count[n]++; count[n] > count[width] {
				width = n
			}
		}
	}
	return width
}

// trim returns rows without those at either end that are spare.
func trim(rows []row, spare func(row) bool) []row {
	for len(rows) > 0 && spare(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && spare(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func spellsBlanks(rows []row) bool {
	return slices.ContainsFunc(cellsOf(rows), func(cell string) bool { return cell != "" && isBlank(cell) })
}

// dropPadding removes the empty fields and rows that a spreadsheet leaves around
// a grid. They can be told from cells only if the grid spells out its blanks.
func dropPadding(rows []row) []row {
	indent := math.MaxInt
	for _, r := range rows {
		if r.filled() {
			indent = min(indent, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
		}
	}
	trimmed := make([]row, len(rows))
	for i, r := range rows {
		cells := r.written()
		cells = cells[min(indent, len(cells)):]
		if slices.Contains(cells, "") || len(cells) == 1 && !sizeLine.MatchString(cells[0]) {
			return rows
		}
		trimmed[i] = row{r.line, cells}
	}
	if !spellsBlanks(trimmed) {
		return rows
	}
	return trimmed
}

func isBlank(cell string) bool {
	clue, ok := readCell(cell)
	return ok && clue == 0
}
