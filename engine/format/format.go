// Package format reads and writes puzzles as puzz.link links, pzprv3 files and
// text grids. It also reads Penpa+ and kanpen links, and PencilBox files.
//
// The readers take text as people paste and save it, and tell the format by
// themselves. Where text could mean two puzzles they refuse it, and say why in an [Error].
// The writers require a puzzle that is well formed.
package format

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// The largest puzzle, quoted and in UTF-16, takes well under maxPuzzleBytes.
const (
	maxPuzzleBytes = 256 << 10
	maxListBytes   = 16 << 20
	maxListCells   = 32 << 20
)

// Parse reads one puzzle in any format. It ignores the words around a link.
// The puzzle is well formed, but may have any number of solutions.
//
// To tell a spare comma from an empty cell it may run the solver, for a fixed and small number of steps.
func Parse(text string) (engine.Puzzle, error) {
	if len(text) > maxPuzzleBytes {
		return engine.Puzzle{}, textTooLong.with(maxPuzzleBytes >> 10)
	}
	puzzles, err := read(text, false)
	if err != nil {
		return engine.Puzzle{}, err
	}
	for _, p := range puzzles[1:] {
		if !equal(p, puzzles[0]) {
			return engine.Puzzle{}, severalPuzzles.with(len(puzzles))
		}
	}
	return puzzles[0], nil
}

// ParseAll reads one or more puzzles of one format: links, one a line; pzprv3
// files, end to end; or grids, each under a title. An error names its line.
//
// So that a damaged link is never skipped, each line after the first link must
// hold a link, be blank, or start with "#". If a few lines of links are faulty,
// ParseAll returns the other lines' puzzles beside the error.
func ParseAll(text string) ([]engine.Puzzle, error) {
	if len(text) > maxListBytes {
		return nil, listTooLong.with(maxListBytes >> 20)
	}
	return read(text, true)
}

// read returns at least one puzzle, an error, or both.
func read(text string, list bool) (puzzles []engine.Puzzle, err error) {
	lines, err := cleanLines(text)
	if err != nil {
		return nil, err
	}
	switch {
	case slices.ContainsFunc(lines, opensPZPRv3):
		puzzles, err = readPZPRv3(lines)
	case slices.ContainsFunc(lines, holdsLink):
		puzzles, err = readLinks(lines, list)
	default:
		puzzles, err = readText(lines, list)
	}
	switch {
	case len(puzzles) > 0:
		return puzzles, err
	case err == nil:
		err = noPuzzle.with()
	}
	return nil, blameEncoding(lines, err)
}
