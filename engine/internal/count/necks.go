package count

import "github.com/nurikabe-race/nurikabe/engine/internal/count/sat"

// neckSearch grants each claim without which an island would lose too much room,
// or a stray: a cell that it has won but not yet joined. It is Tarjan's search
// for cut vertices, with the visiting order in walk.back.
type neckSearch struct {
	*board
	spare   int32 // how many of its claims the island can lose
	visited int32
}

// visit returns the earliest visit that the subtree of v touches, and one of
// the subtree's won claims or nowhere.
func (s *neckSearch) visit(v sat.Var) (low int32, won sat.Var) {
	order := &s.walk.back
	s.visited++
	entered := s.visited
	order.set(v, entered)
	low = entered
	behind, stray := int32(1), nowhere // what the island would lose with v
	for _, next := range s.claims[v].next {
		switch {
		case s.Holds(next.Not()):
		case order.has(next):
			low = min(low, order.get(next))
		default:
			start := s.visited
			childLow, childWon := s.visit(next)
			low, won = min(low, childLow), max(won, childWon)
			if childLow >= entered {
				behind, stray = behind+s.visited-start, max(stray, childWon)
			}
		}
	}
	switch {
	case s.Holds(v.Is()):
		won = v
	case stray != nowhere:
		s.Imply(v.Is(), sat.Reason{Rule: joinsStray, A: int32(stray)})
	case behind > s.spare:
		s.Imply(v.Is(), sat.Reason{Rule: needsRoom})
	}
	return low, won
}

// explainJoinsStray gives the stray, and the walls around it or around the
// clue, whichever are fewer.
func (b *board) explainJoinsStray(causes []sat.Lit, neck, stray sat.Var, before int32) []sat.Lit {
	causes = append(causes, stray.Is())
	start := len(causes)
	causes = b.appendWalls(causes, stray, neck, before)
	middle := len(causes)
	causes = b.appendWalls(causes, b.islandOf(neck).root, neck, before)
	if len(causes)-middle < middle-start {
		return append(causes[:start], causes[middle:]...)
	}
	return causes[:middle]
}

// appendWalls appends the lost claims that shut start in if neck is lost too.
func (b *board) appendWalls(causes []sat.Lit, start, neck sat.Var, before int32) []sat.Lit {
	seen := &b.walk.out
	seen.reset()
	seen.set(start, 0)
	seen.set(neck, 0)
	queue := append(b.walk.queue[:0], start)
	for i := 0; i < len(queue); i++ {
		for _, v := range b.claims[queue[i]].next {
			if seen.has(v) {
				continue
			}
			seen.set(v, 0)
			if !b.Held(v.Not(), before) {
				queue = append(queue, v)
			} else if !b.Fact(v.Not()) {
				causes = append(causes, v.Not())
			}
		}
	}
	b.walk.queue = queue
	return causes
}
