package deduce

import "slices"

// The deductions that follow from the two rules of the sea.

func avoidPool(b *Board, at pos) bool {
	if b.squareWithSea(at, 3) == 0 {
		return false
	}
	for _, corner := range b.corners(at) {
		square, seas := b.square(corner), 0
		for _, at := range square {
			if b.is(at, sea) {
				seas++
			}
		}
		if seas == 3 && b.conclude(land, func() []pos {
			return slices.DeleteFunc(slices.Clone(square[:]), func(at pos) bool { return b.is(at, open) })
		}, square[:]...) {
			return true
		}
	}
	return false
}

func seaExit(b *Board, at pos) bool {
	exit := b.group(at).onlyExit()
	if exit == 0 || !b.mustGrow(at) {
		return false
	}
	return b.conclude(sea, func() []pos {
		if b.group(at).size == b.seaCount {
			b.found.technique = SeaGrowth
		}
		return slices.Sorted(b.ring(at))
	}, exit)
}

func seaBottleneck(b *Board, at pos) bool {
	side := b.cuts.nodes[at].cutOff
	return side != 0 && b.conclude(sea, func() []pos {
		part := b.seaPart(side, at)
		b.found.effort = min(len(part), glance)
		return part
	}, at)
}

// cutTree is a depth-first search of the cells that may be sea, which finds the
// cells whose loss would part sea from sea.
type cutTree struct {
	nodes     []cutNode
	clock     int32
	openCount int32 // of the position that was searched
}

type cutNode struct {
	entered int32
	cutOff  pos // a neighbour on the side with less sea, if the cell is a cut
}

func newCutTree(n int) cutTree { return cutTree{nodes: make([]cutNode, n)} }

func findCuts(b *Board) {
	if b.cuts.openCount == b.openCount {
		return
	}
	b.cuts.openCount = b.openCount
	clear(b.cuts.nodes)
	b.cuts.clock = 0
	if b.lastSea != 0 {
		b.descend(b.lastSea, 0)
	}
}

// descend returns the earliest node that a subtree touches, and its sea count.
func (b *Board) descend(at, parent pos) (earliest, seas int32) {
	b.cuts.clock++
	node := &b.cuts.nodes[at]
	node.entered, earliest = b.cuts.clock, b.cuts.clock
	if b.is(at, sea) {
		seas = 1
	}
	for _, n := range b.around(at) {
		if !b.mayBeSea(n) {
			continue
		}
		if entered := b.cuts.nodes[n].entered; entered != 0 {
			earliest = min(earliest, entered)
			continue
		}
		touched, below := b.descend(n, at)
		earliest, seas = min(earliest, touched), seas+below
		if touched >= node.entered && below > 0 {
			node.cutOff = n
			if 2*below > b.seaCount {
				node.cutOff = parent
			}
		}
	}
	return earliest, seas
}
