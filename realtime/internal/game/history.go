package game

import (
	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	// maxHistoryErrors bounds the memory that a history of huge errors may take.
	maxHistoryErrors = 2_000_000
	maxGhostPoints   = 200
)

// PastMove is a move with the state of the seat after it.
type PastMove struct {
	N        int          `json:"n"`
	At       Millis       `json:"at"` // since the start
	Cells    []int        `json:"cells"`
	Marks    engine.Marks `json:"marks"`
	Errors   []int        `json:"errors"`
	Marked   int          `json:"marked"`
	Mistakes int          `json:"mistakes"` // those charged before the next move included
}

// History returns each seat's moves.
func History(journal []Fact) (map[int][]PastMove, error) {
	history := map[int][]PastMove{}
	errors := 0
	_, err := Replay(journal, func(g *Game, f Fact) {
		s, moves := g.Seat(f.Seat), history[f.Seat]
		switch {
		case errors > maxHistoryErrors:
		case f.Kind == Moved:
			errors += len(s.Grid.Errors)
			history[f.Seat] = append(moves, PastMove{
				N: f.N, At: f.At - g.StartAt, Cells: f.Cells, Marks: f.Marks,
				Errors: append([]int{}, s.Grid.Errors...), Marked: s.Grid.Marked, Mistakes: s.Grid.Mistakes,
			})
		case f.Kind == Erred && len(moves) > 0:
			moves[len(moves)-1].Mistakes = s.Grid.Mistakes
		}
	})
	if err == nil && errors > maxHistoryErrors {
		return nil, fault.New(errTooLong.Code, "this game is too long to replay")
	}
	return history, err
}

// PlayedFor returns how long the seat played, given its moves. The wait until an
// absent player was timed out does not count.
func (s *Seat) PlayedFor(moves []PastMove) Millis {
	switch {
	case s.State == StateSolved || s.State == StateGaveUp:
		return s.Took
	case len(moves) > 0:
		return moves[len(moves)-1].At
	default:
		return 0
	}
}

// NewGhost records the solve of a seat in the game of that id.
func NewGhost(id string, s *Seat, moves []PastMove) *Ghost {
	ghost := &Ghost{Game: id, Seat: s.Number, Took: s.Took, Mistakes: s.Grid.Mistakes}
	stride := len(moves)/maxGhostPoints + 1
	for i, move := range moves {
		if (len(moves)-1-i)%stride == 0 { // the last move is always kept
			ghost.Progress = append(ghost.Progress, [2]int{int(move.At), move.Marked})
		}
	}
	return ghost
}
