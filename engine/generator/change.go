package generator

// change makes a small random change to l at a tile, and reports whether l still
// obeys the rules. If not, l is spoilt.
func (e *editor) change(l *layout, at int) bool {
	ok := e.edit(l, at)
	if ok && e.symmetric {
		e.pairClues(l)
	}
	return ok
}

func (e *editor) edit(l *layout, at int) bool {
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

// moveClue moves the clue of the island at a tile to another of its cells. On a
// symmetric board it also moves a clue to the opposite cell.
func (e *editor) moveClue(l *layout, at int) bool {
	if !l.isLand(at) {
		return false
	}
	e.forget()
	to := pick(e.random, e.flood(l, at))
	if l.tiles[to] == clue || e.symmetric && !l.isLand(l.opposite(to)) {
		return false
	}
	e.putClue(l, to)
	if e.symmetric {
		e.putClue(l, l.opposite(to))
	}
	return true
}

// putClue makes a tile the one clue of its island.
func (e *editor) putClue(l *layout, at int) {
	e.forget()
	for _, n := range e.flood(l, at) {
		l.tiles[n] = land
	}
	l.tiles[at] = clue
}

// flip turns one or two tiles from sea to land or back. Islands may grow, shrink,
// split, merge, appear or vanish.
func (e *editor) flip(l *layout, tiles ...int) bool {
	var before, after [2]tile
	mayBeSplit := false
	for i, at := range tiles {
		before[i], after[i] = l.tiles[at], sea
		arms := l.sea.arms(at)
		if before[i] == sea {
			after[i] = land
			mayBeSplit = mayBeSplit || arms != 1
		} else {
			mayBeSplit = mayBeSplit || arms == 0
		}
		l.tiles[at] = after[i]
		l.sea.toggle(at)
		l.land.toggle(at)
	}
	for _, at := range tiles {
		if l.tiles[at] == sea && l.sea.fillsBlock(at) {
			return false
		}
	}
	if mayBeSplit && !l.sea.isWhole() {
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
