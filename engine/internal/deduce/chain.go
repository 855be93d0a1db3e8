package deduce

import "slices"

// The deductions that assume a mark in one cell and follow it further than a
// hard step may, or by more techniques.

const (
	// dozen is the most links or shapes in an expert step.
	dozen = 12
	// searchedLongChain is how many links are tried in search of a dozen that fail.
	searchedLongChain = 5 * dozen
	// linkEffort is how many shapes a link counts for, since it has a reason of
	// its own. The assumption counts as a link.
	linkEffort = 2
)

func longChain(b *Board, at pos) bool {
	return b.refuteMark(at, pursuit{searched: searchedLongChain, kept: dozen})
}

func deepChain(b *Board, at pos) bool { return b.refuteByChain(at, nil) }

func nestedChain(b *Board, at pos) bool {
	return b.refuteByChain(at, nestedRules[:len(nestedRules)-1])
}

// doubleChain is nestedChain with the one link that is too slow to try before.
func doubleChain(b *Board, at pos) bool {
	return b.refuteByChain(at, nestedRules)
}

// refuteByChain follows an assumption as far as it goes, and names the step after
// what is left of the chain once it is shortened.
func (b *Board) refuteByChain(at pos, harder []*rule) bool {
	if !b.refuteMark(at, pursuit{searched: unlimited, kept: unlimited, harder: harder}) {
		return false
	}
	switch chain := b.found.refuted.Chain; {
	case slices.ContainsFunc(chain, func(step Step) bool { return step.rule.tier >= hard }):
		b.found.technique = NestedChain
	case len(chain) > dozen:
		b.found.technique = DeepChain
	default:
		b.found.technique = LongChain
	}
	return true
}

// refuteMark concludes that a cell has one mark because the other one fails.
func (b *Board) refuteMark(at pos, how pursuit) bool {
	if b.toBeat > 0 {
		how.kept = min(how.kept, (b.toBeat-1)/linkEffort-1)
	}
	for _, assumed := range [2]kind{land, sea} {
		if how.kept < 0 || !b.mayProve(at, assumed.opposite()) || b.harmless[at]&(1<<assumed) != 0 {
			continue
		}
		p := premise{kind: assumed, cells: []pos{at}}
		switch b.pursue(p, how) {
		case settled:
			b.noteHarmless(b.trial.trace)
		case lost:
			if !b.explaining {
				return b.conclude(assumed.opposite(), nil, at)
			}
			if refuted, ok := b.refutation(p, how); ok {
				return b.conclude(assumed.opposite(), func() []pos {
					b.found.refuted, b.found.effort = refuted, linkEffort+refuted.effort()
					return b.places(refuted)
				}, at)
			}
		}
	}
	return false
}

// noteHarmless records the marks that followed from an assumption which broke no
// rule. Assuming one of them would lead to no more than that did.
func (b *Board) noteHarmless(trace []move) {
	for _, m := range trace {
		for _, at := range m.cells {
			b.harmless[at] |= 1 << m.kind
		}
	}
}

func forgetHarmless(b *Board) { clear(b.harmless) }

// effort adds up the links and shapes that there are to follow, at every depth.
func (r Refutation) effort() (n int) {
	for _, step := range r.Chain {
		n += linkEffort + step.Refutation.effort() + len(step.Shapes)
	}
	return n
}
