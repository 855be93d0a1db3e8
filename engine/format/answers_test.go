package format_test

import (
	"context"
	"os"
	"regexp"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

// A puzzle that plays, and its solution.
const (
	playable     = "2 . . 2\n. . . .\n. 1 . .\n"
	playableLink = "https://puzz.link/p?nurikabe/4/3/2h2k1h"
	solved       = "2 . # 2\n# # # .\n# 1 # #\n"
)

func TestASolutionIsNotReadAsAPuzzle(t *testing.T) {
	shading := swap(solved, "2", ".", "1", ".")
	bits := swap(shading, ".", "0", "#", "1")
	for name, text := range map[string]string{
		"titled":                 playable + "Solution:\n" + solved,
		"titled, first":          "Answer\n" + shading + "\nPuzzle\n" + playable,
		"titled, in letters":     playable + "\n[solution]\n\n" + swap(shading, " ", "", ".", "W", "#", "B") + "[end]",
		"titled and wrong":       playable + "Lösung\n1 1 1 1\n0 0 0 0\n1 1 1 1",
		"alone":                  "Solution\n" + solved,
		"under other words":      playable + "This is how it ends\n" + shading,
		"unfinished":             playable + "So far\n. . # .\n. . . .\n. . . .",
		"after a blank line":     playable + "\n" + solved,
		"right below":            playable + shading,
		"below, with one size":   "3 4\n" + playable + solved,
		"each with its size":     "3 4\n" + playable + "\n3 4\n" + shading,
		"ones and zeros":         swap(playable, ".", "0") + "\n" + bits,
		"stars":                  playable + "\n" + swap(solved, "#", "*"),
		"beside":                 "2 . . 2   2 . # 2\n. . . .   # # # .\n. 1 . .   # 1 # #",
		"beside, in a sheet":     "2,,,2,,2,,x,2\n,,,,,x,x,x,\n,1,,,,x,1,x,x",
		"compact, under a sheet": "2,,,2\n,,,\n,1,,\n\nx.#x\n###.\n#x##",
		"spaced, under compact":  swap(playable, " ", "") + "\n" + solved,
		"in code":                "p = [[2,0,0,2],[0,0,0,0],[0,1,0,0]]\ns = [[0,0,1,0],[1,1,1,0],[1,0,1,1]]",
	} {
		puzzles, err := format.ParseAll(text)
		if err != nil || len(puzzles) != 1 || format.URL(puzzles[0]) != playableLink {
			t.Errorf("%s: got %v, %v", name, puzzles, err)
		}
	}
}

func TestAListKeepsItsPuzzlesAmongSolutions(t *testing.T) {
	other := swap(solved, "2 . # 2", "1 # # 2")
	puzzles, err := format.ParseAll("First\n" + playable + "Solution\n" + solved + "Second, half done\n" + other)
	if err != nil || len(puzzles) != 2 || puzzles[1].Clues[0] != 1 {
		t.Errorf("got %v, %v", puzzles, err)
	}
}

func TestWithoutMargin(t *testing.T) {
	for drawing, want := range map[string]string{
		swap(playable, "\n", " .\n"):                 playableLink,
		playable + ". . . .\n. . . .\n. . . .":       playableLink,
		". . 2 . . 2\n. . . . . .\n. . . 1 . .":      playableLink,
		". . . . .\n. 1 . . .\n. . . . .\n. . . . .": "https://puzz.link/p?nurikabe/3/3/j1j", // it keeps a margin of its own
		"2 2 . .\n. . . .":                           "",
		". .\n. .":                                   "",
	} {
		p, _ := drawn.Board(drawing)
		if smaller, found := format.WithoutMargin(t.Context(), p, solver.None); found != (want != "") || found && format.URL(smaller) != want {
			t.Errorf("got %v, %v for\n%s", smaller, found, drawing)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	p, _ := drawn.Board(swap(playable, "\n", " .\n"))
	if _, found := format.WithoutMargin(ended, p, solver.None); found {
		t.Error("it went on after its context had ended")
	}
}

func TestAPuzzleThatPlaysLosesAMarginOnlyToBecomeSquare(t *testing.T) {
	for drawing, want := range map[string]bool{". . . .\n. 1 . .\n. . . .": true, ". . . .\n. . . 1\n. . . .": false, playable + ". . . .": false} {
		p, _ := drawn.Board(drawing)
		if smaller, found := format.WithoutMargin(t.Context(), p, solver.Unique); found != want {
			t.Errorf("got %v, %v for\n%s", smaller, found, drawing)
		}
	}
}

func TestTheManualsExamplesAreOnePuzzleThatPlays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	links := map[string]int{}
	for _, example := range regexp.MustCompile("(?s)```text\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		p, err := format.Parse(example[1])
		if err != nil {
			t.Fatalf("%v in\n%s", err, example[1])
		}
		if result, err := solver.Count(t.Context(), p); err != nil || result.Verdict != solver.Unique {
			t.Errorf("got %v, %v for\n%s", result.Verdict, err, example[1])
		}
		links[format.URL(p)]++
	}
	if len(links) != 1 {
		t.Errorf("got %v", links)
	}
}
