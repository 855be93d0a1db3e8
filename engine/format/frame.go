package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// rule is a line of a frame that has no bars, and so cannot be a row of a framed grid.
var rule = regexp.MustCompile(`^\s*[-=+_.'][-=+_.': ]*$`)

// framed reports whether bars stand around the cells, as in Markdown, and not only between them.
func framed(lines []line) bool {
	return !slices.ContainsFunc(lines, func(l line) bool {
		text := strings.TrimSpace(l.text)
		return strings.Contains(text, "|") && (text[0] != '|' || text[len(text)-1] != '|' || strings.Contains(text, "||"))
	})
}

func barred(l line) bool { return strings.Count(l.text, "|") >= 2 }

// unframe drops the rules of framed grids. A frame without bars between its cells goes altogether.
func unframe(lines []line) ([]line, error) {
	if !framed(lines) {
		return lines, nil
	}
	var kept []line
	for len(lines) > 0 {
		n := slices.IndexFunc(lines, func(l line) bool { return !barred(l) && !rule.MatchString(l.text) })
		if n < 0 {
			n = len(lines)
		}
		table := slices.Clone(lines[:max(n, 1)])
		lines = lines[len(table):]
		if slices.ContainsFunc(table, barred) {
			table = slices.DeleteFunc(table, func(l line) bool { return !barred(l) })
			if err := openBox(table); err != nil {
				return nil, err
			}
		}
		kept = append(kept, table...)
	}
	return kept, nil
}

// openBox rewrites rows that have a bar at each end and no other. Spaces may be their blanks.
func openBox(rows []line) error {
	inner := make([]string, len(rows))
	for i, r := range rows {
		text := strings.TrimSpace(r.text)
		if inner[i] = text[1 : len(text)-1]; strings.Contains(inner[i], "|") {
			return nil
		}
	}
	if all := strings.Join(inner, "\n"); !strings.ContainsAny(all, ".-_,") && !zeroCell.MatchString(all) && strings.Contains(all, " ") {
		if strings.ContainsFunc(all, func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune(noClue, r) }) {
			if !strings.ContainsFunc(all, unicode.IsDigit) || len(rows) < 3 {
				return nil // a title in a box
			}
			return rows[0].refuse(frameLetters)
		}
		if inner = spellBlanks(inner); inner == nil {
			return rows[0].refuse(frameSpaces)
		}
	}
	for i := range rows {
		rows[i].text = inner[i]
	}
	return nil
}

var zeroCell = regexp.MustCompile(`\b0`)

// spellBlanks finds how many characters wide a cell is: the only width that fits, or
// else the one that makes the grid square. It returns the rows with dots for blanks, or nil.
func spellBlanks(rows []string) []string {
	var fitting [][]string
	for pitch := 1; pitch <= 4; pitch++ {
		if spelt := cutEvenly(rows, pitch); spelt != nil {
			fitting = append(fitting, spelt)
		}
	}
	if len(fitting) > 1 {
		fitting = slices.DeleteFunc(fitting, func(spelt []string) bool { return len(strings.Fields(spelt[0])) != len(rows) })
	}
	if len(fitting) != 1 {
		return nil
	}
	return fitting[0]
}

// cutEvenly returns nil unless all that is written ends at the same place in its cell, and no two clues touch.
func cutEvenly(rows []string, pitch int) (spelt []string) {
	offset := 0
	for _, row := range rows {
		if last := len(strings.TrimRight(row, " ")) - 1; last >= 0 {
			offset = last % pitch
		}
	}
	for _, row := range rows {
		var cells []string
		end := offset + 1
		for ; end <= len(row); end += pitch {
			cell := strings.TrimLeft(row[max(end-pitch, 0):end], " ")
			clue, ok := readCell(cell)
			if !ok || strings.HasPrefix(cell, "0") || clue != 0 && len(cells) > 0 && !isBlank(cells[len(cells)-1]) {
				return nil
			}
			cells = append(cells, cmp.Or(cell, "."))
		}
		if len(row) != len(rows[0]) || strings.TrimSpace(row[max(end-pitch, 0):]) != "" {
			return nil
		}
		spelt = append(spelt, strings.Join(cells, " "))
	}
	return spelt
}
