package deduce

import "slices"

// Applying rules in bulk, with no explanation.

// findAnchors lists the cells that are open or stray, and the islands that can
// still grow.
func (b *Board) findAnchors() {
	b.anchors, b.growing = b.anchors[:0], b.growing[:0]
	for at := range pos(len(b.sites)) {
		if b.sites[at].gate != nobody && b.inFocus(at) {
			b.anchors = append(b.anchors, at)
		}
	}
	for _, clue := range b.clues {
		if b.group(clue).edges > 0 && b.inFocus(clue) {
			b.growing = append(b.growing, clue)
		}
	}
}

func (b *Board) inFocus(at pos) bool {
	return len(b.focus) == 0 || slices.ContainsFunc(b.focus, func(centre pos) bool { return b.distance(at, centre) <= focusRadius })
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
		anchors = b.growing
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
	surveyed := b.ownersAt == b.openCount && l.rule.keepsReach()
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
