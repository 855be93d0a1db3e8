package deduce

import "slices"

// glance is how many cells a step shows of a region that may be vast.
const glance = 8

// finding is what a deduction concluded.
type finding struct {
	kind   kind
	cells  []pos
	reason []pos // only while explaining
}

// conclude records that the open ones among cells are of kind k, and reports
// whether there are any. It calls reason only while explaining, and after it
// has copied cells.
func (b *Board) conclude(k kind, reason func() []pos, cells ...pos) bool {
	b.found.kind, b.found.cells = k, b.found.cells[:0]
	for _, at := range cells {
		if b.is(at, open) {
			b.found.cells = append(b.found.cells, at)
		}
	}
	if len(b.found.cells) == 0 {
		return false
	}
	if b.explaining {
		b.found.reason = reason()
	}
	return true
}

// apply marks the cells of the last finding.
func (b *Board) apply() {
	for _, at := range b.found.cells {
		b.place(at, b.found.kind, 0)
	}
}

// members returns a new slice of a group's cells, its clue first, and then more.
func (b *Board) members(at pos, more ...pos) []pos {
	if clue := b.group(at).clue; clue != 0 {
		at = clue
	}
	cells := slices.Collect(b.ring(at))
	slices.Sort(cells[1:])
	return append(cells, more...)
}

// seaNear returns a new slice of the few sea cells nearest to start that it
// could be joined to without crossing land or the cell to avoid.
func (b *Board) seaNear(start, avoid pos) []pos {
	var cells []pos
	for _, at := range b.flood(start, unlimited, func(at pos) bool { return at != avoid && b.mayBeSea(at) }) {
		if b.is(at, sea) && len(cells) < glance {
			cells = append(cells, at)
		}
	}
	return cells
}

func (b *Board) mayBeSea(at pos) bool { return b.sites[at].kind <= sea }
