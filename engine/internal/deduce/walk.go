package deduce

import "math"

const (
	unlimited = math.MaxInt32
	several   = pos(-1) // the owner of a cell that more than one island can reach
)

// scratch is the memory that searches reuse. A result that lives in it is good
// until the next search of the same sort.
type scratch struct {
	walk, back       trail
	owner            []pos   // from findOwners: 0, several, or the one clue in range
	ownersAt         int32   // how many cells were open then
	cuts             cutTree // from findCuts
	picked           []pos
	anchors, growing []pos       // from findAnchors
	focus            []pos       // if not empty, Solve looks only near these cells
	resume           [expert]int // where Solve goes on at each tier
	shapes           shapeList
	trial            *Board // where assumptions are tried
	chain            []link
	tracing          bool // whether to record each use of a rule in trace
	trace            []move
	traced           []pos   // holds the cells of trace
	harmless         []uint8 // for each cell, a bit for each mark that is known to break no rule
}

// forgetSurveys drops what was recorded about another position.
func (s *scratch) forgetSurveys() { s.ownersAt, s.cuts.openCount = -1, -1 }

func newScratch(n int) scratch {
	return scratch{
		walk: newTrail(n), back: newTrail(n), owner: make([]pos, n), cuts: newCutTree(n), harmless: make([]uint8, n),
	}
}

// trail is a breadth-first search.
type trail struct {
	cells []pos // in the order reached
	marks []trailMark
	stamp uint32
}

type trailMark struct {
	stamp uint32
	steps int32
}

func newTrail(n int) trail { return trail{cells: make([]pos, 0, n), marks: make([]trailMark, n)} }

// reset starts a search that keeps off the given cells.
func (t *trail) reset(avoid ...pos) {
	t.cells = t.cells[:0]
	if t.stamp++; t.stamp == 0 {
		clear(t.marks)
		t.stamp = 1
	}
	for _, at := range avoid {
		t.marks[at] = trailMark{t.stamp, unlimited}
	}
}

func (t *trail) seen(at pos) bool { return t.marks[at].stamp == t.stamp }

func (t *trail) add(at pos, steps int32) {
	t.marks[at] = trailMark{t.stamp, steps}
	t.cells = append(t.cells, at)
}

// steps returns how far away a cell is, which is unlimited if it was not reached.
func (t *trail) steps(at pos) int32 {
	if !t.seen(at) {
		return unlimited
	}
	return t.marks[at].steps
}

// admits reports whether the island of a clue may grow into a cell.
func (b *Board) admits(at, clue pos) bool {
	gate := b.sites[at].gate
	return gate == anyone || gate == clue
}

// room returns the cells that the island of a clue could grow into without the
// cells to avoid, nearest first. It may stop once it has enough. The result
// lives in b.walk.
func (b *Board) room(clue pos, enough int32, avoid ...pos) []pos {
	t := &b.walk
	t.reset(avoid...)
	spare := b.group(clue).spare()
	if spare <= 0 {
		return nil
	}
	for at := range b.ring(clue) {
		t.add(at, 0)
	}
	size := len(t.cells)
	b.spread(t, clue, spare, size+int(min(enough, pos(len(b.sites)))))
	return t.cells[size:]
}

// spread continues a search through the cells that admit a clue. The generator
// spends much of its time here, so it keeps the trail in local variables.
func (b *Board) spread(t *trail, clue pos, maxSteps int32, enough int) {
	sites, marks, cells, stamp := b.sites, t.marks, t.cells, t.stamp
	visit := func(at pos, steps int32) {
		if gate := sites[at].gate; (gate == anyone || gate == clue) && marks[at].stamp != stamp {
			marks[at] = trailMark{stamp, steps}
			cells = append(cells, at)
		}
	}
	for i := 0; i < len(cells) && len(cells) < enough; i++ {
		at := cells[i]
		steps := marks[at].steps + 1
		if steps > maxSteps {
			break
		}
		visit(at-b.stride, steps)
		visit(at-1, steps)
		visit(at+1, steps)
		visit(at+b.stride, steps)
	}
	t.cells = cells
	b.work.spend(len(cells))
}

// cramped reports whether an island has too little room without the cells to avoid.
func (b *Board) cramped(clue pos, avoid ...pos) bool {
	need := b.group(clue).need()
	return need > 0 && len(b.room(clue, need, avoid...)) < int(need)
}

// flood returns up to about limit cells that are joined to start through cells
// for which inside is true, nearest first. The result lives in b.walk.
func (b *Board) flood(start pos, limit int, inside func(pos) bool) []pos {
	t := &b.walk
	t.reset()
	t.add(start, 0)
	for i := 0; i < len(t.cells) && len(t.cells) < limit; i++ {
		for _, n := range b.around(t.cells[i]) {
			if !t.seen(n) && inside(n) {
				t.add(n, 0)
			}
		}
	}
	b.work.spend(2 * len(t.cells))
	return t.cells[:min(limit, len(t.cells))]
}

// exits returns the open cells beside a group. The result lives in b.walk.
func (b *Board) exits(start pos) []pos {
	t := &b.walk
	t.reset()
	for at := range b.ring(start) {
		for _, n := range b.around(at) {
			if b.is(n, open) && !t.seen(n) {
				t.add(n, 1)
			}
		}
	}
	return t.cells
}

// findOwners records which islands can reach each cell. Marks only ever shrink
// an island's reach, so a record that is out of date is still safe to use.
func findOwners(b *Board) {
	if b.ownersAt == b.openCount {
		return
	}
	b.ownersAt = b.openCount
	clear(b.owner)
	for _, clue := range b.clues {
		if b.group(clue).edges == 0 {
			continue
		}
		for _, at := range b.room(clue, unlimited) {
			if b.owner[at] == 0 {
				b.owner[at] = clue
			} else {
				b.owner[at] = several
			}
		}
	}
}
