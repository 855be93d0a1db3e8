package deduce

import "context"

// Hint returns the step to show a player. It changes the board.
func (b *Board) Hint(ctx context.Context) (Step, bool, error) {
	b.fillWalledIslands()
	return b.Next(ctx)
}

// fillWalledIslands marks the islands that sea already walls in at their right
// size, as a player sees those as finished with or without island marks.
func (b *Board) fillWalledIslands() {
	for _, clue := range b.clues {
		want := int(b.group(clue).want)
		if want <= 1 {
			continue
		}
		inside := b.flood(clue, want+1, func(at pos) bool { return b.is(at, open) || b.is(at, land) })
		if len(inside) != want {
			continue
		}
		for _, at := range inside {
			if b.is(at, open) {
				b.place(at, land, 0)
			}
		}
	}
}
