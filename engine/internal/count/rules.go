package count

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// The rules whose reasons are spelt out on demand.
const (
	noPool     = sat.FirstTheoryRule + iota // the rest of the 2×2 block at A is sea
	lastOption                              // the cell A must be sea or claimed
	tooFar                                  // the island cannot stretch from A to the claim
	needsRoom                               // without the claim the island is too small
	joinsStray                              // without the claim the island cannot reach its claim A
	seaPasses                               // the cell is the gate of a loop with sea on both sides
	seaShutOut                              // the cell is in a closed loop with sea outside
)

// FirstGuess starts the search with the islands that have the fewest choices.
// Denying claims refutes soonest, but leaves pools all over an open board, so an
// island that may fill one grows instead.
func (b *board) FirstGuess(v sat.Var) (l sat.Lit, urgency float64) {
	if v < b.cells {
		return v.Not(), 0
	}
	is := b.islandOf(v)
	urgency = 1 / float64(len(is.claims))
	if is.size == engine.AnySize || int(is.size) > b.width*b.height/4 {
		return v.Is(), urgency
	}
	return v.Not(), urgency
}

// React applies the rules that look only at a cell and its neighbours.
func (b *board) React(l sat.Lit) {
	switch v := l.Var(); {
	case v >= b.cells && l.Negative():
		b.claimLost(v)
	case v >= b.cells:
		b.claimWon(v)
	case !b.inside[v]:
	case l.Negative():
		b.addLand(v)
		b.becameLand(v)
	default:
		b.addSea()
		b.becameSea(v)
	}
}

// Deepen applies a rule that walks over an island or the sea.
func (b *board) Deepen() bool {
	switch {
	case len(b.due) > 0:
		b.examineIsland(b.nextDue())
	case b.sea.due:
		b.sea.due = false
		b.keepGatesOpen()
		b.limitScarceSea()
	default:
		return false
	}
	return true
}

// Retract takes cells out of the sea and the land, and drops the work that was due.
func (b *board) Retract(lits []sat.Lit) {
	for _, l := range slices.Backward(lits) {
		switch c := l.Var(); {
		case c >= b.cells:
		case l.Negative():
			b.removeLand(c)
		default:
			b.sea.cells--
		}
	}
	for _, is := range b.due {
		is.due = false
	}
	b.due, b.sea.due = b.due[:0], false
}

// Explain spells out a reason.
func (b *board) Explain(causes []sat.Lit, l sat.Lit, why sat.Reason, before int32) []sat.Lit {
	switch v, subject := l.Var(), sat.Var(why.A); why.Rule {
	case noPool:
		return b.explainNoPool(causes, v, subject)
	case lastOption:
		return b.explainLastOption(causes, v, subject)
	case tooFar:
		return b.explainTooFar(causes, v, subject, before)
	case needsRoom:
		return b.appendWalls(causes, b.islandOf(v).root, v, before)
	case joinsStray:
		return b.explainJoinsStray(causes, v, subject, before)
	default: // seaPasses, seaShutOut
		return b.explainLoop(causes, why, before)
	}
}
