package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Mark is what a player has put in a cell. As text it is "empty", "sea" or "island".
type Mark uint8

// The marks. A clue's cell is always Empty.
const (
	Empty Mark = iota
	Sea
	Island
)

const markSymbols = ".#o"

var markNames = []string{"empty", "sea", "island"}

func (m Mark) String() string {
	if int(m) >= len(markNames) {
		return fmt.Sprintf("Mark(%d)", m)
	}
	return markNames[m]
}

// MarshalText returns the mark's name.
func (m Mark) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mark's name.
func (m *Mark) UnmarshalText(text []byte) error {
	i := slices.Index(markNames, string(text))
	if i < 0 {
		return fmt.Errorf("unknown mark %.20q: use sea, island or empty", text)
	}
	*m = Mark(i)
	return nil
}

// Marks has a mark for each cell. As text it has a character for each: "." for
// empty, "#" for sea and "o" for island.
//
// A solution is the Marks that has Sea in its sea and is Empty elsewhere.
type Marks []Mark

// ParseMarks reads the text form of Marks.
func ParseMarks(text string) (Marks, error) {
	marks := make(Marks, 0, len(text))
	for _, symbol := range text {
		i := strings.IndexRune(markSymbols, symbol)
		if i < 0 {
			return nil, fmt.Errorf(`unknown mark %q: use ".", "#" or "o"`, symbol)
		}
		marks = append(marks, Mark(i))
	}
	return marks, nil
}

func (m Marks) String() string {
	text := make([]byte, len(m))
	for cell, mark := range m {
		text[cell] = markSymbols[mark]
	}
	return string(text)
}

// MarshalText returns the text form.
func (m Marks) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the text form.
func (m *Marks) UnmarshalText(text []byte) error {
	marks, err := ParseMarks(string(text))
	if err != nil {
		return err
	}
	*m = marks
	return nil
}

// Rows returns the text form cut into rows of the given width.
func (m Marks) Rows(width int) []string {
	var rows []string
	for row := range slices.Chunk(m, width) {
		rows = append(rows, row.String())
	}
	return rows
}

// SameSea reports whether m and other have sea in exactly the same cells.
func (m Marks) SameSea(other Marks) bool {
	return slices.EqualFunc(m, other, func(a, b Mark) bool { return (a == Sea) == (b == Sea) })
}
