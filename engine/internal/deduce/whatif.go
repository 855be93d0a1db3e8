package deduce

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// The hard deduction, which assumes a mark in one cell and follows it for a few
// local deductions to a broken rule. What it finds, and which finding is shown
// first, decide which puzzles are hard, so neither may change.

const (
	// maxChain is the most local deductions that may lie between an assumption
	// and the rule that it breaks.
	maxChain = 4
	// searchedChain is how many are tried while explaining, as most of those that
	// an assumption sets off turn out to have no part in its failure.
	searchedChain = 6 * maxChain
)

var whatIfTechniques = map[engine.Flaw]string{
	engine.Pool:           WhatIfPool,
	engine.SeaSplit:       WhatIfSplit,
	engine.SeaTooSmall:    WhatIfSmallSea,
	engine.IslandTooSmall: WhatIfIsland,
	engine.IslandTooLarge: WhatIfIsland,
	engine.JoinedClues:    WhatIfJoin,
	engine.IslandNoClue:   WhatIfStray,
}

func whatIf(b *Board, at pos) bool {
	limit := maxChain
	if b.explaining {
		limit = searchedChain
	}
	for _, assumed := range [2]kind{land, sea} {
		if b.mayProve(at, assumed.opposite()) && b.follow(at, assumed, limit) && (!b.explaining || b.shorten(at, assumed) <= maxChain) {
			return b.conclude(assumed.opposite(), func() []pos { return b.explainWhatIf(at, assumed) }, at)
		}
	}
	return false
}

// startTrial returns a copy of the board on which to try an assumption. It is
// good until the next trial.
func (b *Board) startTrial() *Board {
	if b.trial == nil {
		b.trial = new(Board)
	}
	t := b.trial
	t.copyFrom(b)
	t.explaining, t.tracing, t.wanted, t.work = false, false, nil, b.work
	b.work.spend(len(b.sites) / 2)
	return t
}

// follow assumes a mark on a trial board, records in b.chain up to limit local
// deductions that come of it, nearest first, and reports whether they break a rule.
func (b *Board) follow(at pos, assumed kind, limit int) bool {
	t := b.startTrial()
	t.place(at, assumed, 0)
	b.chain = b.chain[:0]
	t.propagate(func(l link) bool {
		b.chain = append(b.chain, l)
		return len(b.chain) < limit
	})
	return t.fails(b, at)
}

// shorten drops from b.chain the links that the failure does not need, and
// returns how many are left.
func (b *Board) shorten(at pos, assumed kind) int {
	for i := len(b.chain) - 1; i >= 0; i-- {
		t := b.startTrial()
		t.place(at, assumed, 0)
		for j, l := range b.chain {
			if j != i && !t.flaw.exists() && t.retry(l) {
				t.apply()
			}
		}
		if t.fails(b, at) {
			b.chain = slices.Delete(b.chain, i, i+1)
		}
	}
	return len(b.chain)
}

// explainWhatIf explains the failure of b.chain, and returns its reason.
func (b *Board) explainWhatIf(at pos, assumed kind) []pos {
	t := b.startTrial()
	t.place(at, assumed, 0)
	t.explaining = true
	var refuted Refutation
	var seen []pos // what a player must take in, with only the nearest of a vast sea
	for _, l := range b.chain {
		if !t.flaw.exists() && t.retry(l) {
			refuted.Chain = append(refuted.Chain, t.step(l))
			seen = append(seen, t.found.cells...)
			t.apply()
		}
	}
	t.fails(b, at)
	refuted.Broken = t.violation()
	b.found.technique, b.found.refuted = whatIfTechniques[refuted.Broken.Flaw], refuted
	if t.flaw.of == seaFlaw {
		part := t.seaPart(t.flaw.at, 0)
		b.found.effort = len(t.distinct(append(seen, part[:min(len(part), glance)]...)))
	}
	return b.places(refuted)
}

// fails reports whether b, which is before with an assumption at a cell, breaks
// a rule, has an island without room, or has sea that cannot be joined up.
func (b *Board) fails(before *Board, at pos) bool {
	if b.flaw.exists() {
		return true
	}
	for _, clue := range b.clues {
		if g := b.group(clue); g.need() > 0 && b.distance(clue, at) <= g.want+maxChain && b.cramped(clue) {
			b.fail(landFlaw, clue)
			return true
		}
	}
	// One cell of land that splits the sea is a bottleneck, which is found sooner.
	if newLand := before.openCount - b.openCount - (b.seaCount - before.seaCount); newLand > 1 {
		b.checkSea()
	}
	return b.flaw.exists()
}
