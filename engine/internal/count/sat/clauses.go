package sat

import (
	"cmp"
	"slices"
)

// A clause lies in the store as a header and then its literals, of which the
// first two are watched.
const (
	sizeField = iota
	glueField // how many levels the clause spanned when learnt; 0 keeps it for good
	usedField // the number of conflicts when the clause last took part in one
	headerSize
)

// maxStore bounds the store, in literals: at this size half of it is forgotten.
const maxStore = 1 << 21

// freshFor is the number of conflicts for which a clause's glue matters more
// than how lately it was used.
const freshFor = 1000

type watch struct {
	clause  int32
	blocker Lit // another literal of the clause: if it holds, so does the clause
}

type clauseStore struct {
	data    []Lit
	count   int
	watches [][]watch // by literal; nil until the first clause
}

func (c *clauseStore) lits(clause int32) []Lit {
	start := clause + headerSize
	return c.data[start : start+int32(c.data[clause+sizeField])]
}

// add stores a clause of two or more literals and returns its place.
func (c *clauseStore) add(lits []Lit, glue, used int) int32 {
	clause := int32(len(c.data))
	c.data = append(append(c.data, Lit(len(lits)), Lit(glue), Lit(used)), lits...)
	c.watches[lits[0]] = append(c.watches[lits[0]], watch{clause, lits[1]})
	c.watches[lits[1]] = append(c.watches[lits[1]], watch{clause, lits[0]})
	c.count++
	return clause
}

// visitClauses moves each watch off a literal that has become false, or else
// implies the last literal that its clause has left.
func (s *Solver) visitClauses(falsified Lit) {
	if s.clauses.count == 0 {
		return
	}
	holds, watches := s.holds, s.clauses.watches[falsified]
	kept := 0
nextWatch:
	for _, w := range watches {
		if !holds[w.blocker] && !s.failed {
			lits := s.clauses.lits(w.clause)
			other := lits[0] ^ lits[1] ^ falsified
			w.blocker = other
			if !holds[other] {
				lits[0], lits[1] = other, falsified
				for i := 2; i < len(lits); i++ {
					if l := lits[i]; !holds[l.Not()] {
						lits[1], lits[i] = l, falsified
						s.clauses.watches[l] = append(s.clauses.watches[l], w)
						continue nextWatch
					}
				}
				s.assign(other, Reason{Rule: byClause, A: w.clause})
			}
		}
		watches[kept] = w
		kept++
	}
	s.clauses.watches[falsified] = watches[:kept]
}

// forget drops the less useful half of the clauses, and those that facts
// satisfy. No guess may be in force, and nothing may be left to propagate.
func (s *Solver) forget() {
	old := s.clauses
	var clauses []int32
	for clause := int32(0); int(clause) < len(old.data); clause += headerSize + int32(old.data[clause+sizeField]) {
		if !slices.ContainsFunc(old.lits(clause), s.Holds) {
			clauses = append(clauses, clause)
		}
	}
	staleness := func(clause int32) int {
		return int(old.data[clause+glueField]) * (s.pace.conflicts - int(old.data[clause+usedField]) + freshFor)
	}
	slices.SortStableFunc(clauses, func(a, b int32) int { return cmp.Compare(staleness(a), staleness(b)) })

	s.clauses = clauseStore{data: make([]Lit, 0, len(old.data)), watches: old.watches}
	clear(old.watches)
	for _, clause := range clauses {
		glue := int(old.data[clause+glueField])
		if glue > 0 && (s.clauses.count > old.count/2 || len(s.clauses.data) > maxStore/2) {
			break
		}
		open := slices.DeleteFunc(old.lits(clause), func(l Lit) bool { return s.holds[l.Not()] })
		s.clauses.add(open, glue, int(old.data[clause+usedField]))
	}
}
