package sat

const (
	// maxExplanations bounds the explanations that are kept, in literals.
	maxExplanations = 1 << 20
	// maxDepth bounds the search for causes that make a literal redundant.
	maxDepth = 30
)

// What analysis knows of a variable.
const (
	unseen   = iota
	inClause // in the clause, or implied by it
	notImplied
)

// analysis is the scratch space of learning.
type analysis struct {
	state        []uint8 // by variable
	touched      []Var   // the variables whose state is not unseen
	levelSeen    []int   // by level: the last conflict whose clause spanned it
	causes       []Lit   // a stack of reasons being read
	explanations []Lit
	clause       []Lit
}

func (a *analysis) mark(v Var, state uint8) {
	a.state[v] = state
	a.touched = append(a.touched, v)
}

// appendCauses appends the true literals that implied l.
func (s *Solver) appendCauses(causes []Lit, l Lit, why Reason, before int32) []Lit {
	switch why.Rule {
	case decided:
		return causes
	case byLits:
		return append(causes, Lit(why.A), Lit(why.B))
	case byClause:
		s.clauses.data[why.A+usedField] = Lit(s.pace.conflicts)
		for _, other := range s.clauses.lits(why.A) {
			if other != l {
				causes = append(causes, other.Not())
			}
		}
		return causes
	case explained:
		return append(causes, s.analysis.explanations[why.A:why.B]...)
	default:
		return s.theory.Explain(causes, l, why, before)
	}
}

// pushCauses puts the causes of the true literal l on the stack and returns
// them. It keeps the theory's explanation, if there is room, for later conflicts.
func (s *Solver) pushCauses(l Lit) []Lit {
	a, how := &s.analysis, &s.assigned[l.Var()]
	start := len(a.causes)
	a.causes = s.appendCauses(a.causes, l, how.why, how.time)
	if how.why.Rule >= FirstTheoryRule && len(a.explanations) < maxExplanations {
		from := len(a.explanations)
		for _, cause := range a.causes[start:] {
			if s.level(cause) > 0 {
				a.explanations = append(a.explanations, cause)
			}
		}
		how.why = Reason{explained, int32(from), int32(len(a.explanations))}
	}
	return a.causes[start:]
}

func (s *Solver) level(l Lit) int { return int(s.assigned[l.Var()].level) }

// learn turns the failure into a clause and backs out to where that clause
// implies something new. It reports false if the failure rests on no guess, or
// if it was stopped.
func (s *Solver) learn() bool {
	if !s.Guessing() {
		return false
	}
	a := &s.analysis
	a.causes = append(s.appendCauses(a.causes[:0], s.failure, s.failureWhy, s.Now()), s.failure.Not())
	level := 0
	for _, cause := range a.causes {
		level = max(level, s.level(cause))
	}
	if level == 0 {
		return false
	}
	s.pace.conflicts++
	if s.resolve(level); s.stopped() {
		return false
	}
	glue := s.shorten()
	for _, v := range a.touched {
		a.state[v] = unseen
	}
	a.touched = a.touched[:0]
	s.order.fade()
	s.pace.record(glue)
	s.adopt(a.clause, glue)
	return true
}

// resolve replaces the causes of the given level by their own causes, newest
// first, until only one is left. The clause denies that one, and then the rest.
func (s *Solver) resolve(level int) {
	a := &s.analysis
	a.clause = append(a.clause[:0], 0)
	pending, time := 0, len(s.trail)
	for causes := a.causes; !s.stopped(); causes = s.pushCauses(s.trail[time]) {
		for _, cause := range causes {
			if v := cause.Var(); a.state[v] == unseen && s.level(cause) > 0 {
				a.mark(v, inClause)
				s.order.bump(v)
				if s.level(cause) == level {
					pending++
				} else {
					a.clause = append(a.clause, cause.Not())
				}
			}
		}
		a.causes = a.causes[:0]
		for time--; a.state[s.trail[time].Var()] == unseen; {
			time--
		}
		if pending--; pending == 0 {
			a.clause[0] = s.trail[time].Not()
			return
		}
	}
}

// shorten drops the literals of the clause that the others imply, and returns
// the number of levels that it spans.
func (s *Solver) shorten() (glue int) {
	a := &s.analysis
	for _, l := range a.clause {
		if seen := &a.levelSeen[s.level(l)]; *seen != s.pace.conflicts {
			*seen = s.pace.conflicts
			glue++
		}
	}
	kept := a.clause[:1]
	for _, l := range a.clause[1:] {
		if !s.implied(l.Not(), 0) {
			kept = append(kept, l)
		}
	}
	a.clause = kept
	return glue
}

// implied reports whether the true literal l follows from others in the clause.
func (s *Solver) implied(l Lit, depth int) bool {
	a, how := &s.analysis, &s.assigned[l.Var()]
	if how.why.Rule == decided || a.levelSeen[how.level] != s.pace.conflicts || depth > maxDepth || s.stopped() {
		return false
	}
	start, follows := len(a.causes), true
	for _, cause := range s.pushCauses(l) {
		v := cause.Var()
		if a.state[v] == unseen && s.level(cause) > 0 {
			if s.implied(cause, depth+1) {
				a.mark(v, inClause)
			} else {
				a.mark(v, notImplied)
			}
		}
		if a.state[v] == notImplied {
			follows = false
			break
		}
	}
	a.causes = a.causes[:start]
	return follows
}

// adopt stores a false clause whose first literal alone is of its highest
// level, backs out of that level, and implies the literal.
func (s *Solver) adopt(clause []Lit, glue int) {
	if len(clause) == 1 {
		s.backtrack(0)
		s.Assert(clause[0])
		return
	}
	for i := 2; i < len(clause); i++ {
		if s.level(clause[i]) > s.level(clause[1]) {
			clause[1], clause[i] = clause[i], clause[1]
		}
	}
	s.backtrack(s.level(clause[1]))
	if s.clauses.watches == nil {
		s.clauses.watches = make([][]watch, len(s.holds))
	}
	s.assign(clause[0], Reason{Rule: byClause, A: s.clauses.add(clause, glue, s.pace.conflicts)})
}
