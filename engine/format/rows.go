package format

import (
	"regexp"
	"slices"
)

// row is a line of a text grid, cut into cells. A blank line has none.
type row struct {
	line
	cells []string
}

// block is the rows of one grid, and whether words stand above and below them.
type block struct {
	rows           []row
	titled, footed bool
}

var (
	// word takes letters that are marks, as in "oo##", for no word.
	word         = regexp.MustCompile(`[^\PLoOxX]\pL|\pL[^\PLoOxX]|\p{Han}`)
	dateOrNumber = regexp.MustCompile(`^\s*(?:#\s*\d+|\d+[-/.]\d\d?[-/.]\d+)[\s,;]*$`)
	frameLine    = regexp.MustCompile(`^[-=+|:_ ]*(?:---|===|___|\+-\+|:-)[-=+|:_ ]*$`)
	sizeLine     = regexp.MustCompile(`^\s*(\d{1,9})\s*[ x×X*,;\t]\s*(\d{1,9})[\s,;|]*$`)
)

// splitBlocks cuts lines into grids at the titles between them.
func splitBlocks(lines []line) []block {
	split := chooseSplitter(lines)
	var rows []row
	for _, l := range lines {
		if r := (row{l, split(l.text)}); r.valid() || !frameLine.MatchString(l.text) {
			rows = append(rows, r)
		}
	}
	width := usualWidth(rows)
	blocks := []block{{}}
	for i, r := range rows {
		last := &blocks[len(blocks)-1]
		// Words in a row of the grid's width, with rows right above and below, are a mistake.
		inside := i > 0 && i+1 < len(rows) && len(r.cells) == width && rows[i-1].fits(width) && rows[i+1].fits(width) && rows[i-1].filled()
		if inside || !r.isCaption(width) {
			last.rows = append(last.rows, r)
			continue
		}
		last.footed = true
		blocks = append(blocks, block{titled: true})
	}
	return slices.DeleteFunc(blocks, func(b block) bool { return !slices.ContainsFunc(b.rows, row.filled) })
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
	if !word.MatchString(r.text) {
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

// dropPadding removes the empty fields and rows that a spreadsheet leaves around
// a grid. They can be told from cells only if the grid spells out its blanks.
func dropPadding(rows []row) []row {
	var blanks bool
	trimmed := make([]row, len(rows))
	for i, r := range rows {
		trimmed[i] = row{r.line, r.written()}
		if slices.Contains(trimmed[i].cells, "") || len(trimmed[i].cells) == 1 {
			return rows
		}
		blanks = blanks || slices.ContainsFunc(trimmed[i].cells, isBlank)
	}
	if !blanks {
		return rows
	}
	return trimmed
}

func isBlank(cell string) bool {
	clue, ok := readCell(cell)
	return ok && clue == 0
}
