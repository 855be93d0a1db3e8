package count

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// weighArea applies what follows from the sum of the clues, which the search
// would otherwise find out one shape at a time.
func (b *board) weighArea() {
	area := b.width * b.height
	seaSize, blocksTouched := area, 0
	for _, is := range b.islands {
		if is.size == engine.AnySize {
			return
		}
		seaSize -= int(is.size)
		// A clue lies in at most four 2×2 blocks, and each further cell adds two.
		blocksTouched += 2*int(is.size) + 2
	}
	switch {
	case seaSize < 0 || blocksTouched < (b.width-1)*(b.height-1):
		b.Assert(nowhere.Is())
	case seaSize < area/3:
		b.scarceSea = &island{size: int32(seaSize), claims: slices.Clone(b.sea.open)}
		for _, c := range b.sea.open {
			for direction, step := range b.steps {
				b.claims[c].next[direction] = c + step
			}
		}
	}
}

// limitScarceSea treats a small sea as an island whose claims are the cells,
// and makes land of those that it cannot stretch to.
func (b *board) limitScarceSea() {
	if b.scarceSea != nil && b.sea.cells > 0 {
		budget := b.budget(b.scarceSea, b.Now())
		b.denyTooFar(b.scarceSea, b.walk.won[0], budget)
	}
}
