package sat

import (
	"context"
	"slices"
)

// pace decides when to restart and when to forget.
type pace struct {
	conflicts   int
	lastRestart int
	forgettings int
	recentGlue  float64 // a moving average
	totalGlue   float64
}

func (p *pace) record(glue int) {
	p.recentGlue += (float64(glue) - p.recentGlue) / 32
	p.totalGlue += float64(glue)
}

// stuck reports whether the latest clauses have been a tenth worse than usual.
func (p *pace) stuck() bool {
	return p.conflicts >= p.lastRestart+50 && p.recentGlue*float64(p.conflicts) > 1.1*p.totalGlue
}

// clauseLimit grows, so that a long search remembers more.
func (p *pace) clauseLimit() int { return 2000 + 100*p.forgettings }

// Next searches for a solution that it has not found before. If it reports
// true, Holds gives the solution. It fails only with ctx's error. After that, or
// after it has reported false, the solver must not be used.
func (s *Solver) Next(ctx context.Context) (bool, error) {
	s.stop = ctx.Err
	if s.solved && !s.exclude() {
		return false, nil
	}
	for s.propagate(); !s.stopped(); s.propagate() {
		switch {
		case s.failed:
			if !s.learn() {
				return false, ctx.Err()
			}
		case len(s.trail) == len(s.assigned):
			s.solved = true
			return true, nil
		case !s.Guessing():
			s.prepare()
			s.guess()
		case s.pace.stuck() || s.crowded():
			s.pace.lastRestart = s.pace.conflicts
			s.backtrack(0)
		default:
			s.guess()
		}
	}
	return false, ctx.Err()
}

// stopped is asked between any two steps that may each cross the whole theory.
func (s *Solver) stopped() bool { return s.stop() != nil }

func (s *Solver) crowded() bool {
	return s.clauses.count > s.pace.clauseLimit() || len(s.clauses.data) > maxStore
}

// prepare readies the solver for a first guess. Many theories need none, so what
// only the search needs is made here.
func (s *Solver) prepare() {
	if s.order.place == nil {
		s.order.init(len(s.assigned))
		s.analysis.state = make([]uint8, len(s.assigned))
		s.analysis.levelSeen = make([]int, len(s.assigned)-len(s.trail)+1)
		for v := range Var(len(s.assigned)) {
			if s.Open(v) {
				l, urgency := s.theory.FirstGuess(v)
				s.order.activity[v] = urgency
				s.order.release(l)
			}
		}
	}
	s.analysis.explanations = s.analysis.explanations[:0]
	if s.crowded() {
		s.pace.forgettings++
		s.forget()
	}
}

func (s *Solver) guess() {
	v := s.order.pop()
	for !s.Open(v) {
		v = s.order.pop()
	}
	s.guesses = append(s.guesses, s.Now())
	s.assign(s.order.last[v], Reason{Rule: decided})
}

// exclude forbids the solution just found, by way of the guesses that led to
// it. It reports false if there were none.
func (s *Solver) exclude() bool {
	if !s.Guessing() {
		return false
	}
	clause := make([]Lit, 0, len(s.guesses))
	for _, time := range slices.Backward(s.guesses) {
		clause = append(clause, s.trail[time].Not())
	}
	s.solved = false
	s.adopt(clause, 0)
	return true
}
