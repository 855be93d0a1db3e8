package generator

// change makes a small random change to l at a tile, and reports whether l still
// obeys the rules. If not, l is spoilt.
func (e *editor) change(l *layout, at int) bool {
	switch roll := e.random.IntN(10); {
	case l.tiles[at] == border:
		return false
	case roll < 2:
		return e.moveClue(l, at)
	case roll < 3:
		return e.flip(l, at)
	default:
		other := at + ring[e.random.IntN(len(ring))]
		return l.tiles[other] != border && e.flip(l, at, other)
	}
}

// moveClue moves the clue of the island at a tile to another of its cells.
func (e *editor) moveClue(l *layout, at int) bool {
	if !l.isLand(at) {
		return false
	}
	e.forget()
	island := e.flood(l, at)
	to := pick(e.random, island)
	if l.tiles[to] == clue {
		return false
	}
	for _, n := range island {
		l.tiles[n] = land
	}
	l.tiles[to] = clue
	return true
}

// flip turns one or two tiles from sea to land or back. Islands may grow, shrink,
// split, merge, appear or vanish.
func (e *editor) flip(l *layout, tiles ...int) bool {
	var before, after [2]tile
	mayBeSplit := false
	for i, at := range tiles {
		before[i], after[i] = l.tiles[at], sea
		arms := l.seaArms(at)
		if before[i] == sea {
			after[i] = land
			mayBeSplit = mayBeSplit || arms != 1
		} else {
			mayBeSplit = mayBeSplit || arms == 0
		}
		l.tiles[at] = after[i]
	}
	for _, at := range tiles {
		if l.tiles[at] == sea && l.inPool(at) {
			return false
		}
	}
	if mayBeSplit && !e.seaIsWhole(l, tiles) {
		return false
	}
	for i, at := range tiles {
		l.tiles[at] = before[i]
	}
	e.recount(l, tiles, -1)
	for i, at := range tiles {
		l.tiles[at] = after[i]
	}
	e.recount(l, tiles, 1)
	return true
}

// seaIsWhole reports whether all the sea on and beside the changed tiles is joined.
func (e *editor) seaIsWhole(l *layout, changed []int) bool {
	e.forget()
	parts := 0
	for _, at := range changed {
		for _, n := range [5]int{at, at - stride, at - 1, at + 1, at + stride} {
			if l.tiles[n] != sea || e.seen[n] == e.stamp {
				continue
			}
			if parts++; parts > 1 {
				return false
			}
			e.flood(l, n)
		}
	}
	return parts == 1
}
