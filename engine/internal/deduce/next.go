package deduce

import (
	"context"
	"slices"
)

// Next returns a use of the easiest technique that applies, and does not apply
// it. It finds none on a board that breaks a rule.
func (b *Board) Next(ctx context.Context) (Step, bool, error) { return b.next(ctx, double) }

func (b *Board) next(ctx context.Context, hardest tier) (Step, bool, error) {
	b.explaining, b.solution = true, nil
	for rest := rules; len(rest) > 0 && rest[0].tier <= hardest && b.openCount > 0 && !b.flaw.exists(); {
		peers := 1
		for rest[0].tier >= hard && peers < len(rest) && rest[peers].tier == rest[0].tier {
			peers++
		}
		// Any assumption at all would fail on a board that is already lost.
		if rest[0].tier == expert && b.startTrial().isLost() {
			break
		}
		if step, ok, err := b.simplest(ctx, rest[:peers]); ok || err != nil {
			return step, ok, err
		}
		rest = rest[peers:]
	}
	return Step{}, false, ctx.Err()
}

// simplest returns the use of the given rules that takes the least effort to
// follow, or just the first use of a local rule.
func (b *Board) simplest(ctx context.Context, peers []*rule) (best Step, ok bool, err error) {
	defer func() { b.work, b.toBeat = nil, 0 }()
	ways := 0
	for _, r := range peers {
		b.work = newBudget(ctx, r.tier, ok)
		if r.prepare != nil {
			r.prepare(b)
		}
		for at := pos(0); int(at) < len(b.sites) && !b.work.spent(); at++ {
			if at%b.stride == 0 && ctx.Err() != nil {
				break
			}
			if !b.suits(r.on, at) || !r.find(b, at) {
				continue
			}
			if step := b.step(link{r, at}); !ok || step.effort < best.effort {
				best, ok, b.toBeat = step, true, step.effort
				b.work.haveStep()
			}
			ways++
			if best.Ways = ways; r.local() {
				return best, true, nil
			}
		}
		if err := ctx.Err(); err != nil {
			return Step{}, false, err
		}
	}
	return best, ok, nil
}

// Uses returns steps of one technique that together decide every cell that it
// can decide on the board as it stands.
func (b *Board) Uses(ctx context.Context, technique string) (steps []Step, err error) {
	b.explaining, b.solution = true, nil
	if b.startTrial().isLost() {
		return nil, ctx.Err()
	}
	defer func() { b.work, b.wanted = nil, nil }()
	proved := make([]bool, len(b.sites))
	b.wanted = func(at pos) bool { return !proved[at] }
	for _, r := range rules {
		if !slices.Contains(r.techniques, technique) {
			continue
		}
		b.work = newBudget(ctx, r.tier, false)
		if r.prepare != nil {
			r.prepare(b)
		}
		for at := range pos(len(b.sites)) {
			for ctx.Err() == nil && !b.work.spent() && b.suits(r.on, at) && r.find(b, at) {
				for _, at := range b.found.cells {
					proved[at] = true
				}
				if step := b.step(link{r, at}); step.Technique == technique {
					steps = append(steps, step)
				}
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return steps, nil
}
