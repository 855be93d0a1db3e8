package deduce

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Step is one use of a rule.
type Step struct {
	Rule   *Rule
	Mark   engine.Mark
	Cells  []int // ascending
	Reason []int
	at     pos // where the rule was looking
}

// Next returns a use of the easiest rule that applies, and does not apply it.
// It finds none on a board that breaks a rule.
func (b *Board) Next(ctx context.Context) (Step, bool, error) {
	for rules := Rules; len(rules) > 0 && b.openCount > 0 && !b.flaw.exists(); {
		// Assumptions differ in how they end, not in how hard they are.
		peers := 1
		if rules[0].Difficulty == engine.Hard {
			peers = len(rules)
		}
		if step, ok, err := b.simplest(ctx, rules[:peers]); ok || err != nil {
			return step, ok, err
		}
		rules = rules[peers:]
	}
	return Step{}, false, ctx.Err()
}

// simplest returns the use of the given rules that has the least to look at, or
// just the first use of a local rule.
func (b *Board) simplest(ctx context.Context, rules []Rule) (best Step, ok bool, err error) {
	b.explaining, b.solution, b.probed = true, nil, probe{}
	for i := range rules {
		if rules[i].prepare != nil {
			rules[i].prepare(b)
		}
	}
	for at := range pos(len(b.sites)) {
		if at%b.stride == 0 && ctx.Err() != nil {
			return Step{}, false, ctx.Err()
		}
		for i := range rules {
			rule := &rules[i]
			if !b.suits(rule.on, at) || !rule.find(b, at) {
				continue
			}
			if step := b.step(link{rule, at}); !ok || len(step.Reason) < len(best.Reason) {
				best, ok = step, true
			}
			if rule.local() {
				return best, true, nil
			}
		}
	}
	return best, ok, nil
}

// step returns the last finding in the puzzle's own numbering.
func (b *Board) step(l link) Step {
	step := Step{Rule: l.rule, at: l.at, Mark: engine.Mark(b.found.kind)}
	for _, at := range b.found.cells {
		step.Cells = append(step.Cells, b.cell(at))
	}
	slices.Sort(step.Cells)
	b.back.reset()
	for _, at := range b.found.reason {
		if !b.back.seen(at) {
			b.back.add(at, 0)
			step.Reason = append(step.Reason, b.cell(at))
		}
	}
	return step
}

// Apply marks the cells of a step.
func (b *Board) Apply(step Step) {
	for _, cell := range step.Cells {
		b.Mark(cell, step.Mark)
	}
}
