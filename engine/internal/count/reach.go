package count

import (
	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// denyTooFar denies each claim that the island cannot join to root within its
// budget, and returns how many claims are left.
func (b *board) denyTooFar(is *island, root sat.Var, budget int32) (room int32) {
	why := sat.Reason{Rule: tooFar, A: int32(root)}
	if budget < 0 {
		b.Imply(root.Not(), why)
		return 0
	}
	room = b.stretch(root, budget, b.Now())
	for _, v := range is.claims {
		if !b.Holds(v.Not()) && !b.walk.out.has(v) {
			b.Imply(v.Not(), why)
		}
	}
	return room
}

// stretch records in walk.out how many cells, up to budget, the island must gain
// to join each claim to start, and returns how many claims it can join. Lost
// claims are recorded too, but neither passed nor counted.
func (b *board) stretch(start sat.Var, budget, before int32) (room int32) {
	costs := &b.walk.out
	costs.reset()
	costs.set(start, 0)
	costs.set(nowhere, 0)
	layer, later := append(b.walk.queue[:0], start), b.walk.later[:0]
	for cost := int32(0); len(layer) > 0; cost++ {
		for i := 0; i < len(layer); i++ {
			for _, v := range b.claims[layer[i]].next {
				switch {
				case costs.has(v):
				case b.Held(v.Is(), before):
					costs.set(v, cost)
					layer = append(layer, v)
				case cost < budget:
					costs.set(v, cost+1)
					if !b.Held(v.Not(), before) {
						later = append(later, v)
					}
				}
			}
		}
		room += int32(len(layer))
		layer, later = later, layer[:0]
	}
	b.walk.queue, b.walk.later = layer, later
	return room
}

// explainTooFar gives walls alone if they are enough, for a clause that names no
// shape of the island is of use more often. Otherwise it gives the cells that
// the island has spent, and the walls that keep the rest from reaching target.
func (b *board) explainTooFar(causes []sat.Lit, target, root sat.Var, before int32) []sat.Lit {
	is := b.islandOf(target)
	budget := b.budget(is, before)
	if !b.Held(target.Is(), before) {
		budget--
	}
	if budget >= 0 && is != b.scarceSea {
		if walls, enough := b.appendDetour(causes, is, target, before); enough {
			return walls
		}
	}
	for _, v := range b.walk.won {
		causes = append(causes, v.Is())
	}
	if budget < 0 {
		return causes
	}
	return b.appendObstacles(causes, target, root, budget, before)
}

// appendDetour appends the lost claims that put target further from the clue
// than the island is large, or reports that there are not enough.
func (b *board) appendDetour(causes []sat.Lit, is *island, target sat.Var, before int32) (_ []sat.Lit, enough bool) {
	longest := is.size - 1
	if is.size == engine.AnySize {
		longest = unlimited
	}
	taken := &b.walk.out
	taken.reset()
	taken.set(target, 0)
	taken.set(nowhere, 0)
	queue := append(b.walk.queue[:0], target)
	for i := 0; i < len(queue) && !taken.has(is.root); i++ {
		steps := taken.get(queue[i]) + 1
		for _, v := range b.claims[queue[i]].next {
			if taken.has(v) || steps+b.claims[v].distance > longest {
				continue
			}
			taken.set(v, steps)
			if b.Held(v.Not(), before) {
				causes = append(causes, v.Not())
			} else {
				queue = append(queue, v)
			}
		}
	}
	b.walk.queue = queue
	return causes, !taken.has(is.root)
}

// appendObstacles appends the first lost claim on each way from target to root
// that would be within budget. It walks back from root through lost claims too,
// and stops at those that target can reach with what is left.
func (b *board) appendObstacles(causes []sat.Lit, target, root sat.Var, budget, before int32) []sat.Lit {
	b.stretch(target, budget, before)
	costs, seen := &b.walk.out, &b.walk.back
	seen.reset()
	seen.set(root, 0)
	layer, later := append(b.walk.queue[:0], root), b.walk.later[:0]
	for left := budget; len(layer) > 0 && left >= 0; left-- {
		for i := 0; i < len(layer); i++ {
			for _, v := range b.claims[layer[i]].next {
				if seen.has(v) {
					continue
				}
				seen.set(v, 0)
				switch {
				case b.Fact(v.Not()):
				case costs.has(v) && costs.get(v) <= left && b.Held(v.Not(), before):
					causes = append(causes, v.Not())
				case b.Held(v.Is(), before):
					layer = append(layer, v)
				default:
					later = append(later, v)
				}
			}
		}
		layer, later = later, layer[:0]
	}
	b.walk.queue, b.walk.later = layer, later
	return causes
}
