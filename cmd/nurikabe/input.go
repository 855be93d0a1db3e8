package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
)

// maxInput is above the limit of format.ParseAll, which therefore refuses input that was cut here.
const maxInput = 32 << 20

// pasted tells a puzzle given as an argument from a mistyped file name.
var pasted = regexp.MustCompile(`(?i)[?%\n]|&p=|pzprv3/|^\W*[a-z_]+/(v:|\d+/\d+)|^\s*[\[{<]|^[\d._ -]{3,}(/[\d._ -]{3,})+/?$|^[\d.,_ -]{16,}$`)

// readPuzzles reads standard input for "-", the file of that name, or else source itself.
// Like format.ParseAll, it may return puzzles beside an error.
func readPuzzles(ctx context.Context, con *console, source string) ([]engine.Puzzle, error) {
	if source == "-" {
		if isTerminal(con.stdin) {
			fmt.Fprintln(con.stderr, "Paste a link or a grid, then press Ctrl-D on a new line.")
		}
		return parseStream(ctx, con.stdin)
	}
	file, err := os.Open(source)
	if err != nil {
		if pasted.MatchString(source) {
			return format.ParseAll(source)
		}
		return nil, fmt.Errorf("neither a puzzle's link nor a readable file: %w", err)
	}
	defer file.Close()
	puzzles, err := parseStream(ctx, file)
	if err != nil {
		err = fmt.Errorf("%s: %w", source, err)
	}
	return puzzles, err
}

// parseStream leaves its read behind if ctx ends, as a read of a terminal cannot be interrupted.
func parseStream(ctx context.Context, stream io.Reader) ([]engine.Puzzle, error) {
	var text strings.Builder
	read := make(chan error, 1)
	go func() {
		_, err := io.Copy(&text, io.LimitReader(stream, maxInput))
		read <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-read:
		if err != nil {
			return nil, err
		}
		return format.ParseAll(text.String())
	}
}
