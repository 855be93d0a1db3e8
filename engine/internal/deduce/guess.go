package deduce

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Guess names a step that no technique gives.
const Guess = "guess"

// NextWithin is [Board.Next] with only the rules up to a difficulty, and none of the
// slow searches that may also end in an expert step.
func (b *Board) NextWithin(ctx context.Context, difficulty engine.Difficulty) (Step, bool, error) {
	return b.next(ctx, tier(slices.Index(engine.Difficulties(), difficulty)))
}

// Slow reports whether the step came from a search that [Board.NextWithin] never makes.
func (s Step) Slow() bool { return s.rule.tier > expert }

// MostEnclosed returns the first of the open cells that have the most decided
// neighbours, which is where a person would try a mark. The board must have an open cell.
func (b *Board) MostEnclosed() int {
	best, most := pos(0), -1
	for at := range pos(len(b.sites)) {
		if !b.is(at, open) {
			continue
		}
		decided := 0
		for _, near := range b.around(at) {
			if !b.is(near, open) {
				decided++
			}
		}
		if decided > most {
			best, most = at, decided
		}
	}
	return b.cell(best)
}
