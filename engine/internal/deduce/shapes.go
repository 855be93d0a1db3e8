package deduce

import "slices"

// The deductions that list the shapes of one island and keep what they agree on.

// manyShapesLimit is the most shapes that a step beyond expert lists.
const manyShapesLimit = 200

func shapesAgree(b *Board, clue pos) bool {
	return b.listShapes(clue, b.shapeLimit(dozen)) && b.allAgree(clue)
}

func shapesRuledOut(b *Board, clue pos) bool {
	return b.listShapes(clue, b.shapeLimit(dozen)) && b.ruleOut(clue, pursuit{})
}

func manyShapes(b *Board, clue pos) bool {
	return b.listShapes(clue, b.shapeLimit(manyShapesLimit)) && b.shapes.count() > dozen &&
		(b.allAgree(clue) || b.ruleOut(clue, pursuit{}))
}

func shapeTrials(b *Board, clue pos) bool {
	return b.listShapes(clue, b.shapeLimit(manyShapesLimit)) && b.ruleOut(clue, pursuit{searched: unlimited, kept: unlimited})
}

func (b *Board) shapeLimit(limit int) int {
	if b.toBeat > 0 {
		return min(limit, b.toBeat-1)
	}
	return limit
}

func (b *Board) shapePremise(clue pos, i int) premise {
	return premise{kind: land, cells: b.shapes.shape(i), clue: clue}
}

// allAgree concludes what all the shapes in b.shapes agree on.
func (b *Board) allAgree(clue pos) bool {
	out := make([]bool, b.shapes.count())
	return b.concludeShapes(clue, land, b.agreed(clue, land), out, pursuit{}) ||
		b.concludeShapes(clue, sea, b.agreed(clue, sea), out, pursuit{})
}

// ruleOut tries each shape in b.shapes, and concludes what those that break no
// rule agree on, if that is more than they all agree on.
func (b *Board) ruleOut(clue pos, how pursuit) bool {
	out := make([]bool, b.shapes.count())
	undisputed := [2][]pos{b.candidates(clue, land), b.candidates(clue, sea)}
	kinds := [2]kind{land, sea}
	for i := range out {
		// Within an assumption every shape may fail. Then the last one is left in,
		// since marking it shows the broken rule.
		isLast := i == len(out)-1 && !slices.Contains(out[:i], false)
		if out[i] = !isLast && b.pursue(b.shapePremise(clue, i), how) == lost; out[i] {
			continue
		}
		for j, k := range kinds {
			undisputed[j] = b.keepDecided(clue, i, k, undisputed[j])
		}
		if len(undisputed[0])+len(undisputed[1]) == 0 {
			return false
		}
	}
	for j, k := range kinds {
		anyway := b.agreed(clue, k)
		cells := slices.DeleteFunc(undisputed[j], func(at pos) bool { return slices.Contains(anyway, at) })
		if b.concludeShapes(clue, k, cells, out, how) {
			return true
		}
	}
	return false
}

func (b *Board) concludeShapes(clue pos, k kind, cells []pos, out []bool, how pursuit) bool {
	return b.conclude(k, func() []pos { return b.members(clue) }, cells...) && (!b.explaining || b.explainShapes(clue, out, how))
}

// agreed returns the open cells that every shape in b.shapes makes of kind k.
func (b *Board) agreed(clue pos, k kind) []pos {
	cells := b.candidates(clue, k)
	for i := 0; i < b.shapes.count() && len(cells) > 0; i++ {
		cells = b.keepDecided(clue, i, k, cells)
	}
	return cells
}

// candidates returns the open cells that a shape might make of kind k: the
// island's room, and for sea also the cells beside that.
func (b *Board) candidates(clue pos, k kind) []pos {
	room := b.room(clue, unlimited)
	cells := slices.Clone(room)
	if k == sea {
		for _, at := range room {
			around := b.around(at)
			cells = append(cells, around[:]...)
		}
	}
	return slices.DeleteFunc(append(cells[:0], b.distinct(cells)...), func(at pos) bool { return !b.is(at, open) })
}

// keepDecided keeps those of the cells that a shape makes of kind k. A shape
// makes sea of the cells beside it, and of those that no other clue can reach.
func (b *Board) keepDecided(clue pos, shape int, k kind, cells []pos) []pos {
	b.work.spend(len(cells))
	b.back.reset(b.shapes.shape(shape)...)
	return slices.DeleteFunc(cells, func(at pos) bool {
		if inside := b.back.seen(at); inside || k == land {
			return inside != (k == land)
		}
		around := b.around(at)
		return b.owner[at] != clue && b.sites[at].gate != clue && !slices.ContainsFunc(around[:], b.back.seen)
	})
}

// explainShapes adds the shapes to the last finding. It must rule out those that
// disagree with it, and reports false if it cannot.
func (b *Board) explainShapes(clue pos, out []bool, how pursuit) bool {
	found := &b.found
	found.effort = len(out)
	for i := range out {
		shape := Shape{Cells: b.sortedCells(b.members(clue, b.shapes.shape(i)...))}
		if out[i] && len(b.keepDecided(clue, i, found.kind, slices.Clone(found.cells))) < len(found.cells) {
			p := b.shapePremise(clue, i)
			b.pursue(p, how)
			refuted, ok := b.refutation(p, how)
			if !ok {
				return false
			}
			shape.Refutation = refuted
			found.effort += refuted.effort()
		}
		if b.toBeat > 0 && found.effort >= b.toBeat {
			return false
		}
		found.shapes = append(found.shapes, shape)
	}
	b.illustrateShapes(clue, found.shapes)
	return true
}

// illustrateShapes adds what a player sees once each shape is drawn: the sea around
// it, and any rule that it then breaks, whether or not the finding rests on that.
// It spends none of the budget, so it cannot change which step is found, or a grade.
func (b *Board) illustrateShapes(clue pos, shapes []Shape) {
	work := b.work
	b.work = nil
	defer func() { b.work = work }()
	left := 0
	for _, shape := range shapes {
		if shape.Broken == nil {
			left++
		}
	}
	for i := range shapes {
		t := b.startTrial()
		t.placeAll(land, b.shapes.shape(i))
		shore := t.exits(clue)
		shapes[i].Sea = b.sortedCells(shore)
		t.placeAll(sea, shore)
		// As in ruleOut, one shape is left in even if an assumption has doomed them all.
		if shapes[i].Broken == nil && left > 1 && t.isLost() {
			shapes[i].Broken = t.violation()
			left--
		}
	}
}
