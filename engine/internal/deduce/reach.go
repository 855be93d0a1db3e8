package deduce

import (
	"cmp"
	"slices"
)

// The deductions that follow from which clues can reach a cell.

func unreachable(b *Board, at pos) bool {
	if b.owner[at] != 0 {
		return false
	}
	patch := []pos{at}
	if b.explaining && b.wanted == nil {
		patch = b.flood(at, glance/2, func(at pos) bool { return b.is(at, open) && b.owner[at] == 0 })
	}
	return b.conclude(sea, func() []pos { return b.whyUnreachable(at) }, patch...)
}

// whyUnreachable returns the clues that come nearest to reaching a cell, or, if
// none has a way to it, the cells that shut it in.
func (b *Board) whyUnreachable(at pos) []pos {
	var clues, walls []pos
	for _, at := range b.flood(at, unlimited, func(n pos) bool {
		if b.sites[n].gate == nobody && !b.is(n, border) && len(walls) < glance {
			walls = append(walls, n)
		}
		return b.sites[n].gate != nobody
	}) {
		if clue := b.sites[at].gate; clue > 0 && !slices.Contains(clues, clue) {
			clues = append(clues, clue)
		}
	}
	switch {
	case len(clues) > 0:
		shortfall := func(clue pos) int32 { return b.distance(clue, at) - b.group(clue).want }
		slices.SortStableFunc(clues, func(x, y pos) int { return cmp.Compare(shortfall(x), shortfall(y)) })
		near := 1
		for near < min(3, len(clues)) && shortfall(clues[near]) <= 1 {
			near++
		}
		return clues[:near]
	case len(walls) > 0:
		return walls
	default: // a puzzle without clues
		return []pos{at}
	}
}

// duty is a place that one island alone can reach, and so must.
type duty struct {
	clue   pos
	at     pos // a cell of the stray, or the corner of the 2×2 block
	square bool
}

// strayDuty returns the duty to take in the stray at a cell, if there is one.
func (b *Board) strayDuty(at pos) (duty, bool) {
	return duty{clue: b.owner[at], at: at}, b.is(at, land) && b.owner[at] > 0
}

// squareDuties yields the duties to break up the 2×2 blocks whose first open
// cell is the given one.
func (b *Board) squareDuties(at pos) func(yield func(duty) bool) {
	return func(yield func(duty) bool) {
		clue := b.owner[at]
		if clue <= 0 || !b.is(at, open) {
			return
		}
		for _, corner := range b.corners(at) {
			if b.dependsOn(corner, clue, at) && !yield(duty{clue, corner, true}) {
				return
			}
		}
	}
}

func (b *Board) dependsOn(corner, clue, first pos) bool {
	for _, at := range b.square(corner) {
		if !b.is(at, sea) && (!b.is(at, open) || b.owner[at] != clue || at < first) {
			return false
		}
	}
	return true
}

// goal starts b.back at the cells of a duty, and returns the most steps that the
// island may take to reach the first of them.
func (b *Board) goal(d duty, avoid pos) (budget int32) {
	b.back.reset(avoid)
	budget = b.group(d.clue).spare()
	if !d.square {
		for at := range b.ring(d.at) {
			b.back.add(at, 0)
		}
		return budget - b.group(d.at).size + 1
	}
	for _, at := range b.square(d.at) {
		if at != avoid && b.admits(at, d.clue) {
			b.back.add(at, 0)
		}
	}
	return budget
}

func (b *Board) dutyReason(d duty) []pos {
	if square := b.square(d.at); d.square {
		return b.members(d.clue, square[:]...)
	}
	return b.members(d.clue, b.members(d.at)...)
}

// nearestGoal returns the cell of b.back that an island reaches first, or 0. It
// leaves the island's room in b.walk.
func (b *Board) nearestGoal(clue pos) (nearest pos, room []pos) {
	room = b.room(clue, unlimited)
	for _, at := range room {
		if b.back.steps(at) == 0 {
			return at, room
		}
	}
	return 0, room
}

// route concludes that the cells on every route to a duty are island.
func (b *Board) route(d duty) bool {
	b.picked = b.picked[:0]
	for at := b.wayTo(d, 0); at != 0; at = b.stepBack(at) {
		if b.mayProve(at, land) {
			b.picked = append(b.picked, at)
		}
	}
	b.picked = slices.DeleteFunc(b.picked, func(at pos) bool { return b.wayTo(d, at) != 0 })
	return b.conclude(land, func() []pos { return b.dutyReason(d) }, b.picked...)
}

// wayTo searches in b.back from a duty to its island, without the cell to avoid.
// It returns the exit of the island that it finds within the budget, or 0.
func (b *Board) wayTo(d duty, avoid pos) pos {
	budget := b.goal(d, avoid)
	t := &b.back
	for i := 0; i < len(t.cells); i++ {
		b.work.spend(2)
		at := t.cells[i]
		steps := t.marks[at].steps + 1
		if steps > budget {
			break
		}
		if b.sites[at].gate == d.clue {
			return at
		}
		for _, n := range b.around(at) {
			if b.admits(n, d.clue) && !t.seen(n) {
				t.add(n, steps)
			}
		}
	}
	return 0
}

// stepBack returns the cell before the given one on a shortest way in b.back, or 0.
func (b *Board) stepBack(at pos) pos {
	for _, n := range b.around(at) {
		if b.back.steps(n) == b.back.steps(at)-1 {
			return n
		}
	}
	return 0
}

func strayRoute(b *Board, at pos) bool {
	d, ok := b.strayDuty(at)
	return ok && b.route(d)
}

func poolRoute(b *Board, at pos) bool {
	for d := range b.squareDuties(at) {
		if b.route(d) {
			return true
		}
	}
	return false
}

func overstretched(b *Board, at pos) bool {
	if d, ok := b.strayDuty(at); ok {
		return b.giveUp(d)
	}
	for d := range b.squareDuties(at) {
		if b.giveUp(d) {
			return true
		}
	}
	return false
}

// giveUp concludes that the cells which only the island of a duty can reach,
// and only by neglecting that duty, are sea.
//
// The cheapest way to a cell follows a route to the duty and forks from it
// somewhere. So each cell starts at the length of the shortest route through it,
// and then costs at most one more than its cheapest neighbour.
func (b *Board) giveUp(d duty) bool {
	budget := b.goal(d, 0)
	nearest, room := b.nearestGoal(d.clue)
	if nearest == 0 {
		return false
	}
	// The detour to a cell is no longer than the direct way to it.
	if b.walk.steps(nearest)+b.walk.steps(room[len(room)-1]) <= budget {
		return false
	}
	b.spread(&b.back, d.clue, budget, unlimited)
	direct, costs := b.walk.steps(nearest), b.walk.marks
	for _, at := range room {
		// The route may also leave from another cell of the island or of the duty.
		out, back := costs[at].steps, b.back.steps(at)
		costs[at].steps = direct + min(out, back)
		if back != unlimited {
			costs[at].steps = min(costs[at].steps, out+back)
		}
	}
	for changed := true; changed; {
		changed = false
		for _, at := range room {
			for _, n := range b.around(at) {
				if b.admits(n, d.clue) && b.walk.steps(n) < costs[at].steps-1 {
					costs[at].steps, changed = costs[n].steps+1, true
				}
			}
		}
	}
	b.picked = b.picked[:0]
	for _, at := range room {
		if costs[at].steps > budget && b.owner[at] == d.clue {
			b.picked = append(b.picked, at)
		}
	}
	return b.conclude(sea, func() []pos { return b.dutyReason(d) }, b.picked...)
}
