package count

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

// These tests compare every solution, not only a verdict: one wrong explanation
// teaches the search a false clause, which may hide just one solution of many.

// grid does the brute force. A set of cells is a bit for each, with a spare bit
// after each row.
type grid struct {
	width, height int
	all           uint64
	seas          []uint64 // every set that is connected and has no pool
}

func newGrid(width, height int) *grid {
	g := &grid{width: width, height: height}
	for cell := range width * height {
		g.all |= g.bit(cell)
	}
	for sea := g.all; ; sea = (sea - 1) & g.all {
		pairs := sea & (sea >> 1)
		if pairs&(pairs>>(width+1)) == 0 && g.flood(sea&-sea, sea) == sea {
			g.seas = append(g.seas, sea)
		}
		if sea == 0 {
			return g
		}
	}
}

func (g *grid) bit(cell int) uint64 { return 1 << (cell + cell/g.width) }

func (g *grid) flood(from, within uint64) uint64 {
	for {
		grown := (from | from<<1 | from>>1 | from<<(g.width+1) | from>>(g.width+1)) & within
		if grown == from {
			return from
		}
		from = grown
	}
}

// puzzle puts a clue in each island that a random sea leaves, and may spoil one.
func (g *grid) puzzle(random *rand.Rand) engine.Puzzle {
	p := engine.Puzzle{Width: g.width, Height: g.height, Clues: make([]int, g.width*g.height)}
	land := g.all &^ g.seas[random.IntN(len(g.seas))]
	for _, cell := range random.Perm(len(p.Clues)) {
		if island := g.flood(g.bit(cell)&land, land); island != 0 {
			land &^= island
			p.Clues[cell] = bits.OnesCount64(island)
			if random.IntN(8) == 0 {
				p.Clues[cell] = random.IntN(min(4, len(p.Clues)+2)) - 1
			}
		}
	}
	return p
}

func (g *grid) solutions(p engine.Puzzle) (seas []uint64) {
nextSea:
	for _, sea := range g.seas {
		land := g.all &^ sea
		for cell, clue := range p.Clues {
			if clue == 0 {
				continue
			}
			island := g.flood(g.bit(cell)&land, land)
			if island == 0 || clue != engine.AnySize && clue != bits.OnesCount64(island) {
				continue nextSea
			}
			land &^= island
		}
		if land == 0 {
			seas = append(seas, sea)
		}
	}
	return seas
}

func (g *grid) sea(marks engine.Marks) (sea uint64) {
	for cell, mark := range marks {
		if mark == engine.Sea {
			sea |= g.bit(cell)
		}
	}
	return sea
}

func TestSolutionsAreThoseOfBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, size := range [][2]int{{1, 1}, {1, 9}, {9, 1}, {2, 2}, {2, 8}, {6, 3}, {4, 4}, {4, 5}} {
		g := newGrid(size[0], size[1])
		for range 150 {
			p := g.puzzle(random)
			want := g.solutions(p)
			found, err := Solutions(t.Context(), p, len(want)+1)
			if err != nil {
				t.Fatal(err)
			}
			var got []uint64
			for _, marks := range found {
				got = append(got, g.sea(marks))
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Fatalf("%+v: got the seas %x, want %x", p, got, want)
			}
		}
	}
}

// plant grows a random sea on a board too large for brute force, and returns a
// puzzle that it solves.
func plant(random *rand.Rand, side int) (engine.Puzzle, engine.Marks) {
	p := engine.Puzzle{Width: side, Height: side, Clues: make([]int, side*side)}
	marks := make(engine.Marks, len(p.Clues))
	for range 6 * len(marks) {
		cell := random.IntN(len(marks))
		was := marks[cell]
		marks[cell] = engine.Sea
		if slices.ContainsFunc(p.Check(marks), func(v engine.Violation) bool { return v.Flaw != engine.IslandNoClue }) {
			marks[cell] = was
		}
	}
	for _, island := range p.Check(marks) {
		p.Clues[island.Cells[random.IntN(len(island.Cells))]] = len(island.Cells)
	}
	return p, marks
}

func TestSolutionsHoldThePlantedOne(t *testing.T) {
	const boards, limit = 60, 300
	random := rand.New(rand.NewPCG(7, 8))
	exhausted := 0
	for range boards {
		p, planted := plant(random, 6+random.IntN(3))
		found, err := Solutions(t.Context(), p, limit)
		if err != nil {
			t.Fatal(err)
		}
		for i, marks := range found {
			if len(p.Check(marks)) > 0 || slices.ContainsFunc(found[:i], marks.SameSea) {
				t.Fatalf("%+v: %v is wrong or found twice", p, marks)
			}
		}
		if len(found) < limit {
			exhausted++
			if !slices.ContainsFunc(found, planted.SameSea) {
				t.Fatalf("%+v: %v was not found", p, planted)
			}
		}
	}
	if exhausted < boards/2 {
		t.Errorf("only %d boards had fewer than %d solutions", exhausted, limit)
	}
}
