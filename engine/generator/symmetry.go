package generator

// Only the clues of a symmetric board are symmetric, and not its islands. Two
// islands can hold a pair of clues wherever one overlaps the other's half turn.

// opposite returns the tile that a half turn takes a tile to.
func (l *layout) opposite(at int) int { return (l.size+1)*(stride+1) - at }

func (l *layout) isUnpaired(at int) bool {
	return l.tiles[at] == clue && l.tiles[l.opposite(at)] != clue
}

// pairClues moves clues that lack a partner so that they have one, where it can,
// and counts the rest in l.unpaired.
func (e *editor) pairClues(l *layout) {
	e.single = e.single[:0]
	for at := range l.opposite(0) {
		if l.isUnpaired(at) {
			e.single = append(e.single, at)
		}
	}
	l.unpaired = len(e.single)
	for _, at := range e.single {
		if l.isUnpaired(at) && e.pairClue(l, at) {
			l.unpaired -= 2
		}
	}
}

// pairClue pairs a single clue with that of another island, and reports whether it could.
func (e *editor) pairClue(l *layout, at int) bool {
	e.forget()
	e.island = append(e.island[:0], e.flood(l, at)...)
	for _, to := range e.island {
		if !l.isLand(l.opposite(to)) {
			continue
		}
		other := e.flood(l, l.opposite(to))
		i := l.findClue(other)
		if i >= 0 && l.isUnpaired(other[i]) {
			l.tiles[at], l.tiles[other[i]] = land, land
			l.tiles[to], l.tiles[l.opposite(to)] = clue, clue
			return true
		}
	}
	return false
}
