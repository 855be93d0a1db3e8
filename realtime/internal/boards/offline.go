package boards

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// repeatingSize is the only size with few enough boards for the generator to make one twice.
const repeatingSize = 6

// suits reports whether a puzzle may be given to a device to keep (offline), or else to a game.
//
// A device keeps a board with its solution, so no game may ever get it. A node's memory of recent boards cannot
// promise that across restarts and nodes. So a quarter of all small boards are for devices only, and the rest
// for games only. The recipe must not change, and gives a board the same side however it is turned or mirrored.
func suits(p engine.Puzzle, offline bool) bool {
	if p.Width > repeatingSize {
		return true
	}
	var clues []string
	for cell, clue := range p.Clues {
		if clue != 0 {
			row, column := cell/p.Width, cell%p.Width
			down, across := min(row, p.Height-1-row), min(column, p.Width-1-column)
			clues = append(clues, fmt.Sprint(clue, min(down, across), max(down, across)))
		}
	}
	slices.Sort(clues)
	return offline == (sha256.Sum256(fmt.Append(nil, clues))[0]%4 == 0)
}
