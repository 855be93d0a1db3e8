package generator_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

func generate(tb testing.TB, size int, level engine.Difficulty, seed int) generator.Board {
	tb.Helper()
	return generateWith(tb, generator.Options{Size: size, Difficulty: level, Seed: uint64(seed)})
}

// generateWith also checks that the board has its style.
func generateWith(tb testing.TB, options generator.Options) generator.Board {
	tb.Helper()
	board, err := generator.Generate(tb.Context(), options)
	if err != nil {
		tb.Fatal(err)
	}
	clues := board.Puzzle.Clues
	for cell, clue := range clues {
		if options.Style == generator.Symmetric && clue != 0 && clues[len(clues)-1-cell] == 0 {
			tb.Fatalf("%+v: %s is not symmetric", options, format.URL(board.Puzzle))
		}
	}
	largest := slices.Max(clues)
	if options.Style == generator.Large && 2*largest < 3*options.Size || options.Size >= 15 && 5*largest < 3*options.Size {
		tb.Fatalf("%+v: the largest island of %s is %d", options, format.URL(board.Puzzle), largest)
	}
	return board
}

// kinds returns every size, difficulty and style.
func kinds() (all []generator.Options) {
	for _, size := range generator.Sizes() {
		for _, level := range engine.Difficulties() {
			for _, style := range generator.Styles() {
				all = append(all, generator.Options{Size: size, Difficulty: level, Style: style})
			}
		}
	}
	return all
}

func kindName(kind generator.Options) string {
	return fmt.Sprintf("%d/%s/%s", kind.Size, kind.Difficulty, kind.Style)
}

func TestBoardsAreUniqueAndOfTheirGradeAndStyle(t *testing.T) {
	for _, kind := range kinds() {
		if kind.Size > 8 && kind.Difficulty != engine.Medium || kind.Size > 10 && kind.Style != generator.Classic {
			continue // slow under the race detector; BenchmarkGenerate makes these
		}
		t.Run(kindName(kind), func(t *testing.T) {
			board := generateWith(t, kind)
			p := board.Puzzle
			if p.Validate() != nil || p.Width != kind.Size || p.Height != kind.Size || len(p.Check(board.Solution)) > 0 {
				t.Fatalf("got %+v", board)
			}
			if slices.Contains(board.Solution, engine.Island) {
				t.Errorf("the solution %v has island marks", board.Solution)
			}
			if result, err := solver.Count(t.Context(), p); result.Verdict != solver.Unique {
				t.Errorf("the verdict is %q, %v", result.Verdict, err)
			}
			if deduction, err := solver.Deduce(t.Context(), p); deduction.Difficulty != kind.Difficulty {
				t.Errorf("the grade is %q, %v", deduction.Difficulty, err)
			}
		})
	}
}

func TestABoardDraftedAsMediumEndsAtItsOwnGrade(t *testing.T) {
	board := generateWith(t, generator.Options{Size: 12, Difficulty: engine.Expert, Style: generator.Large})
	if deduction, err := solver.Deduce(t.Context(), board.Puzzle); deduction.Difficulty != engine.Expert {
		t.Errorf("the grade is %q, %v", deduction.Difficulty, err)
	}
}

func TestNoStyleIsClassic(t *testing.T) {
	classic := generateWith(t, generator.Options{Size: 6, Difficulty: engine.Easy, Style: generator.Classic})
	if plain := generate(t, 6, engine.Easy, 0); !slices.Equal(plain.Puzzle.Clues, classic.Puzzle.Clues) {
		t.Errorf("got %v and %v", plain.Puzzle, classic.Puzzle)
	}
}

func TestASeedGivesOneBoardOnAnyGoroutine(t *testing.T) {
	options := generator.Options{Size: 8, Difficulty: engine.Hard, Seed: 42}
	want := format.URL(generate(t, 8, engine.Hard, 42).Puzzle)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if board, err := generator.Generate(t.Context(), options); err != nil || format.URL(board.Puzzle) != want {
				t.Errorf("got %v, %v; want %s", board.Puzzle, err, want)
			}
		})
	}
	group.Wait()
}

func TestBadOptionsAreNamed(t *testing.T) {
	for cause, options := range map[string]generator.Options{
		"size 7: use 6, 8, 10, 12, 15 or 20":             {Size: 7, Difficulty: engine.Easy},
		"size 0":                                         {},
		`difficulty "brutal"`:                            {Size: 6, Difficulty: "brutal"},
		`difficulty "beyond-expert"`:                     {Size: 6, Difficulty: engine.BeyondExpert},
		`style "round": use classic, symmetric or large`: {Size: 6, Difficulty: engine.Easy, Style: "round"},
		`difficulty ""`:                                  {Size: 6},
	} {
		if _, err := generator.Generate(t.Context(), options); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want %q", options, err, cause)
		}
	}
}

func TestGenerateStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generator.Generate(ctx, generator.Options{Size: 20, Difficulty: engine.Hard}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

type countingPacer struct{ calls int }

func (p *countingPacer) Pace() { p.calls++ }

func TestAPacerIsCalledAndChangesNothing(t *testing.T) {
	var pacer countingPacer
	board, err := generator.Generate(t.Context(), generator.Options{Size: 8, Difficulty: engine.Medium, Seed: 3, Pacer: &pacer})
	if want := generate(t, 8, engine.Medium, 3); err != nil || pacer.calls == 0 || !slices.Equal(board.Puzzle.Clues, want.Puzzle.Clues) {
		t.Errorf("got %v, %v after %d calls; want %v", board.Puzzle, err, pacer.calls, want.Puzzle)
	}
}

// clueMix is the median of each measure over some boards.
type clueMix struct{ cluesPerCell, ones, onesAndTwos, meanIsland, largest float64 }

func measureMix(puzzles []engine.Puzzle) clueMix {
	median := func(measure func(clues []int, cells float64) float64) float64 {
		var values []float64
		for _, p := range puzzles {
			clues := slices.DeleteFunc(slices.Clone(p.Clues), func(clue int) bool { return clue == 0 })
			slices.Sort(clues)
			values = append(values, measure(clues, float64(len(p.Clues))))
		}
		return quantile(values, 0.5)
	}
	shareBelow := func(size int) float64 {
		return median(func(clues []int, _ float64) float64 {
			below, _ := slices.BinarySearch(clues, size)
			return float64(below) / float64(len(clues))
		})
	}
	return clueMix{
		cluesPerCell: median(func(clues []int, cells float64) float64 { return float64(len(clues)) / cells }),
		ones:         shareBelow(2),
		onesAndTwos:  shareBelow(3),
		meanIsland: median(func(clues []int, _ float64) (mean float64) {
			for _, clue := range clues {
				mean += float64(clue) / float64(len(clues))
			}
			return mean
		}),
		largest: median(func(clues []int, _ float64) float64 { return float64(slices.Max(clues)) }),
	}
}

func quantile(values []float64, q float64) float64 {
	slices.Sort(values)
	return values[int(q*float64(len(values)))]
}

func TestCluesAreMixedLikePublishedOnes(t *testing.T) {
	for level, boards := range map[engine.Difficulty]int{engine.Medium: 21, engine.Hard: 9} {
		var puzzles []engine.Puzzle
		for seed := range boards {
			puzzles = append(puzzles, generate(t, 10, level, seed).Puzzle)
		}
		m := measureMix(puzzles)
		if m.cluesPerCell > 0.14 || m.ones > 0.15 || m.onesAndTwos > 0.42 || m.meanIsland < 3.3 || m.largest < 7 {
			t.Errorf("%s: %+v", level, m)
		}
	}
}

// canonical returns the same text for a puzzle however it is turned or mirrored.
func canonical(p engine.Puzzle) string {
	var views []string
	for symmetry := range 8 {
		view := make([]byte, len(p.Clues))
		for cell, clue := range p.Clues {
			row, column := cell/p.Width, cell%p.Width
			if symmetry&1 != 0 {
				row = p.Width - 1 - row
			}
			if symmetry&2 != 0 {
				column = p.Width - 1 - column
			}
			if symmetry&4 != 0 {
				row, column = column, row
			}
			view[row*p.Width+column] = byte(clue)
		}
		views = append(views, string(view))
	}
	return slices.Min(views)
}

func countRepeats(puzzles []engine.Puzzle) int {
	distinct := map[string]bool{}
	for _, p := range puzzles {
		distinct[canonical(p)] = true
	}
	return len(puzzles) - len(distinct)
}

func TestSmallBoardsDoNotRepeat(t *testing.T) {
	var puzzles []engine.Puzzle
	for seed := range 200 {
		puzzles = append(puzzles, generate(t, 6, engine.Easy, seed).Puzzle)
	}
	mirrored := engine.Puzzle{Width: 6, Height: 6, Clues: slices.Clone(puzzles[0].Clues)}
	for row := range slices.Chunk(mirrored.Clues, 6) {
		slices.Reverse(row)
	}
	if repeats := countRepeats(append(puzzles, mirrored)); repeats != 1 {
		t.Errorf("%d boards repeat, besides the one mirrored here", repeats-1)
	}
}
