package generator

import "slices"

// rows is a set of tiles, with a bit for each. The search asks the questions
// below millions of times, and bits answer them several times faster than tiles.
type rows [maxSize + 2]uint32

func (r *rows) toggle(at int) { r[at/stride] ^= 1 << (at % stride) }

// patch returns the nine bits of a tile and its neighbours, in reading order.
func (r *rows) patch(at int) uint32 {
	row, left := at/stride, uint(at%stride-1)
	return r[row-1]>>left&7 | r[row]>>left&7<<3 | r[row+1]>>left&7<<6
}

// patches holds the answers of arms and fillsBlock for each patch.
var patches = func() (table [1 << 9]struct {
	arms       int8
	fillsBlock bool
},
) {
	ringBits := [8]int{1, 2, 5, 8, 7, 6, 3, 0} // in the order of ring
	for patch := range table {
		has := func(i int) bool { return patch>>ringBits[i%8]&1 == 1 }
		for side := 0; side < len(ringBits); side += 2 {
			if has(side) && has(side+1) && has(side+2) {
				table[patch].fillsBlock = true
			} else if has(side) {
				table[patch].arms++
			}
		}
	}
	return table
}()

// arms returns how many stretches of the set leave a tile without touching each
// other among its eight neighbours.
func (r *rows) arms(at int) int { return int(patches[r.patch(at)].arms) }

// fillsBlock reports whether the set would have a 2×2 block at a tile if it had the tile.
func (r *rows) fillsBlock(at int) bool { return patches[r.patch(at)].fillsBlock }

// isWhole reports whether the set is in one piece. It floods a row at a time, and
// goes back up whenever that reaches something new in the row above.
func (r *rows) isWhole() bool {
	row := slices.IndexFunc(r[:], func(bits uint32) bool { return bits != 0 })
	if row < 0 {
		return false
	}
	var joined rows
	joined[row] = r[row] & -r[row]
	for r[row] != 0 {
		now := (joined[row-1] | joined[row] | joined[row+1]) & r[row]
		for last := uint32(0); now != last; {
			last, now = now, (now|now<<1|now>>1)&r[row]
		}
		joined[row] = now
		if now&r[row-1]&^joined[row-1] != 0 {
			row--
		} else {
			row++
		}
	}
	return joined == *r
}
