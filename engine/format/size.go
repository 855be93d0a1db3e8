package format

import (
	"regexp"
	"slices"
	"strings"
)

var (
	sizeLine = regexp.MustCompile(`^(?:\s*#)?\s*(\d{1,9}) *[ x×X*,;\t] *(\d{1,9})[\s,;|]*$`)
	sideLine = regexp.MustCompile(`^ *[1-9]\d{0,2} *$`)
)

// joinSides rewrites as one size line the two that open a PencilBox file, or the one that
// gives the side of a square.
func joinSides(rows []row) (joined []row) {
	width := usualWidth(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return sideLine.MatchString(r.text) }))
	isSide := func(i int) bool {
		return i < len(rows) && width > 1 && len(rows[i].cells) < width && sideLine.MatchString(rows[i].text)
	}
	for i := 0; i < len(rows); i++ {
		r := rows[i]
		if isSide(i) && (i == 0 || rows[i-1].blank()) {
			if isSide(i + 1) {
				i++
			}
			r.text = strings.TrimSpace(r.text) + "x" + strings.TrimSpace(rows[i].text)
			r.cells = []string{r.text}
		}
		joined = append(joined, r)
	}
	return joined
}

// takeSize removes a first line that gives the size, in either order, and the spare separators that it shows up.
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
	meant := a + b - len(grid) // the width, if the other number counts the rows
	countsRows := a == len(grid) || b == len(grid)
	switch {
	case countsRows && meant == width:
		return grid, true, nil
	case countsRows && 0 < meant && meant < width && endEmpty(grid, width, meant):
		for i, r := range grid {
			grid[i].cells = r.cells[:meant]
		}
		return grid, true, nil
	case len(rows[0].cells) == width && rows[0].valid():
		return rows, false, nil
	case width == 0:
		return grid, true, nil // no row is valid, and the first will say why
	case listsCoordinates(grid):
		return nil, false, foreignCoordinates.with()
	}
	return nil, false, rows[0].refuse(wrongSize, a, b, len(grid), width)
}

// endEmpty reports whether all rows have width fields, of which those after the first few are empty.
func endEmpty(rows []row, width, few int) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != width || len(r.written()) > few })
}
