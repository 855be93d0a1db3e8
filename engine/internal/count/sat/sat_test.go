package sat

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// formula is a theory of plain clauses, which it explains on demand.
type formula struct {
	*Solver
	clauses [][]Lit
	holding [][]int32 // by literal: the clauses that hold it
}

func newFormula(variables int, clauses [][]Lit) *formula {
	f := &formula{clauses: clauses, holding: make([][]int32, 2*variables)}
	f.Solver = New(f, variables)
	for i, clause := range clauses {
		for _, l := range clause {
			f.holding[l] = append(f.holding[l], int32(i))
		}
	}
	return f
}

func (*formula) FirstGuess(v Var) (Lit, float64) { return v.Not(), 0 }
func (*formula) Deepen() bool                    { return false }
func (*formula) Retract([]Lit)                   {}

func (f *formula) React(l Lit) {
	for _, i := range f.holding[l.Not()] {
		last, left := l.Not(), 0
		for _, other := range f.clauses[i] {
			if !f.Holds(other.Not()) {
				last, left = other, left+1
			}
		}
		if left <= 1 {
			f.Imply(last, Reason{Rule: FirstTheoryRule, A: i})
		}
	}
}

func (f *formula) Explain(causes []Lit, l Lit, why Reason, _ int32) []Lit {
	for _, other := range f.clauses[why.A] {
		if other != l {
			causes = append(causes, other.Not())
		}
	}
	return causes
}

func satisfies(clauses [][]Lit, holds func(Lit) bool) bool {
	return !slices.ContainsFunc(clauses, func(clause []Lit) bool { return !slices.ContainsFunc(clause, holds) })
}

func (f *formula) count(t *testing.T) (solutions int) {
	t.Helper()
	for ; ; solutions++ {
		found, err := f.Next(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if !found {
			return solutions
		}
		if !satisfies(f.clauses, f.Holds) {
			t.Fatalf("%v does not satisfy %v", f.trail, f.clauses)
		}
	}
}

func TestNextFindsEachSolutionOnce(t *testing.T) {
	const variables = 10
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		clauses := make([][]Lit, 25+random.IntN(25))
		for i := range clauses {
			for _, v := range random.Perm(variables)[:3] {
				clauses[i] = append(clauses[i], Var(v).Is()+Lit(random.IntN(2)))
			}
		}
		want := 0
		for values := range 1 << variables {
			if satisfies(clauses, func(l Lit) bool { return (values>>l.Var()&1 == 0) == l.Negative() }) {
				want++
			}
		}
		if got := newFormula(variables, clauses).count(t); got != want {
			t.Fatalf("%v has %d solutions, want %d", clauses, got, want)
		}
	}
}

// seating says that each pigeon has a hole, and no two have the same.
func seating(pigeons, holes int) *formula {
	var clauses [][]Lit
	for pigeon := range pigeons {
		var somewhere []Lit
		for hole := range holes {
			v := Var(pigeon*holes + hole)
			somewhere = append(somewhere, v.Is())
			for other := range pigeon {
				clauses = append(clauses, []Lit{v.Not(), Var(other*holes + hole).Not()})
			}
		}
		clauses = append(clauses, somewhere)
	}
	return newFormula(pigeons*holes, clauses)
}

func TestForgettingKeepsTheCountRight(t *testing.T) {
	for _, test := range []struct{ pigeons, holes, want int }{{8, 7, 0}, {7, 7, 5040}} {
		f := seating(test.pigeons, test.holes)
		if got := f.count(t); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
		if f.pace.forgettings == 0 {
			t.Errorf("%+v: the search was too short to forget anything", test)
		}
	}
}
