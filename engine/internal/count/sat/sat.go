// Package sat searches for truth values that satisfy a Theory, and learns a
// clause from each dead end (conflict-driven clause learning).
//
// The theory keeps its rules as code, not as clauses. It implies literals with
// a small Reason, and spells a reason out only when a conflict depends on it.
package sat

// Var numbers a variable, from 0.
type Var int32

// Lit is a variable or its negation.
type Lit int32

// Is returns the literal that holds when v is true.
func (v Var) Is() Lit { return Lit(v << 1) }

// Not returns the literal that holds when v is false.
func (v Var) Not() Lit { return Lit(v<<1 | 1) }

// Var returns the literal's variable.
func (l Lit) Var() Var { return Var(l >> 1) }

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

// Negative reports whether l is the negation of its variable.
func (l Lit) Negative() bool { return l&1 != 0 }

// Rule says what kind of reason a literal has. A theory numbers its own rules
// from FirstTheoryRule.
type Rule int32

const (
	decided   Rule = iota // a guess, or a fact
	byClause              // A is the clause's place in the store
	byLits                // the literals A and B
	explained             // the theory's explanation, kept from A to B
	// FirstTheoryRule is the lowest rule that the theory is asked to explain.
	FirstTheoryRule
)

// Reason is why a literal holds. The rule gives A and B their meaning.
type Reason struct {
	Rule Rule
	A, B int32
}

// Because returns the reason that a and b hold. They may be the same.
func Because(a, b Lit) Reason { return Reason{byLits, int32(a), int32(b)} }

// Theory is the set of rules to satisfy. When every variable has a value and it
// has implied nothing false, the values must be a solution.
type Theory interface {
	// FirstGuess says which value of v to try, and from 0 to 1 how early, until
	// conflicts know better.
	FirstGuess(v Var) (l Lit, urgency float64)
	// React applies the cheap rules to a literal that has become true.
	React(l Lit)
	// Deepen applies one costly rule, or reports false if none is due.
	Deepen() bool
	// Retract takes back the literals, oldest first, that React was given. The
	// state before them was one in which no rule was due.
	Retract(lits []Lit)
	// Explain appends to causes literals that imply l by the given reason, and
	// that held before the given time.
	Explain(causes []Lit, l Lit, why Reason, before int32) []Lit
}

// assignment is how a variable came by its value.
type assignment struct {
	why   Reason
	level int32 // the number of guesses in force
	time  int32 // the place on the trail
}

// Solver holds one search. It is not safe for concurrent use.
type Solver struct {
	theory Theory
	stop   func() error // the Err of the context of Next
	solved bool         // whether the values are a solution that Next has reported

	holds    []bool       // by literal
	assigned []assignment // by variable
	trail    []Lit        // the true literals, oldest first
	reacted  int          // how much of the trail the theory has seen
	guesses  []int32      // the time of each guess in force

	// failed is set once a rule has implied the false literal failure.
	failed     bool
	failure    Lit
	failureWhy Reason

	clauses  clauseStore
	order    order
	analysis analysis
	pace     pace
}

// New returns a solver for the given number of variables.
func New(theory Theory, variables int) *Solver {
	return &Solver{
		theory:   theory,
		holds:    make([]bool, 2*variables),
		assigned: make([]assignment, variables),
		trail:    make([]Lit, 0, variables),
	}
}

// Holds reports whether l is true now.
func (s *Solver) Holds(l Lit) bool { return s.holds[l] }

// Open reports whether v has no value yet.
func (s *Solver) Open(v Var) bool { return !s.holds[v.Is()] && !s.holds[v.Not()] }

// Held reports whether l became true before the given time.
func (s *Solver) Held(l Lit, before int32) bool {
	return s.holds[l] && s.assigned[l.Var()].time < before
}

// Time returns when v, which must have a value, was given it.
func (s *Solver) Time(v Var) int32 { return s.assigned[v].time }

// Why returns the reason for the value of v, until a conflict is analysed.
func (s *Solver) Why(v Var) Reason { return s.assigned[v].why }

// Now returns a time that is later than every value.
func (s *Solver) Now() int32 { return int32(len(s.trail)) }

// Fact reports whether l is true whatever is guessed.
func (s *Solver) Fact(l Lit) bool { return s.holds[l] && s.assigned[l.Var()].level == 0 }

// Guessing reports whether any guess is in force.
func (s *Solver) Guessing() bool { return len(s.guesses) > 0 }

// Failed reports whether the values contradict the rules.
func (s *Solver) Failed() bool { return s.failed }

// Assert makes l a fact. Call it before the search.
func (s *Solver) Assert(l Lit) { s.Imply(l, Reason{}) }

// Imply makes l true. If l is false the solver has failed, and ignores all
// implications until it has backed out.
func (s *Solver) Imply(l Lit, why Reason) {
	if !s.holds[l] {
		s.assign(l, why)
	}
}

func (s *Solver) assign(l Lit, why Reason) {
	switch {
	case s.failed:
	case s.holds[l.Not()]:
		s.failed, s.failure, s.failureWhy = true, l, why
	default:
		s.holds[l] = true
		s.assigned[l.Var()] = assignment{why, int32(len(s.guesses)), s.Now()}
		s.trail = append(s.trail, l)
	}
}

// propagate applies clauses and rules, cheapest first, until none is due, one
// fails or the search is stopped.
func (s *Solver) propagate() {
	for !s.failed && !s.stopped() {
		if s.reacted < len(s.trail) {
			l := s.trail[s.reacted]
			s.reacted++
			s.theory.React(l)
			s.visitClauses(l.Not())
		} else if !s.theory.Deepen() {
			return
		}
	}
}

// backtrack keeps the given number of guesses and what follows from them.
func (s *Solver) backtrack(level int) {
	if level >= len(s.guesses) {
		return
	}
	keep := int(s.guesses[level])
	s.theory.Retract(s.trail[keep:s.reacted])
	for _, l := range s.trail[keep:] {
		s.holds[l] = false
		s.order.release(l)
	}
	s.trail, s.reacted, s.guesses, s.failed = s.trail[:keep], keep, s.guesses[:level], false
}
