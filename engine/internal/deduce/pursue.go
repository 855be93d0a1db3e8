package deduce

import (
	"slices"
	"sort"
)

// Following an assumption on a trial board, and cutting what followed down to
// the links that its failure needs.

// premise is an assumption: a mark in some cells, or the shape of an island.
type premise struct {
	kind  kind
	cells []pos
	clue  pos // if not 0, the cells finish this clue's island, and sea surrounds it
}

// pursuit says how far to follow a premise.
type pursuit struct {
	searched int     // about how many links to try
	kept     int     // the most links that the refutation may have
	harder   []*rule // may be links where the easy and medium rules are stuck
}

// move is a link with what it decided.
type move struct {
	link
	kind  kind
	cells []pos
}

type outcome uint8

const (
	settled outcome = iota // nothing more follows, and no rule is broken
	lost
	abandoned
)

// assume returns a trial board with a premise and then some moves marked.
func (b *Board) assume(p premise, moves []move) *Board {
	t := b.startTrial()
	t.placeAll(p.kind, p.cells)
	if p.clue != 0 {
		t.placeAll(sea, t.exits(p.clue))
	}
	for _, m := range moves {
		t.placeAll(m.kind, m.cells)
	}
	return t
}

func (b *Board) placeAll(k kind, cells []pos) {
	for _, at := range cells {
		if b.is(at, open) {
			b.place(at, k, 0)
		}
	}
}

// pursue follows a premise, and leaves what it did in b.trial.trace.
func (b *Board) pursue(p premise, how pursuit) outcome {
	t := b.assume(p, nil)
	t.tracing, t.trace, t.traced = true, t.trace[:0], t.traced[:0]
	if how.searched > 0 {
		t.settle()
	}
	for !t.isLost() {
		if len(t.trace) >= how.searched || b.work.spent() {
			return abandoned
		}
		t.findAnchors()
		found := false
		for _, peers := range wideRules {
			for _, r := range peers {
				found = t.sweep(r) || found
			}
		}
		if !found && !slices.ContainsFunc(how.harder, t.sweep) {
			return settled
		}
	}
	return lost
}

// record adds the last finding to the trace.
func (b *Board) record(l link) {
	start := len(b.traced)
	b.traced = append(b.traced, b.found.cells...)
	b.trace = append(b.trace, move{l, b.found.kind, b.traced[start:]})
}

// refutation explains why the premise that was just pursued is lost. It reports
// false if that takes too many links.
//
// It works back from the broken rule. The shortest start of the trace that is
// still lost, given the moves kept so far, ends in a move that is needed too.
func (b *Board) refutation(p premise, how pursuit) (Refutation, bool) {
	trace := b.trial.trace
	var kept []move
	for len(trace) > 0 && !b.assume(p, nil).replay(kept, nil) {
		last := sort.Search(len(trace)-1, func(i int) bool { return b.assume(p, trace[:i+1]).replay(kept, nil) })
		kept, trace = slices.Insert(kept, 0, trace[last]), trace[:last]
		if countLinks(kept) > how.kept || b.work.spent() {
			return Refutation{}, false
		}
	}
	t := b.assume(p, nil)
	t.explaining = true
	var chain []Step
	if !t.replay(kept, func(l link) { chain = extend(chain, t.step(l)) }) || len(chain) > how.kept {
		return Refutation{}, false
	}
	return Refutation{chain, t.violation()}, true
}

// replay makes those of the moves that their rules still prove, tells each of
// them to proved unless that is nil, and reports whether the board is then lost.
func (b *Board) replay(moves []move, proved func(link)) bool {
	var cells []pos
	b.wanted = func(at pos) bool { return slices.Contains(cells, at) }
	for _, m := range moves {
		if cells = m.cells; b.flaw.exists() || !b.retry(m.link) {
			continue
		}
		if proved != nil {
			proved(m.link)
		}
		b.use(m.link)
	}
	b.wanted = nil
	return b.isLost()
}

// runsOn reports whether a link would have held before the previous one too, and
// for the same reason, so that the two are shown as one.
func (l link) runsOn(previous link) bool { return l.rule == previous.rule && l.rule.keepsReach() }

func countLinks(moves []move) (n int) {
	for i, m := range moves {
		if i == 0 || !m.runsOn(moves[i-1].link) {
			n++
		}
	}
	return n
}

func extend(chain []Step, step Step) []Step {
	if len(chain) == 0 || !step.runsOn(chain[len(chain)-1].link) {
		return append(chain, step)
	}
	last := &chain[len(chain)-1]
	last.Cells = append(last.Cells, step.Cells...)
	slices.Sort(last.Cells)
	return chain
}
