package set

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
)

// listItem is a puzzle of a pasted list, or why a part of the list holds none.
type listItem struct {
	puzzle     engine.Puzzle
	unreadable error
}

var blankLines = regexp.MustCompile(`\n\s*\n`)

// maxParts bounds the work on one list. It allows a title or a comment for each puzzle.
const maxParts = 4 * MaxPuzzles

// readList reads one puzzle or several, in order. A part that is unreadable costs only itself.
func readList(text string) []listItem {
	whole := readBlock(text)
	// Among links the reader passes over a grid, so those are read block by block too.
	if readable(whole) == len(whole) && !strings.Contains(text, "nurikabe/") {
		return whole
	}
	if byBlock := readParts(blankLines.Split(text, maxParts), readBlock); readable(byBlock) > readable(whole) {
		return byBlock
	}
	return whole
}

func readable(items []listItem) (n int) {
	for _, item := range items {
		if item.unreadable == nil {
			n++
		}
	}
	return n
}

func readBlock(text string) []listItem {
	puzzles, err := format.ParseAll(text)
	switch {
	case err == nil:
		return kit.Map(puzzles, func(p engine.Puzzle) listItem { return listItem{puzzle: p} })
	case len(puzzles) > 0: // links, of which some are faulty
		lines := slices.DeleteFunc(strings.SplitN(text, "\n", maxParts), func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") })
		return readParts(lines, readOne)
	default:
		return readOne(text)
	}
}

func readOne(text string) []listItem {
	puzzle, err := format.Parse(text)
	return []listItem{{puzzle, err}}
}

func readParts(parts []string, read func(string) []listItem) (items []listItem) {
	for _, part := range parts {
		if strings.TrimSpace(part) != "" {
			items = append(items, read(part)...)
		}
	}
	for _, item := range items {
		if e, ok := errors.AsType[*format.Error](item.unreadable); ok {
			e.Line = 0 // it would count from the start of the part
		}
	}
	return items
}
