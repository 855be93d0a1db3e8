package deduce

import "github.com/nurikabe-race/nurikabe/engine"

// Solve applies the rules of a difficulty, and the easier ones, until none
// applies. It returns how many times the easier ones were stuck and a rule of
// that difficulty got them going again.
//
// solution must solve the puzzle. It only saves time: Solve decides no cell that
// it could not decide without it.
func (b *Board) Solve(level engine.Difficulty, solution engine.Marks) (breakthroughs int) {
	b.explaining, b.solution = false, solution
	b.settle()
	for b.openCount > 0 && !b.flaw.exists() {
		rule := b.advance(level)
		if rule == nil {
			break
		}
		if rule.Difficulty == level {
			breakthroughs++
		}
	}
	return breakthroughs
}

// advance applies the easiest rule that finds anything, and returns it.
func (b *Board) advance(level engine.Difficulty) *Rule {
	b.anchors = b.anchors[:0]
	for at := range pos(len(b.sites)) {
		if b.sites[at].gate != nobody {
			b.anchors = append(b.anchors, at)
		}
	}
	for i := range Rules {
		rule := &Rules[i]
		switch {
		case rule.local():
		case rule.Difficulty != engine.Easy && level == engine.Easy:
			return nil
		case rule.Difficulty == engine.Hard:
			if level != engine.Hard {
				return nil
			}
			return b.assume(Rules[i:])
		case b.sweep(rule):
			return rule
		}
	}
	return nil
}

// sweep applies a rule all over the board and reports whether it found anything.
func (b *Board) sweep(rule *Rule) (found bool) {
	if rule.prepare != nil {
		rule.prepare(b)
	}
	anchors := b.anchors
	if rule.on == eachIsland {
		anchors = b.clues
	}
	for _, at := range anchors {
		if b.suits(rule.on, at) && rule.find(b, at) {
			b.apply()
			b.settle()
			found = true
		}
	}
	return found
}

// assume applies the first assumption that fails.
func (b *Board) assume(rules []Rule) *Rule {
	b.probed = probe{}
	for _, at := range b.anchors {
		for i := range rules {
			if rule := &rules[i]; b.suits(rule.on, at) && rule.find(b, at) {
				b.apply()
				b.settle()
				return rule
			}
		}
	}
	return nil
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
		for _, rule := range localRules[k] {
			for s.kind == k && !b.flaw.exists() && rule.find(b, at) {
				b.apply()
				if !applied(link{rule, at}) {
					return
				}
			}
		}
	}
	b.queue = b.queue[:0]
}
