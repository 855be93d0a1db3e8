package generator

// Looseness guesses from the look of a layout how little there is to deduce in
// its puzzle, at a small fraction of the cost of solving it. Deduction starts
// from clues that stand close together, and runs on through islands that need
// all their cells to reach as far as they do.

// loosening returns how much looser one layout is than another that is nearly the same.
func (e *editor) loosening(from, to *layout) int {
	e.changed = e.changed[:0]
	for row := stride; row <= from.size*stride; row += stride {
		if *(*[stride]tile)(from.tiles[row:]) == *(*[stride]tile)(to.tiles[row:]) {
			continue
		}
		for at := row + 1; at <= row+from.size; at++ {
			if from.tiles[at] != to.tiles[at] {
				e.changed = append(e.changed, at)
			}
		}
	}
	return e.looseness(to, e.changed) - e.looseness(from, e.changed)
}

// looseness adds up that of the islands on or beside some tiles.
func (e *editor) looseness(l *layout, tiles []int) (sum int) {
	for island := range e.islandsAt(l, tiles) {
		head, reach := island[l.findClue(island)], 0
		for _, at := range island {
			reach = max(reach, distance(head, at))
			if ways := l.landBeside(at); ways > 2 || ways == 2 && at == head {
				sum++
			}
		}
		sum += min(99, len(island)-1-reach) + 2*l.swaps(island)
	}
	for _, at := range tiles {
		for corner := 1; corner < len(ring) && l.tiles[at] == clue; corner += 2 {
			if l.tiles[at+ring[corner]] == clue {
				sum -= 2
			}
		}
	}
	return sum
}

// swaps returns about how many cells an island could give up for others, each of
// which would be a second solution.
func (l *layout) swaps(island []int) int {
	var give, take int
	for _, at := range island {
		if l.tiles[at] != clue && l.landBeside(at) < 3 && l.seaArms(at) > 0 && l.landArms(at) == 1 && !l.inPool(at) {
			give++
		}
	}
	if give == 0 {
		return 0
	}
	for _, at := range island {
		for _, side := range sides {
			if n := at + side; l.tiles[n] == sea && l.seaArms(n) == 1 && l.landArms(n) == 1 {
				take++
			}
		}
	}
	return min(give, take)
}

// landArms is seaArms for land.
func (l *layout) landArms(at int) (arms int) {
	for i := 0; i < len(ring); i += 2 {
		if l.isLand(at+ring[i]) && (!l.isLand(at+ring[i+1]) || !l.isLand(at+ring[(i+2)%8])) {
			arms++
		}
	}
	return arms
}

func (l *layout) landBeside(at int) (count int) {
	for _, side := range sides {
		if l.isLand(at + side) {
			count++
		}
	}
	return count
}

func distance(from, to int) int {
	rows, columns := from/stride-to/stride, from%stride-to%stride
	return max(rows, -rows) + max(columns, -columns)
}
