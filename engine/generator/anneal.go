package generator

import "context"

// The schedule of the annealing, tuned by the benchmarks.
const (
	maxTries      = 300  // for each cell, before starting afresh
	growthTries   = 2500 // for a step of the giant's growth, and more after setbacks
	maxSetbacks   = 8    // in a row, before starting afresh
	patience      = 600  // tries without progress, after which ever worse changes are taken
	annealHeat    = 55   // see slack
	loosenessHeat = 40
)

// anneal changes the layout where deduction gets stuck, keeping within the mix,
// and reports whether it became a puzzle of the wanted difficulty and style. If
// so, it is in s.board.
func (s *search) anneal(ctx context.Context, tries int) (bool, error) {
	clear(s.rated)
	current := s.write(&s.layout, s.board)
	cost := s.rate(&s.layout)
	s.keepRating()
	best, stalled := cost, 0
	// One in so many changes that promise no progress is rated all the same.
	sidestepOdds := 1 + len(s.board.Solution)/64
	for ; cost > 0 && tries > 0; tries-- {
		stalled++
		impatience := max(0, stalled-patience)
		next := s.layout
		if !s.change(&next, s.nearStuck()) || s.mix.excess(&next) > 0 {
			continue
		}
		gain := s.styleCost(&s.layout) - s.styleCost(&next)
		if impatience == 0 && s.loosening(&s.layout, &next) > gain+s.slack(loosenessHeat) {
			continue
		}
		if err := s.rest(ctx); err != nil {
			return false, err
		}
		puzzle := s.write(&next, s.board)
		if puzzle == current { // another solution of the same clues
			s.layout = next
			continue
		}
		limit := cost + s.slack(annealHeat) + impatience
		if s.rated[puzzle] > limit || s.styleCost(&next) > limit {
			continue
		}
		if tooEasy := s.rating.open == 0 && cost > s.styleCost(&s.layout); impatience == 0 && !tooEasy {
			guess := cost - gain + s.estimate(&next) - s.rating.open
			if guess > limit || guess >= cost && s.random.IntN(sidestepOdds) > 0 {
				s.rated[puzzle] = max(guess, cost+1)
				continue
			}
		}
		nextCost := s.rate(&next)
		if s.rated[puzzle] = nextCost; nextCost > limit {
			continue
		}
		if nextCost < best || nextCost > cost && impatience > 0 {
			best, stalled = nextCost, 0
		}
		s.layout, current, cost = next, puzzle, nextCost
		s.keepRating()
	}
	return cost == 0, nil
}

// nearStuck returns a random tile on or beside a stuck one.
func (s *search) nearStuck() int {
	at := pick(s.random, s.rating.stuck)
	if i := s.random.IntN(len(ring) + 2); i < len(ring) {
		at += ring[i]
	}
	return at
}
