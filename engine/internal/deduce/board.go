// Package deduce solves Nurikabe as a person does, by named deductions.
//
// A deduction is a function that looks at one cell of a Board and changes
// nothing. The list in rules.go orders them. Two drivers share that list:
// [Board.Next] finds one step and explains it, and [Board.Solve] applies all it
// can, as fast as it can, for the generator.
package deduce

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// pos indexes a grid with a border all round, so that every cell of the puzzle
// has eight neighbours. Position 0 is on the border and also means "none".
type pos = int32

// kind is what is known of a cell.
type kind uint8

const (
	open   = kind(engine.Empty)
	sea    = kind(engine.Sea)
	land   = kind(engine.Island) // an island mark or a clue
	border = land + 1
)

// A site's gate says which islands may grow into it: one of these, or the
// position of the one clue whose island touches it.
const (
	anyone pos = 0
	nobody pos = -1
)

type site struct {
	kind   kind
	queued bool
	gate   pos
	root   pos // where the site's group is stored
	next   pos // the group's sites form a ring
}

// tally is what a Board knows of the position as a whole.
type tally struct {
	openCount int32
	seaCount  int32
	seaTotal  int32 // the size of the finished sea, or 0 if a "?" hides it
	lastSea   pos   // the sea cell decided last
	flaw      flaw  // the first broken rule
}

// Board is a puzzle in the course of being solved. The zero Board is ready for
// Load, which reuses its memory.
type Board struct {
	width, stride int32
	sites         []site
	groups        []group
	clues         []pos
	tally
	queue []pos // where a local deduction may have become possible

	explaining bool // whether findings need a reason
	found      finding
	solution   engine.Marks   // optional: spares attempts at proofs that cannot succeed
	wanted     func(pos) bool // optional: a finding counts only if it decides such a cell
	toBeat     int            // if not 0, a search may give up on findings of this effort or more
	work       *budget        // shared with the trial boards; nil while nothing is limited

	scratch
}

// Load starts on p, which must be well formed, with nothing marked.
func (b *Board) Load(p engine.Puzzle) {
	b.resize(int32(p.Width), int32(p.Height))
	b.clues, b.queue = b.clues[:0], b.queue[:0]
	b.tally = tally{openCount: int32(len(p.Clues)), seaTotal: int32(len(p.Clues))}
	b.solution = nil
	b.forgetSurveys()
	for i := range b.sites {
		b.sites[i] = site{kind: border, gate: nobody}
	}
	for row := range int32(p.Height) {
		first := (row+1)*b.stride + 1
		clear(b.sites[first : first+b.width])
	}
	for cell, clue := range p.Clues {
		if clue == 0 {
			continue
		}
		at := b.pos(cell)
		b.clues = append(b.clues, at)
		b.seaTotal -= int32(clue)
		b.place(at, land, int32(clue))
	}
	if slices.Contains(p.Clues, engine.AnySize) {
		b.seaTotal = 0
	}
}

func (b *Board) resize(width, height int32) {
	b.width, b.stride = width, width+1
	if n := int((height+2)*b.stride + 1); n != len(b.sites) {
		b.sites, b.groups, b.scratch = make([]site, n), make([]group, n), newScratch(n)
	}
}

// copyFrom makes b the same position as from, with an empty queue.
func (b *Board) copyFrom(from *Board) {
	b.resize(from.width, int32(len(from.sites))/from.stride-2)
	copy(b.sites, from.sites)
	copy(b.groups, from.groups)
	for _, at := range from.queue {
		b.sites[at].queued = false
	}
	b.queue, b.clues, b.tally = b.queue[:0], from.clues, from.tally
	b.forgetSurveys()
}

// Mark records a mark, unless the cell is already decided.
func (b *Board) Mark(cell int, mark engine.Mark) {
	if at := b.pos(cell); mark != engine.Empty && b.is(at, open) {
		b.place(at, kind(mark), 0)
	}
}

// At returns what is known of a cell. A clue counts as an island mark.
func (b *Board) At(cell int) engine.Mark { return engine.Mark(b.sites[b.pos(cell)].kind) }

// Open returns how many cells are undecided.
func (b *Board) Open() int { return int(b.openCount) }

// mayProve reports whether it is worth trying to prove an open cell to be of kind k.
func (b *Board) mayProve(at pos, k kind) bool {
	return b.is(at, open) && (b.wanted == nil || b.wanted(at)) && (b.solution == nil || b.truth(at) == k)
}

// truth returns what b.solution has in a cell.
func (b *Board) truth(at pos) kind {
	if b.solution[b.cell(at)] == engine.Sea {
		return sea
	}
	return land
}

func (b *Board) pos(cell int) pos { return int32(cell) + int32(cell)/b.width + b.stride + 1 }

func (b *Board) cell(at pos) int { return int((at/b.stride-1)*b.width + at%b.stride - 1) }

func (b *Board) is(at pos, k kind) bool { return b.sites[at].kind == k }

func (b *Board) around(at pos) [4]pos { return [4]pos{at - b.stride, at - 1, at + 1, at + b.stride} }

// square returns the 2×2 block with the given top left corner.
func (b *Board) square(corner pos) [4]pos {
	return [4]pos{corner, corner + 1, corner + b.stride, corner + b.stride + 1}
}

// corners returns the top left corners of the four blocks that hold a cell.
func (b *Board) corners(at pos) [4]pos { return b.square(at - b.stride - 1) }

func (b *Board) distance(from, to pos) int32 {
	rows, columns := from/b.stride-to/b.stride, from%b.stride-to%b.stride
	return max(rows, -rows) + max(columns, -columns)
}
