package deduce

import "context"

// The work that one rule may do in search of a step. A unit is about one cell
// looked at once. Work is counted and not timed, so that a position gives the
// same step on every machine.
const (
	workToFind    = 12_000_000
	workToImprove = 4_000_000 // once there is a step to show
)

// budget limits a search that could otherwise take minutes. A nil budget has no limit.
type budget struct {
	ctx  context.Context
	left int
}

// newBudget returns the budget of a rule. Rules up to hard need none.
func newBudget(ctx context.Context, t tier, haveStep bool) *budget {
	switch {
	case t <= hard:
		return nil
	case haveStep:
		return &budget{ctx, workToImprove}
	default:
		return &budget{ctx, workToFind}
	}
}

func (w *budget) haveStep() {
	if w != nil {
		w.left = min(w.left, workToImprove)
	}
}

func (w *budget) spend(units int) {
	if w != nil {
		w.left -= units
	}
}

func (w *budget) spent() bool { return w != nil && (w.left <= 0 || w.ctx.Err() != nil) }
