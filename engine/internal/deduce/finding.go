package deduce

import "slices"

// glance is how many cells of a vast region a player takes in at once.
const glance = 8

// finding is what a deduction concluded.
type finding struct {
	kind  kind
	cells []pos
	explanation
}

// explanation is the part of a finding that is filled in only while explaining.
type explanation struct {
	reason    []pos
	technique string // if not the rule's first
	effort    int    // how much there is to follow, if not the size of reason
	refuted   Refutation
	shapes    []Shape
}

// conclude records that the open ones among cells are of kind k, and reports
// whether there are any that are wanted. It calls reason only while explaining,
// and after it has copied cells. reason may fill in the rest of the explanation.
func (b *Board) conclude(k kind, reason func() []pos, cells ...pos) bool {
	b.found.kind, b.found.cells = k, b.found.cells[:0]
	for _, at := range cells {
		if b.is(at, open) {
			b.found.cells = append(b.found.cells, at)
		}
	}
	if len(b.found.cells) == 0 || b.wanted != nil && !slices.ContainsFunc(b.found.cells, b.wanted) {
		return false
	}
	if b.explaining {
		b.found.explanation = explanation{}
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

// seaPart returns a new slice of the sea cells that start could be joined to
// without crossing land or the cell to avoid, nearest first.
func (b *Board) seaPart(start, avoid pos) []pos {
	var cells []pos
	for _, at := range b.flood(start, unlimited, func(at pos) bool { return at != avoid && b.mayBeSea(at) }) {
		if b.is(at, sea) {
			cells = append(cells, at)
		}
	}
	return cells
}

func (b *Board) mayBeSea(at pos) bool { return b.sites[at].kind <= sea }
