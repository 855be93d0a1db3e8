package game

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Board is a puzzle with its only solution. It is journalled whole, so that a
// stored game never depends on the generator.
type Board struct {
	Puzzle     engine.Puzzle     `json:"puzzle"`
	Solution   engine.Marks      `json:"solution"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Style      string            `json:"style,omitempty"` // the generator's; empty for classic
	Imported   bool              `json:"imported,omitempty"`
	// Par is in seconds. It is 0 where it did not come with the grade, and [solver.Par] then gives it.
	Par int `json:"par,omitempty"`
}

// RightMark returns the mark that the solution has for a cell without a clue.
func (b Board) RightMark(cell int) engine.Mark {
	if b.Solution[cell] == engine.Sea {
		return engine.Sea
	}
	return engine.Island
}

// Fingerprint identifies the puzzle, to tell whether a player has seen it.
// Fingerprints are stored, so the recipe must not change.
func (b Board) Fingerprint() string {
	sum := sha256.Sum256(fmt.Append(nil, b.Puzzle.Width, b.Puzzle.Height, b.Puzzle.Clues))
	return hex.EncodeToString(sum[:12])
}

// SolutionKey is the same for all boards whose solutions differ only by a turn or
// a mirror, whatever their clues. Keys are stored, so the recipe must not change.
func (b Board) SolutionKey() string {
	var views []string
	rows := b.Solution.Rows(b.Puzzle.Width)
	for range 4 {
		views = append(views, strings.Join(rows, "/"))
		slices.Reverse(rows)
		views = append(views, strings.Join(rows, "/"))
		rows = transpose(rows) // with the reversal, a quarter turn
	}
	sum := sha256.Sum256([]byte(slices.Min(views)))
	return hex.EncodeToString(sum[:12])
}

func transpose(rows []string) []string {
	columns := make([]string, len(rows[0]))
	for x := range columns {
		column := make([]byte, len(rows))
		for y, row := range rows {
			column[y] = row[x]
		}
		columns[x] = string(column)
	}
	return columns
}

// SeaCells returns the size of the solution's sea, as far as the clues give it
// away: with a clue of any size, it is half of the board.
func (b Board) SeaCells() int {
	sea := len(b.Puzzle.Clues)
	for _, clue := range b.Puzzle.Clues {
		if clue == engine.AnySize {
			return len(b.Puzzle.Clues) / 2
		}
		sea -= clue
	}
	return sea
}
