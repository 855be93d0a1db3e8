package set

import (
	"cmp"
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

// readList reads one puzzle or several, in order. A part that is unreadable costs only itself.
func readList(text string) []listItem {
	whole, err := format.ParseAll(text)
	if err == nil {
		return kit.Map(whole, func(p engine.Puzzle) listItem { return listItem{puzzle: p} })
	}
	// This forgives words around a single link.
	only, onlyErr := format.Parse(text)
	if onlyErr == nil && len(whole) == 0 {
		return []listItem{{puzzle: only}}
	}
	parts := blankLines.Split(text, -1)
	if len(whole) > 0 { // some lines hold links
		parts = strings.Split(text, "\n")
	}
	var items []listItem
	for _, part := range parts {
		if len(items) > MaxPuzzles {
			break
		}
		if trimmed := strings.TrimSpace(part); trimmed != "" && (len(whole) == 0 || trimmed[0] != '#') {
			items = append(items, readPart(part)...)
		}
	}
	if !slices.ContainsFunc(items, func(item listItem) bool { return item.unreadable == nil }) {
		return []listItem{{unreadable: cmp.Or(onlyErr, err)}}
	}
	return items
}

func readPart(text string) []listItem {
	puzzles, err := format.ParseAll(text)
	if len(puzzles) == 0 {
		if e, ok := errors.AsType[*format.Error](err); ok {
			e.Line = 0 // it would count from the start of the part
		}
		return []listItem{{unreadable: err}}
	}
	return kit.Map(puzzles, func(p engine.Puzzle) listItem { return listItem{puzzle: p} })
}
