package count

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// claim describes the variable that says an island covers a cell. The claim is
// won if the variable is true, and lost if it is false.
type claim struct {
	cell     cell
	island   int32
	distance int32      // the fewest steps from the clue on the empty board
	next     [4]sat.Var // the same island's claims on the neighbours, in the order of board.steps
}

func (b *board) islandOf(v sat.Var) *island {
	if v < b.cells {
		return b.scarceSea
	}
	return &b.islands[b.claims[v].island]
}

// stakeClaims makes an island of each clue, with a claim on every cell that it
// can reach without touching another clue. clues has an entry for each cell.
func (b *board) stakeClaims(ctx context.Context, clues []int32) error {
	beside := b.cluesBeside(clues)
	b.claims = make([]claim, b.cells, 4*b.cells)
	latest := make([]sat.Var, b.cells) // by cell: the last claim on it
	for home := range b.cells {
		if clues[home] == 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		id, root := int32(len(b.islands)), sat.Var(len(b.claims))
		b.islands = append(b.islands, island{size: clues[home], root: root})
		b.claims, latest[home] = append(b.claims, claim{cell: home, island: id}), root
		for v := root; int(v) < len(b.claims); v++ {
			distance := b.claims[v].distance + 1
			for direction, step := range b.steps {
				c := b.claims[v].cell + step
				free := b.inside[c] && clues[c] == 0 && (beside[c] == nowhere || beside[c] == home)
				if free && latest[c] < root && distance != clues[home] {
					latest[c] = sat.Var(len(b.claims))
					b.claims = append(b.claims, claim{cell: c, island: id, distance: distance})
				}
				if latest[c] >= root {
					b.claims[v].next[direction] = latest[c]
				}
			}
		}
	}
	return nil
}

// cluesBeside returns for each cell the clue that it touches: nowhere if there
// is none, and no cell at all if there are several.
func (b *board) cluesBeside(clues []int32) []cell {
	const several = -1
	beside := make([]cell, b.cells)
	for c := range b.cells {
		if clues[c] == 0 {
			continue
		}
		for _, step := range b.steps {
			if beside[c+step] == nowhere {
				beside[c+step] = c
			} else {
				beside[c+step] = several
			}
		}
	}
	return beside
}

// indexClaims lists the claims by island and by cell, in one allocation.
func (b *board) indexClaims() {
	claims := b.claims[b.cells:]
	onCell, ofIsland := make([]int32, b.cells), make([]int32, len(b.islands))
	for i := range claims {
		onCell[claims[i].cell]++
		ofIsland[claims[i].island]++
	}
	lists := make([]sat.Var, 2*len(claims))
	b.claimsOn = make([][]sat.Var, b.cells)
	for c, n := range onCell {
		b.claimsOn[c], lists = lists[:0:n], lists[n:]
	}
	for i, n := range ofIsland {
		b.islands[i].claims, lists = lists[:0:n], lists[n:]
	}
	for v := b.cells; int(v) < len(b.claims); v++ {
		c, is := b.claims[v].cell, b.islandOf(v)
		b.claimsOn[c], is.claims = append(b.claimsOn[c], v), append(is.claims, v)
	}
}
