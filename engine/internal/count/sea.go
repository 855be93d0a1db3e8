package count

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// The sea is connected exactly when no loop of land has sea on both sides. Land
// touches at corners too, and a loop may run along the frame.

// loop is a chain of land between two cells of a gate's ring, which land at the
// gate closes. Its inner side lies clockwise from the one to the other.
type loop struct {
	gate     cell
	from, to uint8
}

func (l loop) insideOut() loop { return loop{l.gate, l.to, l.from} }

func (l loop) reason(rule sat.Rule) sat.Reason {
	return sat.Reason{Rule: rule, A: int32(l.gate), B: int32(l.from)*ringSize + int32(l.to)}
}

func loopOf(why sat.Reason) loop {
	return loop{cell(why.A), uint8(why.B / ringSize), uint8(why.B % ringSize)}
}

// sea is the state of the rule that the sea is connected.
type sea struct {
	land  masses
	cells int    // how many sea cells React has seen
	early []loop // the loops that closed before the first of those
	open  []cell // without some that are settled for good
	due   bool   // whether a cell has changed since the gates were examined
}

func (b *board) addSea() {
	b.sea.due = true
	if b.sea.cells++; b.sea.cells == 1 {
		for _, l := range b.sea.early {
			b.closeLoop(l)
		}
	}
}

func (b *board) addLand(c cell) {
	b.sea.due = true
	if b.sea.cells == 0 {
		b.sea.early = b.sea.land.appendLoops(b.sea.early, c)
	} else {
		var buffer [maxLoops]loop
		for _, l := range b.sea.land.appendLoops(buffer[:0], c) {
			b.closeLoop(l)
		}
	}
	b.sea.land.add(c)
}

func (b *board) removeLand(c cell) {
	b.sea.land.remove(c)
	for n := len(b.sea.early) - 1; n >= 0 && b.sea.early[n].gate == c; n-- {
		b.sea.early = b.sea.early[:n]
	}
}

// closeLoop fills one side of a closed loop with land if the other has sea.
func (b *board) closeLoop(l loop) {
	if b.hasSea(l, b.Time(l.gate)) {
		l = l.insideOut()
	} else if !b.hasSea(l.insideOut(), b.Time(l.gate)) {
		return
	}
	if b.hasSea(l, b.Time(l.gate)) {
		b.Imply(l.gate.Is(), l.reason(seaPasses))
		return
	}
	for _, c := range b.walk.queue {
		b.Imply(c.Not(), l.reason(seaShutOut))
	}
}

// keepGatesOpen makes sea of each cell at which land would part the sea.
func (b *board) keepGatesOpen() {
	if !b.Guessing() {
		b.sea.open = slices.DeleteFunc(b.sea.open, func(c cell) bool { return !b.Open(c) })
	}
	var buffer [maxLoops]loop
	for _, c := range b.sea.open {
		if len(arcs[b.sea.land.ring[c]]) < 2 || !b.Open(c) {
			continue
		}
		for _, l := range b.sea.land.appendLoops(buffer[:0], c) {
			if b.hasSea(l, b.Now()) && b.hasSea(l.insideOut(), b.Now()) {
				b.Imply(c.Is(), l.reason(seaPasses))
				break
			}
		}
	}
}

// hasSea reports whether there is sea on the inner side of a loop. If not, it
// leaves the cells of that side in walk.queue.
func (b *board) hasSea(l loop, closed int32) bool {
	return b.seaInside(l, closed, b.Now(), false) != nowhere
}

// seaInside floods the inner side of a loop, up to the land from before closed,
// and returns a cell that was sea before the given time: the oldest, if asked.
// If there is none it returns nowhere.
func (b *board) seaInside(l loop, closed, before int32, oldest bool) cell {
	seen, queue := &b.walk.out, b.walk.queue[:0]
	seen.reset()
	seen.set(l.gate, 0)
	for i := (l.from + 1) % ringSize; i != l.to; i = (i + 1) % ringSize {
		if c := l.gate + b.sea.land.around[i]; i%2 == 0 && !b.Held(c.Not(), closed) {
			seen.set(c, 0)
			queue = append(queue, c)
		}
	}
	found := nowhere
	for i := 0; i < len(queue); i++ {
		if c := queue[i]; b.Held(c.Is(), before) {
			found, before = c, b.Time(c)
			if !oldest || b.Fact(c.Is()) {
				break
			}
		}
		for _, step := range b.steps {
			if c := queue[i] + step; !seen.has(c) && !b.Held(c.Not(), closed) {
				seen.set(c, 0)
				queue = append(queue, c)
			}
		}
	}
	b.walk.queue = queue
	return found
}

// explainLoop gives the land of a loop, the sea outside it, and either the sea
// inside it or the land at its gate.
func (b *board) explainLoop(causes []sat.Lit, why sat.Reason, before int32) []sat.Lit {
	l := loopOf(why)
	closed := b.Time(l.gate)
	causes = append(causes, b.seaInside(l.insideOut(), closed, before, true).Is())
	if why.Rule == seaPasses {
		causes = append(causes, b.seaInside(l, closed, before, true).Is())
	} else {
		causes = append(causes, l.gate.Not())
	}
	return b.appendChain(causes, l, closed)
}

// appendChain appends the chain of land that has the fewest cells which rest on a guess.
func (b *board) appendChain(causes []sat.Lit, l loop, closed int32) []sat.Lit {
	around := &b.sea.land.around
	start, end := l.gate+around[l.from], l.gate+around[l.to]
	previous := &b.walk.out
	previous.reset()
	previous.set(start, int32(start))
	layer, later := append(b.walk.queue[:0], start), b.walk.later[:0]
	for ; !previous.has(end); layer, later = later, layer[:0] {
		for i := 0; i < len(layer) && !previous.has(end); i++ {
			for _, step := range around {
				c := layer[i] + step
				if c < 0 || c >= b.cells || !b.Held(c.Not(), closed) || previous.has(c) {
					continue
				}
				previous.set(c, int32(layer[i]))
				if b.Fact(c.Not()) {
					layer = append(layer, c)
				} else {
					later = append(later, c)
				}
			}
		}
	}
	b.walk.queue, b.walk.later = layer, later
	for c := end; c != start; c = cell(previous.get(c)) {
		causes = append(causes, c.Not())
	}
	return append(causes, start.Not())
}
