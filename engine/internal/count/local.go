package count

import "github.com/nurikabe-race/nurikabe/engine/internal/count/sat"

// The local rules. A cell is sea or has exactly one true claim; no 2×2 block is
// sea; and land beside a true claim belongs to the same island.

func (b *board) becameSea(c cell) {
	b.denyClaims(c, nowhere, c.Is())
	for _, corner := range [4]cell{c, c - 1, c - b.stride, c - b.stride - 1} {
		seas, other := 0, c
		for _, member := range b.block(corner) {
			if b.Holds(member.Is()) {
				seas++
			} else {
				other = member
			}
		}
		if seas >= 3 {
			b.Imply(other.Not(), sat.Reason{Rule: noPool, A: int32(corner)})
		}
	}
}

func (b *board) block(corner cell) [4]cell {
	below := corner + b.stride
	return [4]cell{corner, corner + 1, below, below + 1}
}

func (b *board) explainNoPool(causes []sat.Lit, land, corner cell) []sat.Lit {
	for _, c := range b.block(corner) {
		if c != land {
			causes = append(causes, c.Is())
		}
	}
	return causes
}

func (b *board) becameLand(c cell) {
	for direction, step := range b.steps {
		for _, neighbour := range b.claimsOn[c+step] {
			if b.Holds(neighbour.Not()) {
				continue
			}
			here := b.claims[neighbour].next[direction^1]
			if b.Holds(here.Not()) {
				b.Imply(neighbour.Not(), sat.Because(c.Not(), here.Not()))
			} else if b.Holds(neighbour.Is()) {
				b.Imply(here.Is(), sat.Because(c.Not(), neighbour.Is()))
			}
		}
	}
	b.takeLastOption(c)
}

func (b *board) claimWon(v sat.Var) {
	won := &b.claims[v]
	b.schedule(won.island)
	b.Imply(won.cell.Not(), sat.Because(v.Is(), v.Is()))
	b.denyClaims(won.cell, v, v.Is())
	for direction, step := range b.steps {
		c, next := won.cell+step, won.next[direction]
		if !b.inside[c] || b.Holds(c.Is()) {
			continue
		}
		if b.Holds(next.Not()) {
			b.Imply(c.Is(), sat.Because(v.Is(), next.Not()))
		} else if b.Holds(c.Not()) {
			b.Imply(next.Is(), sat.Because(v.Is(), c.Not()))
		}
		b.denyClaims(c, next, v.Is())
	}
}

func (b *board) claimLost(v sat.Var) {
	lost := &b.claims[v]
	if b.Why(v).Rule != tooFar { // else the island has just been examined without v
		b.schedule(lost.island)
	}
	c := lost.cell
	if b.Holds(c.Is()) {
		return
	}
	land := b.Holds(c.Not())
	for _, next := range lost.next {
		if land {
			b.Imply(next.Not(), sat.Because(v.Not(), c.Not()))
		} else if b.Holds(next.Is()) {
			b.Imply(c.Is(), sat.Because(v.Not(), next.Is()))
			return
		}
	}
	b.takeLastOption(c)
}

// denyClaims makes every claim on c but one false.
func (b *board) denyClaims(c cell, except sat.Var, cause sat.Lit) {
	for _, v := range b.claimsOn[c] {
		if v != except {
			b.Imply(v.Not(), sat.Because(cause, cause))
		}
	}
}

// takeLastOption makes c sea if it has no claim left, and gives land its last claim.
func (b *board) takeLastOption(c cell) {
	option := c
	for _, v := range b.claimsOn[c] {
		if !b.Holds(v.Not()) {
			if !b.Holds(option.Not()) {
				return
			}
			option = v
		}
	}
	b.Imply(option.Is(), sat.Reason{Rule: lastOption, A: int32(c)})
}

func (b *board) explainLastOption(causes []sat.Lit, option sat.Var, c cell) []sat.Lit {
	if c != option {
		causes = append(causes, c.Not())
	}
	for _, v := range b.claimsOn[c] {
		if v != option {
			causes = append(causes, v.Not())
		}
	}
	return causes
}
