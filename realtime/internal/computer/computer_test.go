package computer

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/internal/stats"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func generate(t *testing.T, size int, grade engine.Difficulty, seed int) game.Board {
	board, err := generator.Generate(t.Context(), generator.Options{Size: size, Difficulty: grade, Seed: uint64(seed)})
	if err != nil {
		t.Fatal(err)
	}
	return game.Board{Puzzle: board.Puzzle, Solution: board.Solution, Par: board.Par}
}

// script runs on a fake clock, so that a slow machine never cuts the deductions short.
func script(t *testing.T, board game.Board, level, seed int) (s game.Script) {
	synctest.Test(t, func(t *testing.T) {
		var err error
		if s, err = Script(t.Context(), board, level, uint64(seed)); err != nil {
			t.Fatal(err)
		}
	})
	return s
}

// checkSolves returns how many wrong marks a script makes on its way to the solution.
func checkSolves(t *testing.T, board game.Board, s game.Script) (slips int) {
	t.Helper()
	marks := make(engine.Marks, len(board.Solution))
	for i, move := range s {
		if marks.SameSea(board.Solution) || board.Puzzle.Clues[move.Cell] != 0 || marks[move.Cell] == move.Mark || i > 0 && move.At <= s[i-1].At {
			t.Fatalf("move %d, %+v, is after the win, on a clue, idle or out of order", i, move)
		}
		if marks[move.Cell] = move.Mark; move.Mark != board.RightMark(move.Cell) {
			slips++
		}
	}
	if !marks.SameSea(board.Solution) {
		t.Fatalf("ends in %v, not %v", marks, board.Solution)
	}
	return slips
}

func took(s game.Script) time.Duration { return time.Duration(s[len(s)-1].At) * time.Millisecond }

func TestLevelThreePlaysAtParAndTheOthersAroundIt(t *testing.T) {
	var ofPar [game.MaxLevel][]float64
	var slips [game.MaxLevel]int
	for seed := range 21 {
		board := generate(t, 8, engine.Difficulties()[seed%3], seed)
		for i := range game.MaxLevel {
			s := script(t, board, i+1, seed)
			slips[i] += checkSolves(t, board, s)
			ofPar[i] = append(ofPar[i], took(s).Seconds()/float64(board.Par))
		}
	}
	for i, want := range []float64{3.2, 1.8, 1, 0.56, 0.31} {
		median := stats.Quantile(ofPar[i], 0.5)
		if median < want*0.85 || median > want*1.15 || LevelFor(median) != i+1 {
			t.Errorf("level %d takes %.2f of par at the median, want about %.2f", i+1, median, want)
		}
	}
	if slips[0] < 21 || slips[2] >= slips[0] || slips[game.MaxLevel-1] != 0 {
		t.Errorf("slips by level: %v", slips)
	}
}

func TestTheSeedDecidesTheScript(t *testing.T) {
	board := generate(t, 8, engine.Hard, 1)
	path := func(s game.Script) (cells []int) {
		for _, move := range s {
			cells = append(cells, move.Cell)
		}
		return cells
	}
	if !slices.Equal(script(t, board, 2, 7), script(t, board, 2, 7)) {
		t.Error("one seed gave two scripts")
	}
	if slices.Equal(path(script(t, board, 5, 7)), path(script(t, board, 5, 8))) {
		t.Error("two seeds took the same path")
	}
}

func TestWorksNearItsLastMove(t *testing.T) {
	board := generate(t, 12, engine.Easy, 1)
	synctest.Test(t, func(t *testing.T) {
		steps, _ := findSteps(t.Context(), board)
		todo, random := newAgenda(board.Puzzle, steps), rand.New(rand.NewPCG(1, 1))
		var bySolver, byComputer, at int
		for i := 1; !todo.empty(); i++ {
			next := steps[todo.take(at, random)].cells[0]
			byComputer, at = byComputer+distance(board.Puzzle, at, next), next
			bySolver += distance(board.Puzzle, steps[i-1].cells[0], steps[i%len(steps)].cells[0])
		}
		if byComputer > bySolver*9/10 {
			t.Errorf("travels %d cells, and the solver %d", byComputer, bySolver)
		}
	})
}

func TestPausesLongerBeforeHardSteps(t *testing.T) {
	longestPause := func(grade engine.Difficulty) (sum game.Millis) {
		for seed := range 5 {
			var longest, last game.Millis
			for _, move := range script(t, generate(t, 8, grade, seed), 4, seed) {
				longest, last = max(longest, move.At-last), move.At
			}
			sum += longest
		}
		return sum
	}
	if easy, hard := longestPause(engine.Easy), longestPause(engine.Hard); hard < 2*easy {
		t.Errorf("the longest pauses add up to %d ms on easy boards and %d ms on hard ones", easy, hard)
	}
}

func TestSolvesWhereNoDeductionApplies(t *testing.T) {
	// Sound deductions cannot choose between this puzzle's solutions.
	puzzle, solution := drawn.Board(`
		# # #
		# 2 .
		# # #`)
	board := game.Board{Puzzle: puzzle, Solution: solution}
	for seed := range 30 {
		checkSolves(t, board, script(t, board, 1, seed))
	}
}

func TestSolvesWhenTheDeductionsRunOutOfTime(t *testing.T) {
	board := generate(t, 10, engine.Hard, 1)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	steps, err := findSteps(ended, board)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v from a cancelled search", err)
	}
	checkSolves(t, board, play(board, steps, skills[0], rand.New(rand.NewPCG(1, 1))))
}

func TestRefusesUnknownLevels(t *testing.T) {
	for _, level := range []int{0, game.MaxLevel + 1} {
		if _, err := Script(t.Context(), game.Board{}, level, 1); !fault.Is(err, fault.BadRequest) {
			t.Errorf("level %d: %v", level, err)
		}
	}
}
