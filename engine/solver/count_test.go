package solver_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

func ExampleCount() {
	puzzle := engine.Puzzle{Width: 4, Height: 3, Clues: []int{
		2, 0, 0, 3,
		0, 0, 0, 0,
		0, 1, 0, 0,
	}}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	result, err := solver.Count(ctx, puzzle)
	if err != nil {
		log.Print(err) // malformed, or out of time
		return
	}
	fmt.Println(result.Verdict)
	fmt.Println(strings.Join(result.Solution.Rows(puzzle.Width), "\n"))
	// Output:
	// unique
	// ..#.
	// ###.
	// #.#.
}

func TestCountVerdicts(t *testing.T) {
	tests := []struct {
		name  string
		want  solver.Verdict
		board string // a unique board is drawn solved
	}{
		{"one cell of sea", solver.Unique, `#`},
		{"one cell of island", solver.Unique, `1`},
		{"a row without clues", solver.Unique, `# # # #`},
		{"a row whose sea must not part", solver.Unique, `# # 2 .`},
		{"a row whose sea must part", solver.None, `. 1 .`},
		{"no sea", solver.Unique, `
			4 .
			. .`},
		{"a pool without clues", solver.None, `
			. .
			. .`},
		{"clues side by side", solver.None, `? ?`},
		{"clues that add up to too much", solver.None, `
			5 . .
			. . .
			. . 5`},
		{"clues that cut the sea", solver.None, `
			. . 1
			. 1 .
			1 . .`},
		{"two ways to grow", solver.Multiple, `
			2 .
			. .`},
		{"any size, with one that fits", solver.Unique, `
			1 # 1
			# # #
			1 # ?`},
		{"any size, with several that fit", solver.Multiple, `? . .`},
		{"any size on an open board", solver.Multiple, "? " + strings.Repeat(". ", 19) +
			strings.Repeat("\n"+strings.Repeat(". ", 20), 19)},
		{"an island inside an island", solver.Multiple, `
			16 . . . .
			.  . . . .
			.  . 1 . .
			.  . . . .
			.  . . . .`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p, solved := drawn.Board(test.board)
			got, err := solver.Count(t.Context(), p)
			switch {
			case err != nil || got.Verdict != test.want:
				t.Errorf("got %q, %v; want %q", got.Verdict, err, test.want)
			case test.want == solver.None && got.Solution != nil,
				test.want == solver.Unique && got.Solution.String() != solved.String(),
				test.want == solver.Multiple && len(p.Check(got.Solution)) > 0:
				t.Errorf("got the solution %v", got.Solution)
			}
		})
	}
}

// sparsePuzzle returns a square with the given clues, by cell.
func sparsePuzzle(side int, clues map[int]int) engine.Puzzle {
	p := engine.Puzzle{Width: side, Height: side, Clues: make([]int, side*side)}
	for cell, clue := range clues {
		p.Clues[cell] = clue
	}
	return p
}

func TestCountLargestBoards(t *testing.T) {
	const side = engine.MaxSide
	for name, test := range map[string]struct {
		clues map[int]int
		want  solver.Verdict
	}{
		"all island":                    {map[int]int{0: side * side}, solver.Unique},
		"all island but a corner":       {map[int]int{0: 1, side * side / 2: side*side - 4}, solver.Unique},
		"too small to break every pool": {map[int]int{77: 1000}, solver.None},
	} {
		p := sparsePuzzle(side, test.clues)
		got, err := solver.Count(t.Context(), p)
		if err != nil || got.Verdict != test.want || got.Solution != nil && len(p.Check(got.Solution)) > 0 {
			t.Errorf("%s: got %q, %v; want %q", name, got.Verdict, err, test.want)
		}
	}
}

func TestCountRefusesMalformedPuzzles(t *testing.T) {
	for cause, p := range map[string]engine.Puzzle{
		"at least one row": {},
		"size limit":       sparsePuzzle(engine.MaxSide+1, nil),
		"not 1":            {Width: 2, Height: 2, Clues: []int{1}},
		"negative":         sparsePuzzle(2, map[int]int{0: -2}),
	} {
		if _, err := solver.Count(t.Context(), p); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got the error %v, want %q", err, cause)
		}
	}
}

// fusedContext runs out once it has been asked a given number of times.
type fusedContext struct {
	context.Context
	left int
}

func (c *fusedContext) Err() error {
	if c.left--; c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestCountGivesNoVerdictWhereverItIsStopped(t *testing.T) {
	p := sparsePuzzle(5, map[int]int{0: 4, 4: 4, 20: 4, 24: 4})
	for fuse := 0; ; fuse++ {
		ctx := &fusedContext{t.Context(), fuse}
		got, err := solver.Count(ctx, p)
		if ctx.left >= 0 {
			if err != nil || got.Verdict == "" || fuse < 100 {
				t.Errorf("after %d steps: got %q, %v", fuse, got.Verdict, err)
			}
			return
		}
		if !errors.Is(err, context.DeadlineExceeded) || got.Verdict != "" || got.Solution != nil {
			t.Fatalf("stopped after %d steps: got %+v, %v", fuse, got, err)
		}
	}
}

func TestCountIsRepeatableAndSafeToShare(t *testing.T) {
	p := sparsePuzzle(7, map[int]int{0: 7, 6: 7, 42: 7, 48: engine.AnySize})
	want, err := solver.Count(t.Context(), p)
	if err != nil || want.Verdict != solver.Multiple {
		t.Fatalf("got %q, %v", want.Verdict, err)
	}
	var counting sync.WaitGroup
	for range 8 {
		counting.Go(func() {
			if got, err := solver.Count(t.Context(), p); err != nil || !got.Solution.SameSea(want.Solution) {
				t.Errorf("got %v, %v; want %v", got.Solution, err, want.Solution)
			}
		})
	}
	counting.Wait()
}
