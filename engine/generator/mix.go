package generator

import (
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/engine"
)

// mix is the limits on the clues of one board. Small islands make a board easy to
// finish, so the search would fill it with them if it could.
type mix struct {
	clues       int // at most
	ones        int // at most
	onesAndTwos int // at most
	land        int // the fewest cells in all the islands together
	alike       int // the most clues of any one size
	largest     int // the least size of the largest island
	// The largest island goes on to grow, by way of each goal, to the size
	// promised, and on to the size hoped for if that comes easily.
	goal, promised, hoped int
}

const (
	overshoot = 2 // how much larger than asked an island may be
	growth    = 2 // from one goal to the next
)

// drawMix returns limits that vary from board to board, as authors do.
func drawMix(random *rand.Rand, options Options) mix {
	size := options.Size
	between := func(low, high int) int { return low + random.IntN(high-low+1) }
	// share rounds up or down at random, so that small boards average right too.
	share := func(of, perMille int) int { return (of*perMille + random.IntN(1000)) / 1000 }

	// Clues and land are in thousandths of the cells, ones and small of the clues.
	density, ones, small, largest := between(120, 140), between(50, 160), between(300, 420), between(6, 8)
	land := between(410, 450)
	if options.Difficulty == engine.Easy {
		density, ones, small, largest = between(130, 160), between(60, 180), between(330, 450), between(5, 7)
	}
	switch {
	case size <= 6:
		// There are too few good boards of four or five clues to avoid repeats.
		density, ones, small, largest = density+50, ones+40, small+30, largest-2
	case size <= 8:
		density, largest = density+8, largest-1
	case size >= 15:
		largest += size / 7
	}
	promised, hoped := largest, largest
	switch {
	case options.Style == Large:
		promised = (3*size + 1) / 2
		hoped = promised + between(0, size/5)
		ones, small = ones+70, small+120 // the giant leaves less land for the rest
	case size >= 15:
		promised = 3 * size / 5
		hoped = between(promised+1, size)
	}
	clues := share(size*size, density)
	if options.Style == Symmetric {
		clues += clues % 2
	}
	return mix{
		clues:       clues,
		ones:        share(clues, ones),
		onesAndTwos: share(clues, small),
		land:        share(size*size, land),
		alike:       max(2, (clues+2)/3),
		largest:     largest,
		goal:        largest,
		promised:    promised,
		hoped:       hoped,
	}
}

// excess returns how far a layout is outside the limits.
func (m mix) excess(l *layout) int {
	var clues, land, excess int
	largest := l.largest()
	for size, count := range l.islands[:largest+1] {
		clues, land = clues+int(count), land+size*int(count)
		excess += max(0, int(count)-m.alike) + int(count)*max(0, size-m.largest-overshoot)
	}
	// One island may be as large as the goal allows.
	excess -= max(0, min(largest-overshoot, m.goal+growth, m.hoped)-m.largest)
	return excess +
		max(0, clues-m.clues) +
		max(0, m.land-land) +
		max(0, int(l.islands[1])-m.ones) +
		max(0, int(l.islands[1]+l.islands[2])-m.onesAndTwos) +
		max(0, m.largest-largest)
}
