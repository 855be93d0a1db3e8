package format

import (
	"regexp"
	"slices"
)

var commentStart = regexp.MustCompile(`^\s*"?(?:#|//|%)`)

func (r row) isComment(width int) bool { return commentStart.MatchString(r.text) && r.isCaption(width) }

// dropComments removes the comment lines inside a grid. It keeps those that are the titles of a list.
func dropComments(rows []row, width int) (kept []row) {
	isComment := func(r row) bool { return r.isComment(width) }
	for start := 0; start < len(rows); {
		end := start
		for i := start; i < len(rows) && (rows[i].fits(width) || i > start && isComment(rows[i])); i++ {
			if rows[i].fits(width) {
				end = i + 1
			}
		}
		run := rows[start:max(end, start+1)]
		titled := start > 0 && rows[start-1].isCaption(width)
		start += len(run)
		if len(run) > 1 && !isList(run, width, titled) {
			run = slices.DeleteFunc(slices.Clone(run), isComment)
		}
		kept = append(kept, run...)
	}
	return kept
}

// isList reports whether the comments among a run of rows part several puzzles. A list has a title
// above its first grid too, or else grids of one size that are nearer to a square than the whole.
func isList(run []row, width int, titled bool) bool {
	var heights []int
	total := 0
	for len(run) > 0 {
		n := slices.IndexFunc(run, func(r row) bool { return !r.fits(width) })
		if n < 0 {
			n = len(run)
		}
		if total += n; slices.ContainsFunc(run[:n], row.filled) {
			heights = append(heights, n)
		}
		run = run[min(n+1, len(run)):]
	}
	if len(heights) < 2 {
		return false
	}
	offSquare := func(height int) int { return max(height-width, width-height) }
	if slices.Min(heights) == slices.Max(heights) {
		return titled || offSquare(heights[0]) < offSquare(total)
	}
	return titled && total != width
}
