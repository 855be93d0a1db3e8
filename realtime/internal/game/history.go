package game

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
)

const (
	// maxHistoryErrors bounds the cells in error that a history lists, over all moves.
	maxHistoryErrors = 2_000_000
	maxGhostPoints   = 200
)

// PastMove is a move with the state of the seat after it.
type PastMove struct {
	N        int          `json:"n"`
	At       Millis       `json:"at"` // when it was made, since the start
	Cells    []int        `json:"cells"`
	Marks    engine.Marks `json:"marks"`
	Errors   []int        `json:"errors"`
	Marked   int          `json:"marked"`
	Sea      int          `json:"sea"`
	Mistakes int          `json:"mistakes"` // those charged before the next move included
	// Order counts the moves of all seats on a shared board, as they were applied.
	// A move that was made offline may be earlier by its time.
	Order int `json:"order,omitempty"`
}

// History is each seat's moves.
type History struct {
	Moves map[int][]PastMove
	// Shared is a shared board's moves as if one player had made them all.
	Shared []PastMove
	// HasErrors is false if errors were not asked for, or are too many to list.
	HasErrors bool
}

// ReadHistory goes through a whole journal, until ctx ends.
func ReadHistory(ctx context.Context, journal []Fact, withErrors bool) (History, error) {
	h := History{Moves: map[int][]PastMove{}, HasErrors: withErrors}
	g, listed := &Game{skipErrors: true}, 0
	err := g.replay(journal, func(f Fact) error {
		g.apply(f)
		switch s, moves := g.Seat(f.Seat), h.Moves[f.Seat]; {
		case f.Kind == Moved:
			if h.HasErrors {
				s.Grid.findErrors(g.Board.Puzzle)
				listed += len(s.Grid.Errors)
				h.HasErrors = listed <= maxHistoryErrors
			}
			at := s.madeAt - s.downIdle - g.breakTimeBefore(s.madeAt)
			if len(moves) > 0 {
				at = max(at, moves[len(moves)-1].At)
			}
			move := PastMove{
				N: f.N, At: at, Cells: append([]int{}, f.Cells...), Marks: f.Marks,
				Errors: s.Grid.Errors, Marked: s.Grid.Marked, Sea: s.Grid.Sea, Mistakes: s.Grid.Mistakes,
			}
			if g.Rules.Shared {
				move.Order = len(h.Shared) + 1
				h.Shared = append(h.Shared, move.after(h.Shared))
			}
			h.Moves[f.Seat] = append(moves, move)
		case f.Kind == Erred && len(moves) > 0:
			moves[len(moves)-1].Mistakes = s.Grid.Mistakes
		}
		return ctx.Err()
	})
	for _, moves := range h.Moves {
		for i := range moves {
			if !h.HasErrors || moves[i].Errors == nil {
				moves[i].Errors = []int{}
			}
		}
	}
	return h, err
}

// after renumbers a move to follow others, and makes it no earlier than they are.
func (m PastMove) after(earlier []PastMove) PastMove {
	if m.N = len(earlier) + 1; m.N > 1 {
		m.At = max(m.At, earlier[m.N-2].At)
	}
	return m
}

// PlayedFor returns how long the seat played, given its moves. The wait until an
// absent player was timed out, or until a last move arrived, does not count.
func (s *Seat) PlayedFor(moves []PastMove) Millis {
	var last Millis
	if len(moves) > 0 {
		last = moves[len(moves)-1].At
	}
	if s.State == StateGaveUp {
		return max(s.Took, last)
	}
	return last
}

// NewGhost records the solve of a seat in the game of that id. day is that of
// the daily whose board it was, if any.
func NewGhost(id, day string, s *Seat, moves []PastMove) *Ghost {
	ghost := &Ghost{Game: id, Day: day, Seat: s.Number, Took: s.Took, Mistakes: s.Grid.Mistakes}
	stride := len(moves)/maxGhostPoints + 1
	for i, move := range moves {
		if (len(moves)-1-i)%stride == 0 { // the last move is always kept
			ghost.Progress = append(ghost.Progress, [2]int{int(move.At), move.Marked})
			ghost.Sea = append(ghost.Sea, move.Sea)
		}
	}
	return ghost
}
