package deduce

import "slices"

// areaEffort ranks counting an area among steps of so many shapes.
const areaEffort = dozen / 2

// areaCount counts the 2×2 blocks that an island alone can break up, and then
// those of all the islands that share its stretch of the board.
func areaCount(b *Board, clue pos) bool {
	own := slices.DeleteFunc(slices.Clone(b.room(clue, unlimited)), func(at pos) bool { return b.owner[at] != clue })
	if b.countArea([]pos{clue}, own) {
		return true
	}
	b.flood(clue, unlimited, func(at pos) bool { return b.is(at, open) || b.is(at, land) })
	clues := slices.DeleteFunc(slices.Clone(b.clues), func(at pos) bool { return !b.walk.seen(at) })
	return len(clues) > 1 && clues[0] == clue && b.countArea(clues, b.walk.cells)
}

// countArea concludes that the cells which an area's clues cannot afford are sea.
// No other clue may be able to reach the area.
//
// A new island cell shares two of its four blocks with the cell that it grows
// from, so it breaks up two more at most.
func (b *Board) countArea(clues, area []pos) bool {
	b.work.spend(4 * len(area))
	var left int32 // how many open cells the islands may still take
	for _, clue := range clues {
		left += b.group(clue).spare()
	}
	b.back.reset(area...)
	unbroken := func(corner pos) bool {
		square := b.square(corner)
		return !slices.ContainsFunc(square[:], func(at pos) bool { return !b.is(at, sea) && (!b.is(at, open) || !b.back.seen(at)) })
	}
	var blocks []pos
	for _, at := range area {
		if b.is(at, land) && b.group(at).clue == 0 {
			left--
		}
		for _, corner := range b.corners(at) {
			if unbroken(corner) {
				blocks = append(blocks, corner)
			}
		}
	}
	slices.Sort(blocks)
	blocks = slices.Compact(blocks)
	least := len(blocks) - 2*int(left-1) // what each new cell must break up
	if left < 1 || least < 1 {
		return false
	}
	b.picked = b.picked[:0]
	for _, at := range area {
		if b.is(at, open) && b.mostBroken(at, unbroken) < least {
			b.picked = append(b.picked, at)
		}
	}
	return b.conclude(sea, func() []pos {
		b.found.effort = areaEffort
		reason := slices.Clone(clues)
		for _, corner := range blocks {
			square := b.square(corner)
			reason = append(reason, square[:]...)
		}
		return reason
	}, b.picked...)
}

// mostBroken returns the most blocks that an island can break up by growing into a cell.
func (b *Board) mostBroken(at pos, unbroken func(corner pos) bool) (most int) {
	for _, from := range b.around(at) {
		if !b.is(from, open) && !b.is(from, land) {
			continue
		}
		count := 0
		for _, corner := range b.corners(at) {
			if square := b.square(corner); unbroken(corner) && !slices.Contains(square[:], from) {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}
