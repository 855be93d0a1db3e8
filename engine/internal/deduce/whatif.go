package deduce

import "slices"

// The deductions that assume a mark in one cell and follow it to a broken rule.

const (
	// MaxChain is the most local deductions that may lie between an assumption
	// and the rule that it breaks.
	MaxChain = 4
	// searchedChain is how many are tried while explaining, as most of those that
	// an assumption sets off turn out to have no part in its failure.
	searchedChain = 6 * MaxChain
)

func whatIfPool(b *Board, at pos) bool   { return b.refutes(at, whatIfPoolName) }
func whatIfSplit(b *Board, at pos) bool  { return b.refutes(at, whatIfSplitName) }
func whatIfIsland(b *Board, at pos) bool { return b.refutes(at, whatIfIslandName) }

// link is one deduction in a chain.
type link struct {
	rule *Rule
	at   pos
}

// retry reports whether the rule of a link finds anything at its cell.
func (b *Board) retry(l link) bool {
	if !b.suits(l.rule.on, l.at) {
		return false
	}
	if l.rule.prepare != nil {
		l.rule.prepare(b)
	}
	b.probed = probe{}
	return l.rule.find(b, l.at)
}

// probe is the outcome of assuming each mark in a cell. The three rules share it.
type probe struct {
	at        pos
	technique string // empty if neither mark fails
	truth     kind
	reason    []pos
}

func (b *Board) refutes(at pos, technique string) bool {
	if b.probed.at != at {
		b.probed = b.probe(at)
	}
	return b.probed.technique == technique && b.conclude(b.probed.truth, func() []pos { return b.probed.reason }, at)
}

func (b *Board) probe(at pos) probe {
	if b.trial == nil {
		b.trial = new(Board)
	}
	for _, assumed := range [2]kind{land, sea} {
		if !b.mayProve(at, assumed.opposite()) || !b.follow(at, assumed) {
			continue
		}
		var reason []pos
		if b.explaining {
			if reason = b.shorten(at, assumed); len(b.chain) > MaxChain {
				continue
			}
		}
		return probe{at, b.trial.flaw.technique, assumed.opposite(), reason}
	}
	return probe{at: at}
}

// follow assumes a mark on b.trial, records in b.chain the local deductions that
// come of it, nearest first, and reports whether they break a rule.
func (b *Board) follow(at pos, assumed kind) bool {
	limit := MaxChain
	if b.explaining {
		limit = searchedChain
	}
	t := b.trial
	t.copyFrom(b)
	t.place(at, assumed, 0)
	b.chain = b.chain[:0]
	t.propagate(func(l link) bool {
		b.chain = append(b.chain, l)
		return len(b.chain) < limit
	})
	return t.fails(b, at)
}

// shorten drops from b.chain the links that the failure does not need, and
// returns the cells that the rest decide, followed by those of the broken rule.
func (b *Board) shorten(at pos, assumed kind) []pos {
	for i := len(b.chain) - 1; i >= 0; i-- {
		without := slices.Delete(slices.Clone(b.chain), i, i+1)
		if _, failed := b.replay(at, assumed, without); failed {
			b.chain = without
		}
	}
	reason, _ := b.replay(at, assumed, b.chain)
	t := b.trial
	switch t.flaw.technique {
	case whatIfPoolName:
		square := t.square(t.flaw.at)
		return append(reason, square[:]...)
	case whatIfSplitName:
		return append(reason, t.seaNear(t.flaw.at, 0)...)
	default:
		return append(reason, t.members(t.flaw.at)...)
	}
}

func (b *Board) replay(at pos, assumed kind, chain []link) (forced []pos, failed bool) {
	t := b.trial
	t.copyFrom(b)
	t.place(at, assumed, 0)
	for _, l := range chain {
		if !t.flaw.exists() && t.retry(l) {
			forced = append(forced, t.found.cells...)
			t.apply()
		}
	}
	return forced, t.fails(b, at)
}

// fails reports whether b, which is before with an assumption at a cell, breaks
// a rule, has an island without room, or has sea that cannot be joined up.
func (b *Board) fails(before *Board, at pos) bool {
	if b.flaw.exists() {
		return true
	}
	for _, clue := range b.clues {
		if g := b.group(clue); g.need() > 0 && b.distance(clue, at) <= g.want+MaxChain && b.cramped(clue) {
			b.fail(whatIfIslandName, clue)
			return true
		}
	}
	// One cell of land that splits the sea is a bottleneck, which is found sooner.
	if newLand := before.openCount - b.openCount - (b.seaCount - before.seaCount); newLand > 1 {
		b.checkSea()
	}
	return b.flaw.exists()
}

// checkSea records a flaw in the smaller part of a sea that land has split.
func (b *Board) checkSea() {
	start := b.lastSea
	if start == 0 {
		return
	}
	var joined int32
	for _, at := range b.flood(start, unlimited, b.mayBeSea) {
		if b.is(at, sea) {
			joined++
		}
	}
	if joined == b.seaCount {
		return
	}
	if 2*joined > b.seaCount {
		for start = 0; !b.is(start, sea) || b.walk.seen(start); {
			start++
		}
	}
	b.fail(whatIfSplitName, start)
}
