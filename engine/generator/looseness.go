package generator

// Looseness guesses from the look of a layout how little there is to deduce in
// its puzzle, at a small fraction of the cost of solving it. Deduction starts
// from clues that stand close together, and runs on through islands that need
// their cells to reach as far as they do, and could not trade one for another.
// A fork in an island counts 1, as does a clue that is not at an end.
const (
	maxSpareCells = 4 // the most that count, or a large island would be stretched straight
	swapWeight    = 2
	cornerWeight  = -2 // two clues that touch at a corner
)

// loosening returns about how much looser a layout has become by a small change.
func (e *editor) loosening(from, to *layout) int {
	e.changed = e.changed[:0]
	for row := stride; row <= from.size*stride; row += stride {
		if [stride]tile(from.tiles[row:]) == [stride]tile(to.tiles[row:]) {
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
		sum += min(len(island)-1-reach, maxSpareCells) + swapWeight*l.swaps(island)
	}
	for _, at := range tiles {
		for corner := 1; corner < len(ring) && l.tiles[at] == clue; corner += 2 {
			if l.tiles[at+ring[corner]] == clue {
				sum += cornerWeight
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
		if l.tiles[at] != clue && l.landBeside(at) < 3 && l.sea.arms(at) > 0 && l.land.arms(at) == 1 && !l.sea.fillsBlock(at) {
			give++
		}
	}
	if give == 0 {
		return 0
	}
	for _, at := range island {
		for _, side := range sides {
			if n := at + side; l.tiles[n] == sea && l.sea.arms(n) == 1 && l.land.arms(n) == 1 {
				take++
			}
		}
	}
	return min(give, take)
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
