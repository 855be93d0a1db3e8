package deduce

import "slices"

// shapeList is the ways to finish one island.
type shapeList struct {
	need  int
	cells []pos // need of them for each shape

	limit, tries int
	taken        []pos
	frontier     []pos // the cells beside the shape so far, and those passed over
	met          []bool
}

func (s *shapeList) count() int { return len(s.cells) / s.need }

// shape returns the cells that a shape adds to the island.
func (s *shapeList) shape(i int) []pos { return s.cells[i*s.need : (i+1)*s.need] }

// triesPerCell bounds the dead ends that listing may run into.
const triesPerCell = 8

// listShapes fills b.shapes with every way to finish an island, and reports
// whether there are some and no more than limit. A shape touches no other
// island, and takes in each stray that it touches.
func (b *Board) listShapes(clue pos, limit int) bool {
	s := &b.shapes
	if s.need = int(b.group(clue).need()); s.need == 0 || limit < 1 {
		return false
	}
	if s.met == nil {
		s.met = make([]bool, len(b.sites))
	}
	tries := triesPerCell * (limit + 1) * s.need
	s.limit, s.tries = limit, tries
	s.cells, s.taken, s.frontier = s.cells[:0], s.taken[:0], s.frontier[:0]
	for at := range b.ring(clue) {
		b.widenFrontier(at, clue)
	}
	complete := b.growShape(clue, 0)
	s.narrowFrontier(0)
	b.work.spend(2 * (tries - s.tries))
	return complete && len(s.cells) > 0
}

// growShape lists the shapes that take none of the frontier before an index,
// apart from what is taken already. It reports false if it hit a limit.
func (b *Board) growShape(clue pos, from int) bool {
	s := &b.shapes
	if len(s.taken) == s.need {
		if !slices.ContainsFunc(s.frontier[from:], func(at pos) bool { return b.is(at, land) }) {
			s.cells = append(s.cells, s.taken...)
		}
		return s.count() <= s.limit
	}
	for i, end := from, len(s.frontier); i < end; i++ {
		at := s.frontier[i]
		s.taken = append(s.taken, at)
		b.widenFrontier(at, clue)
		if s.tries--; s.tries < 0 || !b.growShape(clue, i+1) {
			return false
		}
		s.narrowFrontier(end)
		s.taken = s.taken[:len(s.taken)-1]
		if b.is(at, land) {
			break
		}
	}
	return true
}

func (b *Board) widenFrontier(at, clue pos) {
	s := &b.shapes
	for _, n := range b.around(at) {
		if b.admits(n, clue) && !s.met[n] {
			s.met[n] = true
			s.frontier = append(s.frontier, n)
		}
	}
}

func (s *shapeList) narrowFrontier(length int) {
	for _, at := range s.frontier[length:] {
		s.met[at] = false
	}
	s.frontier = s.frontier[:length]
}
