package deduce

import "slices"

// The deductions that follow from the size of one island.

func finishedIsland(b *Board, at pos) bool {
	g := b.group(at)
	if g.size != g.want || g.edges == 0 {
		return false
	}
	return b.conclude(sea, func() []pos { return b.members(at) }, b.exits(at)...)
}

func betweenIslands(b *Board, at pos) bool {
	if b.sites[at].gate != nobody {
		return false
	}
	return b.conclude(sea, func() []pos { return b.landAround(at, true) }, at)
}

// landAround returns the cells of the islands, or else of the strays, beside a cell.
func (b *Board) landAround(at pos, islands bool) []pos {
	var cells []pos
	for _, n := range b.around(at) {
		if b.is(n, land) && (b.group(n).clue != 0) == islands && !slices.Contains(cells, n) {
			cells = append(cells, b.members(n)...)
		}
	}
	return cells
}

func islandExit(b *Board, at pos) bool {
	exit := b.group(at).onlyExit()
	if exit == 0 || !b.mustGrow(at) {
		return false
	}
	return b.conclude(land, func() []pos { return b.members(at) }, exit)
}

func diagonalExits(b *Board, at pos) bool {
	if g := b.group(at); g.need() != 1 || g.edges > 6 {
		return false
	}
	exits := b.exits(at)
	if len(exits) != 2 {
		return false
	}
	one, other := exits[0], exits[1]
	for _, n := range b.around(one) {
		if around := b.around(other); b.is(n, open) && slices.Contains(around[:], n) {
			return b.conclude(sea, func() []pos { return b.members(at, one, other) }, n)
		}
	}
	return false
}

func exactFit(b *Board, clue pos) bool {
	need := b.group(clue).need()
	if need == 0 {
		return false
	}
	room := b.room(clue, need+1)
	return len(room) == int(need) && b.conclude(land, func() []pos { return b.members(clue) }, room...)
}

func tooLarge(b *Board, at pos) bool {
	clue := b.sites[at].gate
	if clue <= 0 {
		return false
	}
	gain := int32(1)
	var strays [4]pos
	for i, n := range b.around(at) {
		if s := &b.sites[n]; s.kind == land && s.gate != nobody && !slices.Contains(strays[:i], s.root) {
			strays[i] = s.root
			gain += b.group(n).size
		}
	}
	if gain <= b.group(clue).spare() {
		return false
	}
	return b.conclude(sea, func() []pos { return b.members(clue, b.landAround(at, false)...) }, at)
}

func islandBottleneck(b *Board, clue pos) bool {
	for _, at := range b.oneWayToGrow(clue) {
		if b.mayProve(at, land) && b.cramped(clue, at) {
			return b.conclude(land, func() []pos { return b.members(clue, b.room(clue, unlimited, at)...) }, at)
		}
	}
	return false
}

// oneWayToGrow returns cells that would complete an island. Only a mark that
// spoils this way can spoil them all. The result lives in b.picked.
func (b *Board) oneWayToGrow(clue pos) []pos {
	need := b.group(clue).need()
	room := b.room(clue, need)
	b.picked = append(b.picked[:0], room[:min(int(need), len(room))]...)
	return b.picked
}

func crowdedIsland(b *Board, clue pos) bool {
	need := int(b.group(clue).need())
	if need == 0 {
		return false
	}
	room := b.room(clue, unlimited)
	b.picked = b.picked[:0]
	for _, at := range room[:min(need, len(room))] {
		for _, n := range b.around(at) {
			if !b.walk.seen(n) && b.mayProve(n, sea) && !slices.Contains(b.picked, n) {
				b.picked = append(b.picked, n)
			}
		}
	}
	for _, at := range b.picked {
		if walls := b.around(at); b.cramped(clue, walls[:]...) {
			return b.conclude(sea, func() []pos {
				room := b.room(clue, unlimited)
				return b.members(clue, room[:min(len(room), need+glance/2)]...)
			}, at)
		}
	}
	return false
}
