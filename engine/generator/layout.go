package generator

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// tile is a cell of a layout.
type tile uint8

const (
	border tile = iota
	sea
	land
	clue // land that shows its island's size
)

const (
	maxSize = 20
	stride  = maxSize + 1
)

// layout is a finished board that obeys every rule. It has a border all round,
// and is copied by assignment.
type layout struct {
	size      int
	sea, land rows // the same as tiles says
	tiles     [(maxSize+2)*stride + 1]tile
	// islands counts the islands of each size. The last entry counts all larger ones.
	islands [48]int16
	// unpaired counts the clues of a symmetric board that have none opposite them.
	unpaired int
}

var (
	sides = [4]int{-stride, -1, 1, stride}
	// ring is the eight neighbours in order round a tile, from a side.
	ring = [8]int{-stride, -stride + 1, 1, stride + 1, stride, stride - 1, -1, -stride - 1}
)

// cross returns a tile and the four beside it.
func cross(at int) [5]int { return [5]int{at, at - stride, at - 1, at + 1, at + stride} }

// at returns the place in tiles of a cell.
func (l *layout) at(cell int) int { return (cell/l.size+1)*stride + cell%l.size + 1 }

func (l *layout) cell(at int) int { return (at/stride-1)*l.size + at%stride - 1 }

func (l *layout) isLand(at int) bool { return l.tiles[at] >= land }

// largest returns the size of the largest island.
func (l *layout) largest() int {
	size := len(l.islands) - 1
	for size > 0 && l.islands[size] == 0 {
		size--
	}
	return size
}

// editor makes random layouts and random changes to them.
type editor struct {
	random  *rand.Rand
	seen    [len(layout{}.tiles)]uint32
	stamp   uint32
	region  []int
	changed []int // reused by loosening

	symmetric      bool  // whether to keep clues in pairs
	single, island []int // reused by pairClues
}

// forget makes every tile unseen.
func (e *editor) forget() { e.stamp++ }

// flood returns the island at a tile, or nothing if that was seen
// since the last forget. The result is good until the next flood.
func (e *editor) flood(l *layout, start int) []int {
	if e.seen[start] == e.stamp {
		return nil
	}
	e.seen[start] = e.stamp
	region := append(e.region[:0], start)
	for i := 0; i < len(region); i++ {
		for _, side := range sides {
			if n := region[i] + side; l.isLand(n) && e.seen[n] != e.stamp {
				e.seen[n] = e.stamp
				region = append(region, n)
			}
		}
	}
	e.region = region
	return region
}

// draw returns a random layout. Its sea spreads from a random cell in random
// order, so no place or direction on the board is special.
func (e *editor) draw(size int) layout {
	l := layout{size: size}
	var all []int
	for cell := range size * size {
		all = append(all, l.at(cell))
		l.tiles[l.at(cell)] = land
		l.land.toggle(l.at(cell))
	}
	for shore := []int{pick(e.random, all)}; len(shore) > 0; {
		i, last := e.random.IntN(len(shore)), len(shore)-1
		at := shore[i]
		shore[i], shore = shore[last], shore[:last]
		if l.tiles[at] != land || l.sea.fillsBlock(at) || l.sea.arms(at) > 1 {
			continue
		}
		l.tiles[at] = sea
		l.sea.toggle(at)
		l.land.toggle(at)
		for _, side := range sides {
			shore = append(shore, at+side)
		}
	}
	e.recount(&l, all, 1)
	if e.symmetric {
		e.pairClues(&l)
	}
	return l
}

// islandsAt yields each island on or beside the given tiles.
func (e *editor) islandsAt(l *layout, tiles []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		e.forget()
		for _, at := range tiles {
			for _, n := range cross(at) {
				if l.isLand(n) && e.seen[n] != e.stamp && !yield(e.flood(l, n)) {
					return
				}
			}
		}
	}
}

// recount adds delta to the tally of each island on or beside the given tiles.
// When adding, it also leaves each with exactly one clue.
func (e *editor) recount(l *layout, tiles []int, delta int16) {
	for island := range e.islandsAt(l, tiles) {
		l.islands[min(len(island), len(l.islands)-1)] += delta
		if delta > 0 {
			e.keepOneClue(l, island)
		}
	}
}

// findClue returns the index of the clue among the tiles of an island, or -1 if the list is empty.
func (l *layout) findClue(island []int) int {
	return slices.IndexFunc(island, func(at int) bool { return l.tiles[at] == clue })
}

func (e *editor) keepOneClue(l *layout, island []int) {
	kept, clues := 0, 0
	for _, at := range island {
		if l.tiles[at] == clue {
			l.tiles[at] = land
			if clues++; clues == 1 || e.random.IntN(clues) == 0 {
				kept = at
			}
		}
	}
	if clues == 0 {
		kept = pick(e.random, island)
	}
	l.tiles[kept] = clue
}

// write stores the puzzle and solution of l in board, which must have its size,
// and returns a hash of the puzzle.
func (e *editor) write(l *layout, board Board) (hash uint64) {
	e.forget()
	for cell := range board.Solution {
		at := l.at(cell)
		board.Puzzle.Clues[cell], board.Solution[cell] = 0, engine.Empty
		switch l.tiles[at] {
		case sea:
			board.Solution[cell] = engine.Sea
		case clue:
			board.Puzzle.Clues[cell] = len(e.flood(l, at))
			hash = (hash ^ hash>>29 ^ uint64(cell<<16|board.Puzzle.Clues[cell])) * 0x9e3779b97f4a7c15
		}
	}
	return hash
}

func pick(random *rand.Rand, from []int) int { return from[random.IntN(len(from))] }
