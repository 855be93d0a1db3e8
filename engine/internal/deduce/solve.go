package deduce

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Solve applies the rules of a difficulty, and the easier ones, until none
// applies. It returns how many times the easier ones were stuck and a rule of
// that difficulty got them going again. From hard on it is quick and not
// thorough, so only [Board.Next] can grade a puzzle.
//
// solution must solve the puzzle. It only saves time: Solve decides no cell that
// it could not decide without it.
func (b *Board) Solve(difficulty engine.Difficulty, solution engine.Marks) (breakthroughs int) {
	level := tier(slices.Index(engine.Difficulties(), difficulty))
	b.explaining, b.solution = false, solution
	b.settle()
	for b.openCount > 0 && !b.flaw.exists() {
		used, ok := b.advance(level)
		if !ok {
			break
		}
		if used == level {
			breakthroughs++
		}
	}
	return breakthroughs
}

// advance applies the easiest rule that finds anything, and returns its tier.
func (b *Board) advance(level tier) (tier, bool) {
	b.findAnchors()
	for _, r := range wideRules {
		if r.tier <= level && b.sweep(r) {
			return r.tier, true
		}
	}
	if level < hard {
		return 0, false
	}
	for _, at := range b.anchors {
		if b.is(at, open) && whatIf(b, at) {
			b.apply()
			b.settle()
			return hard, true
		}
	}
	if level < expert {
		return 0, false
	}
	return b.advanceByLongerChain()
}

// advanceByLongerChain applies an assumption that fails within a dozen local
// deductions. It prefers one that turns out to be hard once it is shortened.
func (b *Board) advanceByLongerChain() (tier, bool) {
	var proved pos
	used := expert
	for _, at := range b.anchors {
		if !b.is(at, open) || !b.follow(at, b.truth(at).opposite(), searchedChain) {
			continue
		}
		links := b.shorten(at, b.truth(at).opposite())
		if links <= maxChain {
			proved, used = at, hard
			break
		}
		if links <= dozen {
			proved = at
		}
	}
	if proved == 0 {
		return 0, false
	}
	b.place(proved, b.truth(proved), 0)
	b.settle()
	return used, true
}

// findAnchors lists the cells that are open or stray.
func (b *Board) findAnchors() {
	b.anchors = b.anchors[:0]
	for at := range pos(len(b.sites)) {
		if b.sites[at].gate != nobody {
			b.anchors = append(b.anchors, at)
		}
	}
}

// sweep applies a rule all over the board and reports whether it found anything.
func (b *Board) sweep(r *rule) (found bool) {
	if b.flaw.exists() {
		return false
	}
	b.work.spend(len(b.anchors))
	if r.prepare != nil {
		r.prepare(b)
	}
	anchors := b.anchors
	if r.on == eachIsland {
		anchors = b.clues
	}
	for _, at := range anchors {
		if r.tier >= hard && b.work.spent() {
			break
		}
		if !b.suits(r.on, at) || !r.find(b, at) {
			continue
		}
		// A move must not rest on an old survey, or it could not be replayed.
		if l := (link{r, at}); !b.tracing || r.prepare == nil || b.retry(l) {
			b.use(l)
			b.settle()
			if found = true; b.flaw.exists() {
				break
			}
		}
	}
	return found
}

// use marks the cells that a link has just found.
func (b *Board) use(l link) {
	if b.tracing {
		b.record(l)
	}
	surveyed := b.ownersAt == b.openCount && l.runsOn(l)
	b.apply()
	if surveyed {
		b.ownersAt = b.openCount
	}
}

func (b *Board) settle() { b.propagate(func(link) bool { return true }) }

// propagate applies the local rules at the queued cells, oldest first, until
// nothing is left, a rule is broken, or applied returns false.
func (b *Board) propagate(applied func(link) bool) {
	for i := 0; i < len(b.queue); i++ {
		at := b.queue[i]
		s := &b.sites[at]
		s.queued = false
		k := s.kind
		for _, r := range localRules[k] {
			for s.kind == k && !b.flaw.exists() && r.find(b, at) {
				if b.tracing {
					b.record(link{r, at})
				}
				b.apply()
				if !applied(link{r, at}) {
					return
				}
			}
		}
	}
	b.queue = b.queue[:0]
}
