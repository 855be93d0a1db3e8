package deduce

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// lookAhead is the most island steps that a hint looks past.
const lookAhead = 64

// Hint returns the step to show a player. It changes the board.
//
// That is the easiest step, unless the player leaves finished islands unmarked.
// Such a player has many island cells in mind but not on the board, and would
// learn nothing from being told of each in turn.
func (b *Board) Hint(ctx context.Context) (Step, bool, error) {
	before := b.openCount
	b.fillWalledIslands()
	step, ok, err := b.Next(ctx)
	if ok && b.openCount < before && !endsLookAhead(step) {
		step, err = b.towardsSea(ctx, step)
	}
	if !ok || err != nil {
		return Step{}, false, err
	}
	if step.Technique == IslandExit {
		step.Cells = b.corridor(step.at)
	}
	return step, true, nil
}

func endsLookAhead(step Step) bool {
	return step.Mark == engine.Sea || step.rule.tier >= hard
}

// towardsSea solves on from the easiest step until it decides some sea or needs
// an assumption, and returns the first of the steps that were needed for that.
func (b *Board) towardsSea(ctx context.Context, easiest Step) (Step, error) {
	var ahead Board
	ahead.copyFrom(b)
	chain := []link{easiest.link}
	for step := easiest; !endsLookAhead(step); {
		ahead.Apply(step)
		next, ok, err := ahead.next(ctx, hard)
		if !ok || len(chain) == lookAhead {
			return easiest, err
		}
		step, chain = next, append(chain, next.link)
	}
	for i := len(chain) - 2; i >= 0 && ctx.Err() == nil; i-- {
		without := slices.Delete(slices.Clone(chain), i, i+1)
		if ahead.copyFrom(b); ahead.retryAll(without) {
			chain = without
		}
	}
	if !b.retry(chain[0]) {
		return easiest, ctx.Err()
	}
	return b.step(chain[0]), ctx.Err()
}

// retryAll applies a chain and reports whether each of its links held.
func (b *Board) retryAll(chain []link) bool {
	for _, l := range chain {
		if !b.retry(l) {
			return false
		}
		b.apply()
	}
	return true
}

// corridor grows the land at a cell for as long as it has one way out and meets
// no other land, and returns the cells that it gained.
func (b *Board) corridor(at pos) (cells []int) {
	for size := b.group(at).size; b.group(at).size == size && islandExit(b, at); size++ {
		cells = append(cells, b.cell(b.found.cells[0]))
		b.apply()
	}
	slices.Sort(cells)
	return cells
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
