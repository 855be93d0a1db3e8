// Package count finds the solutions of a puzzle by exhaustive search. It shares
// no code with the named deductions, so it can serve as their proof.
package count

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

type search struct {
	engine.Puzzle
	around [][]int
	limit  int
	found  []engine.Marks
	region []int
	seen   []int
	cells  []int
	queue  []int
	reach  []bool
	beside []int
}

// Solutions returns the solutions of the well-formed puzzle p, at most limit.
func Solutions(ctx context.Context, p engine.Puzzle, limit int) ([]engine.Marks, error) {
	n := len(p.Clues)
	s := search{Puzzle: p, limit: limit, around: make([][]int, n), region: make([]int, n),
		seen: make([]int, n), reach: make([]bool, n), beside: make([]int, n)}
	marks := make(engine.Marks, n)
	for c, clue := range p.Clues {
		if clue != 0 {
			marks[c] = engine.Island
		}
		if c%p.Width > 0 {
			s.around[c], s.around[c-1] = append(s.around[c], c-1), append(s.around[c-1], c)
		}
		if up := c - p.Width; up >= 0 {
			s.around[c], s.around[up] = append(s.around[c], up), append(s.around[up], c)
		}
	}
	err := s.branch(ctx, marks)
	return s.found, err
}

func (s *search) branch(ctx context.Context, m engine.Marks) error {
	if err := ctx.Err(); err != nil || !s.settle(m) {
		return err
	}
	best := -1
	for changed := true; changed; {
		changed, best = false, -1
		bestScore := -1
		for c := range m {
			if m[c] != engine.Empty {
				continue
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			sea, island := with(m, c, engine.Sea), with(m, c, engine.Island)
			seaHolds, islandHolds := s.settle(sea), s.settle(island)
			switch {
			case !seaHolds && !islandHolds:
				return nil
			case !seaHolds:
				copy(m, island)
				changed = true
			case !islandHolds:
				copy(m, sea)
				changed = true
			default:
				if score := differences(m, sea) * differences(m, island); score > bestScore {
					best, bestScore = c, score
				}
			}
		}
	}
	if best < 0 {
		for c := range m {
			if m[c] == engine.Island {
				m[c] = engine.Empty
			}
		}
		if len(s.Check(m)) == 0 {
			s.found = append(s.found, m)
		}
		return nil
	}
	if err := s.branch(ctx, with(m, best, engine.Island)); err != nil || len(s.found) >= s.limit {
		return err
	}
	return s.branch(ctx, with(m, best, engine.Sea))
}

func with(m engine.Marks, cell int, mark engine.Mark) engine.Marks {
	m = slices.Clone(m)
	m[cell] = mark
	return m
}

func differences(a, b engine.Marks) (n int) {
	for c := range a {
		if a[c] != b[c] {
			n++
		}
	}
	return n
}

// settle applies the rules until they decide nothing more, and reports whether they hold.
func (s *search) settle(m engine.Marks) bool {
	for {
		before := slices.Clone(m)
		if !s.pools(m) || !s.islands(m) || !s.sea(m) {
			return false
		}
		if slices.Equal(before, m) {
			return true
		}
	}
}

func (s *search) pools(m engine.Marks) bool {
	for a := 0; a+s.Width+1 < len(m); a++ {
		if (a+1)%s.Width == 0 {
			continue
		}
		seas, open := 0, -1
		for _, c := range [4]int{a, a + 1, a + s.Width, a + s.Width + 1} {
			if m[c] == engine.Sea {
				seas++
			} else if m[c] == engine.Empty {
				open = c
			}
		}
		if seas == 4 {
			return false
		} else if seas == 3 && open >= 0 {
			m[open] = engine.Island
		}
	}
	return true
}

func (s *search) islands(m engine.Marks) bool {
	clear(s.region)
	clear(s.seen)
	clear(s.reach)
	clear(s.beside)
	s.cells = s.cells[:0]
	var islands [][]int
	for root, clue := range s.Clues {
		if clue == 0 {
			continue
		}
		if s.region[root] != 0 {
			return false
		}
		start := len(s.cells)
		s.cells, s.region[root] = append(s.cells, root), root+1
		for i := start; i < len(s.cells); i++ {
			for _, d := range s.around[s.cells[i]] {
				switch {
				case m[d] == engine.Island && s.region[d] == 0:
					s.cells, s.region[d] = append(s.cells, d), root+1
				case m[d] == engine.Empty && s.beside[d] != 0 && s.beside[d] != root+1:
					m[d] = engine.Sea
				case m[d] == engine.Empty:
					s.beside[d] = root + 1
				}
			}
		}
		islands = append(islands, s.cells[start:])
	}
	var exits []int
	for _, island := range islands {
		id, clue := island[0]+1, s.Clues[island[0]]
		left := clue - len(island)
		if clue == engine.AnySize {
			left = len(m)
		}
		q := append(s.queue[:0], island...)
		exit := -1
		for step, i := 0, 0; step < left && i < len(q); step++ {
			for end := len(q); i < end; i++ {
				for _, d := range s.around[q[i]] {
					if m[d] != engine.Sea && s.region[d] == 0 && s.seen[d] != id && (s.beside[d] == 0 || s.beside[d] == id) {
						s.seen[d], q = id, append(q, d)
					}
				}
			}
			if step == 0 && len(q) == len(island)+1 {
				exit = q[i]
			}
		}
		s.queue = q
		if left < 0 || len(q) < clue {
			return false
		}
		for _, c := range q {
			s.reach[c] = true
		}
		if exit >= 0 && clue != engine.AnySize {
			exits = append(exits, exit)
		}
	}
	for c, reached := range s.reach {
		if !reached {
			if m[c] == engine.Island {
				return false
			}
			m[c] = engine.Sea
		}
	}
	for _, c := range exits {
		m[c] = engine.Island
	}
	return true
}

func (s *search) sea(m engine.Marks) bool {
	start := slices.Index(m, engine.Sea)
	if start < 0 {
		return true
	}
	clear(s.seen)
	clock := 0
	var visit func(c int) (low, seas int)
	visit = func(c int) (low, seas int) {
		clock++
		s.seen[c], low = clock, clock
		if m[c] == engine.Sea {
			seas++
		}
		for _, d := range s.around[c] {
			if s.seen[d] != 0 {
				low = min(low, s.seen[d])
			} else if m[d] != engine.Island {
				l, n := visit(d)
				if l >= s.seen[c] && n > 0 {
					m[c] = engine.Sea
				}
				low, seas = min(low, l), seas+n
			}
		}
		return low, seas
	}
	visit(start)
	for c := range m {
		if s.seen[c] == 0 {
			if m[c] == engine.Sea {
				return false
			}
			m[c] = engine.Island
		}
	}
	return true
}
