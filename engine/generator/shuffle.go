package generator

import "context"

// The schedule of the shuffle, in tries for each cell. A try is one random
// change, and most of them break a rule and cost next to nothing.
const (
	freeTries    = 20 // in which looseness does not count, so that the start leaves no trace
	stricterEach = 15 // tries after which the mix weighs more against looseness
	spareTries   = 200
	shuffleHeat  = 25 // see slack
)

// shuffle changes the layout all over, towards the mix and less looseness, and
// reports whether it came within the mix.
func (s *search) shuffle(ctx context.Context) (bool, error) {
	cells := s.options.Size * s.options.Size
	// Solving costs more the larger the board, so it pays to prepare that longer.
	enough := (freeTries + cells/3) * cells
	misfit := func(l *layout) int { return s.mix.excess(l) + l.unpaired }
	current := misfit(&s.layout)
	for try := 0; current > 0 || try < enough; try++ {
		if try%256 == 0 {
			if err := s.rest(ctx); err != nil || try > enough+spareTries*cells {
				return false, err
			}
		}
		next := s.layout
		if !s.change(&next, next.at(s.random.IntN(cells))) {
			continue
		}
		worse := misfit(&next) - current
		if worse > 1 {
			continue
		}
		cost := worse * (1 + try/(stricterEach*cells))
		if try >= freeTries*cells {
			cost += s.loosening(&s.layout, &next)
		}
		if cost <= s.slack(shuffleHeat) {
			s.layout, current = next, current+worse
		}
	}
	return true, nil
}
