package coach

import (
	"cmp"
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	maxStalls = 3
	minStall  = game.Millis(3000)
)

// Review says where a solve went wrong and where it was slow.
type Review struct {
	FirstWrong *WrongMark `json:"firstWrong,omitempty"`
	Stalls     []Stall    `json:"stalls"` // the longest first
}

// WrongMark is a mark that contradicts the solution.
type WrongMark struct {
	N    int         `json:"n"`
	At   game.Millis `json:"at"`
	Cell int         `json:"cell"`
	Mark engine.Mark `json:"mark"`
	Advice
}

// Stall is a pause that began at At and ended with move N. For the pause before
// giving up, N is one more than the last move.
type Stall struct {
	N      int         `json:"n"`
	At     game.Millis `json:"at"`
	Millis game.Millis `json:"millis"`
	Advice
}

// Advice is what a hint would have said of the player's board before a move,
// except that it reveals no cell.
type Advice struct {
	// Step is the easiest deduction, or points out the first of Wrong.
	Step  *solver.Step `json:"step,omitempty"`
	Wrong []int        `json:"wrong,omitempty"` // the cells that held a wrong mark
}

// NewReview goes over the moves of a seat whose game is over, and which began with
// sea in the cells of headStart. The caller runs it on the work queue.
func NewReview(ctx context.Context, board game.Board, s *game.Seat, headStart []int, moves []game.PastMove) Review {
	adviceBefore := func(n int) Advice { return advise(ctx, board, marksAfter(board, headStart, moves[:n-1])) }
	review := Review{FirstWrong: firstWrong(board, moves), Stalls: longestStalls(s, moves, maxStalls)}
	if wrong := review.FirstWrong; wrong != nil {
		wrong.Advice = adviceBefore(wrong.N)
	}
	for i, stall := range review.Stalls {
		review.Stalls[i].Advice = adviceBefore(stall.N)
	}
	return review
}

// advise deduces nothing from a board with a wrong mark, since nothing sound follows from one.
func advise(ctx context.Context, board game.Board, marks engine.Marks) Advice {
	if wrong := wrongCells(board, marks); len(wrong) > 0 {
		step := tell(wrongMark, board, wrong[0])
		return Advice{Step: &step, Wrong: wrong}
	}
	return Advice{Step: deduce(ctx, board, marks)}
}

func firstWrong(board game.Board, moves []game.PastMove) *WrongMark {
	for i, move := range moves {
		for j, cell := range move.Cells {
			if isWrong(board, cell, move.Marks[j]) && !clickedThrough(moves[i:], cell) {
				return &WrongMark{N: move.N, At: move.At, Cell: cell, Mark: move.Marks[j]}
			}
		}
	}
	return nil
}

// clickedThrough reports whether the mark that moves[0] put in cell was only a
// step of the click cycle.
func clickedThrough(moves []game.PastMove, cell int) bool {
	return len(moves) > 1 && moves[1].At-moves[0].At < game.MistakeDelay && slices.Contains(moves[1].Cells, cell)
}

func longestStalls(s *game.Seat, moves []game.PastMove, most int) []Stall {
	stalls := []Stall{}
	var last game.Millis
	for i := range len(moves) + 1 {
		at := s.PlayedFor(moves)
		if i < len(moves) {
			at = moves[i].At
		}
		if at-last >= minStall {
			stalls = append(stalls, Stall{N: i + 1, At: last, Millis: at - last})
		}
		last = at
	}
	slices.SortStableFunc(stalls, func(a, b Stall) int { return cmp.Compare(b.Millis, a.Millis) })
	return stalls[:min(len(stalls), most)]
}

func marksAfter(board game.Board, headStart []int, moves []game.PastMove) engine.Marks {
	marks := make(engine.Marks, len(board.Solution))
	for _, cell := range headStart {
		marks[cell] = engine.Sea
	}
	for _, move := range moves {
		for i, cell := range move.Cells {
			marks[cell] = move.Marks[i]
		}
	}
	return marks
}
