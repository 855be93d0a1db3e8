package deduce

import "github.com/nurikabe-race/nurikabe/engine"

// group is a connected region of sea or of land. Land with a clue is an island,
// and land without one is a stray.
type group struct {
	size int32
	clue pos
	want int32 // the clue's number

	// Each edge between the group and an open cell counts here, with the cell's
	// position and its square, which tells in constant time whether all the
	// edges lead to one cell. The sums may wrap while there are many edges.
	edges, sum, squares int32
}

// need returns the fewest cells that an island must still gain.
func (g *group) need() int32 { return max(0, g.want-g.size) }

// spare returns the most cells that an island may still gain.
func (g *group) spare() int32 {
	if g.want == engine.AnySize {
		return engine.MaxSide * engine.MaxSide
	}
	return g.want - g.size
}

// onlyExit returns the open cell beside the group if there is exactly one.
func (g *group) onlyExit() pos {
	if g.edges == 0 || g.edges > 4 || g.edges*g.squares != g.sum*g.sum {
		return 0
	}
	return g.sum / g.edges
}

func (g *group) addEdges(count int32, to pos) {
	g.edges += count
	g.sum += count * to
	g.squares += count * to * to
}

func (b *Board) group(at pos) *group { return &b.groups[b.sites[at].root] }

// mustGrow reports whether the group at a cell is incomplete as it stands.
func (b *Board) mustGrow(at pos) bool {
	g := b.group(at)
	if b.is(at, sea) {
		return g.size < max(b.seaCount, b.seaTotal)
	}
	return g.clue == 0 || g.size < g.want
}

// place decides an open cell, which holds a clue unless want is 0. It records
// any rule that this breaks, and queues the places that deserve another look.
func (b *Board) place(at pos, k kind, want int32) {
	b.openCount--
	s := &b.sites[at]
	s.kind, s.root, s.next = k, at, at
	g := &b.groups[at]
	*g = group{size: 1, want: want}
	around := b.around(at)
	for _, n := range around {
		switch b.sites[n].kind {
		case open:
			g.addEdges(1, n)
		case sea, land:
			b.group(n).addEdges(-1, at)
		}
	}
	switch {
	case k == sea:
		s.gate = nobody
		b.seaCount++
		if corner := b.squareWithSea(at, 4); corner != 0 {
			b.fail(poolFlaw, corner)
		}
	case want != 0:
		g.clue = at
		b.claim(at, at)
	}
	for _, n := range around {
		if b.is(n, k) {
			b.join(at, n)
		}
	}
	b.enqueue(at)
	b.review(at)
	for _, n := range around {
		if b.is(n, k.opposite()) {
			b.review(n)
		}
	}
	if k == sea {
		if b.seaTotal == 0 && b.lastSea != 0 {
			b.review(b.lastSea) // which until now may have been the whole sea
		}
		b.lastSea = at
	}
}

func (k kind) opposite() kind { return sea + land - k }

// review looks at a group that has grown or lost an exit.
func (b *Board) review(at pos) {
	g := b.group(at)
	switch {
	case g.want > 0 && g.size > g.want:
		b.fail(landFlaw, at)
	case g.edges == 0 && b.mustGrow(at):
		if b.is(at, sea) {
			b.fail(seaFlaw, at)
		} else {
			b.fail(landFlaw, at)
		}
	case g.need() == 1 || g.onlyExit() != 0:
		b.enqueue(at)
	}
}

func (b *Board) enqueue(at pos) {
	if s := &b.sites[at]; !s.queued {
		s.queued = true
		b.queue = append(b.queue, at)
	}
}

// join merges the groups of two cells.
func (b *Board) join(one, other pos) {
	keep, drop := b.sites[one].root, b.sites[other].root
	if keep == drop {
		return
	}
	if b.groups[keep].size < b.groups[drop].size {
		keep, drop = drop, keep
	}
	kept, dropped := &b.groups[keep], &b.groups[drop]
	switch {
	case kept.clue != 0 && dropped.clue != 0:
		b.fail(landFlaw, one)
	case kept.clue != 0:
		b.claim(drop, kept.clue)
	case dropped.clue != 0:
		b.claim(keep, dropped.clue)
		kept.clue, kept.want = dropped.clue, dropped.want
	}
	kept.size += dropped.size
	kept.edges += dropped.edges
	kept.sum += dropped.sum
	kept.squares += dropped.squares
	for at := range b.ring(drop) {
		b.sites[at].root = keep
	}
	b.sites[keep].next, b.sites[drop].next = b.sites[drop].next, b.sites[keep].next
}

// claim gives a group to a clue, which bars other islands from its neighbours.
func (b *Board) claim(start, clue pos) {
	for at := range b.ring(start) {
		b.sites[at].gate = nobody
		for _, n := range b.around(at) {
			switch s := &b.sites[n]; {
			case s.kind != open || s.gate == clue:
			case s.gate == anyone:
				s.gate = clue
			default:
				s.gate = nobody
				b.enqueue(n)
			}
		}
	}
}

// ring yields the cells of a group, from start.
func (b *Board) ring(start pos) func(yield func(pos) bool) {
	return func(yield func(pos) bool) {
		for at := start; yield(at); {
			if at = b.sites[at].next; at == start {
				return
			}
		}
	}
}

// squareWithSea returns the corner of a 2×2 block around a sea cell that has the
// given number of sea cells and is otherwise open, or 0.
func (b *Board) squareWithSea(at pos, count int) pos {
	score := [4]int{open: 0, sea: 1, land: -4, border: -4}
	value := func(at pos) int { return score[b.sites[at].kind&3] }
	left, right := value(at-1), value(at+1)
	for _, row := range [2]pos{at - b.stride, at + b.stride} {
		rest := count - 1 - value(row)
		if left+value(row-1) == rest {
			return min(at, row) - 1
		}
		if right+value(row+1) == rest {
			return min(at, row)
		}
	}
	return 0
}
