package generator

import "slices"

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
			l.seas--
			mayBeSplit = mayBeSplit || arms != 1
		} else {
			l.seas++
			mayBeSplit = mayBeSplit || arms == 0
		}
		l.tiles[at] = after[i]
	}
	for _, at := range tiles {
		if l.tiles[at] == sea && l.inPool(at) {
			return false
		}
	}
	if mayBeSplit && !e.seaIsWhole(l) {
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

// seaIsWhole reports whether the sea is in one piece.
func (e *editor) seaIsWhole(l *layout) bool {
	start := slices.Index(l.tiles[:], sea)
	e.forget()
	return start >= 0 && len(e.flood(l, start)) == l.seas
}
