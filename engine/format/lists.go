package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	slashedRows = regexp.MustCompile(`^[\d.?#+_ ox-]+(?:/[\d.?#+_ ox-]+)+/*\s*$`)
	spelledGap  = regexp.MustCompile(`[._]|--|- -|\b0[ 0]`)

	innerBrackets = regexp.MustCompile(`[\[({][^\[\](){}]*[\])}]`)
	quoted        = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`)
	codeComment   = regexp.MustCompile(`(?m)(?:^|[ \t])(?:#|//) *[^\PLoOxX][^"\n]*$`)
	nothing       = regexp.MustCompile(`\b(?:None|null|nil|NULL)\b`)
	listStart     = regexp.MustCompile(`[\[({]\s*$`)
)

// splitSlashedRows gives a line to each row of a grid written as "2../.../..1".
func splitSlashedRows(lines []line) (split []line) {
	for _, l := range lines {
		if strings.Contains(l.text, "/") && slashedRows.MatchString(l.text) && spelledGap.MatchString(l.text) && !dateOrNumber.MatchString(l.text) {
			split = append(split, splitAtSlashes(l)...)
		} else {
			split = append(split, l)
		}
	}
	return split
}

// splitBracketedRows rewrites the lists of rows of any programming language as plain grids:
// [[2, 0], [0, 0]] or ["2.", ".."]. The code before each list becomes its title. Text that
// holds no such list comes back as it is.
func splitBracketedRows(lines []line) []line {
	if !slices.ContainsFunc(lines, func(l line) bool { return strings.ContainsAny(l.text, "[({") }) {
		return lines
	}
	text := codeComment.ReplaceAllString(joinLines(lines), " ")
	var grids []line
	var done, run, longest int // how much of text is read; the rows of this list, and of the longest
	number := lines[0].number  // of the line in which text[done] lies
	for _, at := range innerBrackets.FindAllStringIndex(text, -1) {
		before, inside := text[done:at[0]], text[at[0]+1:at[1]-1]
		first := number + strings.Count(before, "\n")
		done, number = at[1], first+strings.Count(inside, "\n")

		rows := bracketedRows(inside)
		switch {
		case rows == nil:
			run = 0
			continue
		case run > 0 && strings.Trim(before, " \t\n,;") == "":
			if strings.Contains(before, "\n\n") {
				grids = append(grids, line{first - 1, ""})
			}
		case sizeLine.MatchString(rows[0].text) && !listStart.MatchString(before):
			run = 0
			continue // a size, such as (5, 5)
		default:
			grids, run = append(grids, line{first, listTitle(before)}), 0
		}
		for _, r := range rows {
			grids = append(grids, line{first + r.number, r.text})
		}
		run += len(rows)
		longest = max(longest, run)
	}
	if longest < 2 {
		return lines
	}
	return grids
}

// listTitle keeps of the code before a list only a name such as "solution".
func listTitle(code string) string {
	code = strings.TrimRight(code, " \t\n[({=:")
	if name := code[strings.LastIndex(code, "\n")+1:]; answerTitle.MatchString(name) {
		return name
	}
	return "rows"
}

// bracketedRows reads what stands in one pair of brackets: the cells of a row, or a string for
// each row. It numbers the rows' lines from 0, and returns nil for anything else.
func bracketedRows(inside string) (rows []line) {
	inside = nothing.ReplaceAllString(inside, ".")
	const longestCell = len(`"00"`)
	if spans := quoted.FindAllStringIndex(inside, -1); len(spans) > 1 && !word.MatchString(inside) &&
		!slices.ContainsFunc(spans, func(at []int) bool { return at[1]-at[0] <= longestCell }) {
		for _, at := range spans { // in a frame, since spaces may be their blanks
			rows = append(rows, line{strings.Count(inside[:at[0]], "\n"), "|" + inside[at[0]+1:at[1]-1] + "|"})
		}
		return rows
	}
	cells := strings.Fields(inside)
	if strings.Contains(inside, ",") {
		cells = strings.Split(strings.TrimRight(inside, ", \t\n"), ",")
	}
	for i, cell := range cells {
		cells[i] = cmp.Or(strings.Trim(cell, " \t\n\"'"), ".")
	}
	if len(cells) < 2 || word.MatchString(inside) && 2*countValid(cells) <= len(cells) {
		return nil
	}
	return []line{{0, strings.Join(cells, " ")}}
}
