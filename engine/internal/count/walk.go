package count

import (
	"math"

	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// visits records a number for each variable that one walk has reached.
type visits struct {
	walk    int32
	entries []visit
}

type visit struct{ walk, number int32 }

// reset begins a new walk.
func (s *visits) reset() {
	if s.walk == math.MaxInt32 {
		clear(s.entries)
		s.walk = 0
	}
	s.walk++
}

func (s *visits) has(v sat.Var) bool     { return s.entries[v].walk == s.walk }
func (s *visits) get(v sat.Var) int32    { return s.entries[v].number }
func (s *visits) set(v sat.Var, n int32) { s.entries[v] = visit{s.walk, n} }

// walk is the scratch space of the rules that walk over the board.
type walk struct {
	out, back    visits    // two, for the rules that walk both ways
	queue, later []sat.Var // the cells at the present cost, and at the next
	won          []sat.Var // see board.budget
}

func (w *walk) init(variables int) {
	entries := make([]visit, 2*variables)
	w.out.entries, w.back.entries = entries[:variables], entries[variables:]
}
