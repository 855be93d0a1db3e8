package coach

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

func TestAReviewSkipsClickingThroughAndFindsTheLongestStalls(t *testing.T) {
	board := boardOf(`
		2 . # 2
		# # # .
		# 1 # #`)
	var moves []game.PastMove
	add := func(at game.Millis, mark engine.Mark, cell int) {
		moves = append(moves, game.PastMove{N: len(moves) + 1, At: at, Cells: []int{cell}, Marks: engine.Marks{mark}})
	}
	add(4000, engine.Sea, 1)
	add(4200, engine.Island, 1)
	add(24_200, engine.Sea, 7)
	add(29_200, engine.Sea, 5)
	review := NewReview(t.Context(), board, &game.Seat{State: game.StateGaveUp, Took: 39_200}, nil, moves)

	if wrong := review.FirstWrong; wrong == nil || wrong.N != 3 || wrong.Cell != 7 || wrong.Step == nil {
		t.Errorf("the first wrong mark is %+v", wrong)
	}
	var ended []int
	for _, stall := range review.Stalls {
		ended = append(ended, stall.N)
		if stall.Step == nil || isWrong(board, stall.Step.Cells[0], stall.Step.Mark) {
			t.Errorf("the stall before move %d has the deduction %+v", stall.N, stall.Step)
		}
	}
	if !slices.Equal(ended, []int{3, 5, 4}) {
		t.Errorf("the stalls ended with the moves %v", ended)
	}
}

// played is a game in which no move is quick enough to be a click through.
type played struct {
	board     game.Board
	headStart []int
	moves     []game.PastMove
	before    []engine.Marks // the board before each move, and then at the end
	pauses    []game.Millis  // before each move, and then before giving up
	took      game.Millis
}

func playAtRandom(board game.Board, random *rand.Rand) played {
	p := played{board: board}
	marks := make(engine.Marks, len(board.Solution))
	handicap := random.IntN(2) == 0
	for cell, mark := range board.Solution {
		if handicap && mark == engine.Sea && random.IntN(3) == 0 {
			p.headStart, marks[cell] = append(p.headStart, cell), engine.Sea
		}
	}
	pause := func() {
		millis := game.MistakeDelay + game.Millis(random.IntN(2000))
		p.before, p.pauses, p.took = append(p.before, slices.Clone(marks)), append(p.pauses, millis), p.took+millis
	}
	for range 12 {
		cell := random.IntN(len(marks))
		if board.Puzzle.Clues[cell] != 0 {
			continue
		}
		pause()
		marks[cell] = board.RightMark(cell)
		if random.IntN(5) == 0 {
			marks[cell] = engine.Mark(random.IntN(3))
		}
		p.moves = append(p.moves, game.PastMove{N: len(p.moves) + 1, At: p.took, Cells: []int{cell}, Marks: engine.Marks{marks[cell]}})
	}
	pause()
	return p
}

func (p played) wrongIn(marks engine.Marks) (cells []int) {
	for cell, mark := range marks {
		if mark != engine.Empty && (mark == engine.Sea) != (p.board.Solution[cell] == engine.Sea) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// checkAdvice leaves the truth of the solver's own steps to engine/internal/audit.
func (p played) checkAdvice(t *testing.T, got Advice, n int) {
	t.Helper()
	marks := p.before[n-1]
	want := Advice{Wrong: p.wrongIn(marks)}
	if len(want.Wrong) > 0 {
		cell := want.Wrong[:1]
		want.Step = &solver.Step{Technique: "wrong-mark", Mark: engine.Sea + engine.Island - marks[cell[0]], Cells: cell, Reason: cell}
	} else {
		step, found, err := solver.Next(t.Context(), p.board.Puzzle, marks)
		if err != nil || !found {
			t.Fatalf("nothing follows from %v (%v)", marks, err)
		}
		want.Step = &step
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("before move %d, on %v: got %+v and %v, want %+v and %v", n, marks, got.Step, got.Wrong, want.Step, want.Wrong)
	}
	if hint, err := (Coach{work.New(2)}).Hint(t.Context(), p.board, marks); err != nil || !reflect.DeepEqual(&hint, want.Step) {
		t.Errorf("on %v the hint is %+v (%v), want %+v", marks, hint, err, want.Step)
	}
}

func TestAllThatAReviewSaysIsTrueOfThePlayersBoard(t *testing.T) {
	made, err := generator.Generate(t.Context(), generator.Options{Size: 6, Difficulty: engine.Medium, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		p := playAtRandom(game.Board{Puzzle: made.Puzzle, Solution: made.Solution}, random)
		review := NewReview(t.Context(), p.board, &game.Seat{State: game.StateGaveUp, Took: p.took}, p.headStart, p.moves)

		n := slices.IndexFunc(p.before, func(marks engine.Marks) bool { return len(p.wrongIn(marks)) > 0 })
		if got := review.FirstWrong; (got != nil) != (n > 0) {
			t.Fatalf("the first wrong mark is %+v, but the first wrong board follows move %d", got, n)
		}
		if got := review.FirstWrong; got != nil {
			if got.N != n || got.Cell != p.wrongIn(p.before[n])[0] || got.Mark != p.before[n][got.Cell] {
				t.Errorf("the first wrong mark is %+v, but move %d made %v", got, n, p.before[n])
			}
			p.checkAdvice(t, got.Advice, n)
		}

		longest := slices.Sorted(slices.Values(p.pauses))
		longest = slices.DeleteFunc(longest, func(millis game.Millis) bool { return millis < minStall })
		slices.Reverse(longest)
		if len(review.Stalls) != min(len(longest), maxStalls) {
			t.Fatalf("the stalls are %+v, but the pauses were %v", review.Stalls, p.pauses)
		}
		for i, stall := range review.Stalls {
			if stall.Millis != longest[i] || stall.Millis != p.pauses[stall.N-1] {
				t.Errorf("stall %d is %+v, but the pauses were %v", i+1, stall, p.pauses)
			}
			p.checkAdvice(t, stall.Advice, stall.N)
		}
	}
}
