package count

import (
	"math"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// unlimited is the budget of a "?". Sums of distances cannot make it overflow.
const unlimited = math.MaxInt32 / 2

type island struct {
	size   int32     // engine.AnySize for "?"
	root   sat.Var   // the claim on the clue's cell
	claims []sat.Var // without some that are false for good
	due    bool      // whether it is in board.due
}

// schedule notes that an island's claims have changed.
func (b *board) schedule(id int32) {
	if is := &b.islands[id]; !is.due {
		is.due = true
		b.due = append(b.due, is)
	}
}

// nextDue takes the island that is cheapest to examine off the schedule.
func (b *board) nextDue() *island {
	best, last := 0, len(b.due)-1
	for i, is := range b.due {
		if len(is.claims) < len(b.due[best].claims) {
			best = i
		}
	}
	is := b.due[best]
	b.due[best], b.due = b.due[last], b.due[:last]
	is.due = false
	return is
}

// examineIsland denies the claims that an island cannot stretch to, and grants
// those that it cannot do without.
func (b *board) examineIsland(is *island) {
	if !b.Guessing() {
		is.claims = slices.DeleteFunc(is.claims, func(v sat.Var) bool { return b.Holds(v.Not()) })
	}
	budget := b.budget(is, b.Now())
	room := b.denyTooFar(is, is.root, budget)
	switch {
	case b.Failed():
	case room < is.size:
		b.Imply(is.root.Not(), sat.Reason{Rule: needsRoom})
	case budget > 0:
		b.walk.back.reset()
		search := neckSearch{board: b, spare: room - is.size}
		search.visit(is.root)
	}
}

// budget returns how many more cells an island could take at the given time,
// and leaves the claims that it had won in walk.won.
func (b *board) budget(is *island, before int32) int32 {
	won := b.walk.won[:0]
	for _, v := range is.claims {
		if b.Held(v.Is(), before) {
			won = append(won, v)
		}
	}
	b.walk.won = won
	if is.size == engine.AnySize {
		return unlimited
	}
	return is.size - int32(len(won))
}
