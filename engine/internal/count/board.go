package count

import (
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/count/sat"
)

// A cell counts in row order on the puzzle with a frame around it, and is also
// the variable that says it is sea. The frame is land that no island owns.
type cell = sat.Var

// nowhere is a corner of the frame. Being false, it also stands for every claim
// that was ruled out before it was made.
const nowhere sat.Var = 0

// board is a puzzle as a sat.Theory.
type board struct {
	*sat.Solver
	width, height int
	cells         sat.Var // how many, with the frame; the claims follow
	stride        cell    // the step to the cell below
	steps         [4]cell // opposite directions differ in their lowest bit
	inside        []bool  // by cell: false for the frame

	claims   []claim     // by variable
	claimsOn [][]sat.Var // by cell
	islands  []island
	due      []*island // those whose claims have changed since they were examined

	sea       sea
	scarceSea *island // nil unless the clues leave little sea
	walk      walk
}

func newBoard(ctx context.Context, p engine.Puzzle) (*board, error) {
	stride := cell(p.Width + 2)
	b := &board{
		width: p.Width, height: p.Height,
		cells:  stride * cell(p.Height+2),
		stride: stride,
		steps:  [4]cell{-1, 1, -stride, stride},
	}
	b.inside, b.sea.open = make([]bool, b.cells), make([]cell, len(p.Clues))
	clues := make([]int32, b.cells)
	for i, clue := range p.Clues {
		c := b.cellAt(i)
		b.inside[c], b.sea.open[i], clues[c] = true, c, int32(clue)
	}
	if err := b.stakeClaims(ctx, clues); err != nil {
		return nil, err
	}
	b.indexClaims()
	b.sea.land.init(b.inside, stride)
	b.walk.init(len(b.claims))
	b.Solver = sat.New(b, len(b.claims))
	b.assertGivens()
	return b, nil
}

func (b *board) assertGivens() {
	for c := range b.cells {
		if !b.inside[c] {
			b.Assert(c.Not())
		} else if len(b.claimsOn[c]) == 0 {
			b.Assert(c.Is())
		}
	}
	for _, is := range b.islands {
		b.Assert(is.root.Is())
	}
	b.weighArea()
}

// cellAt converts the puzzle's number for a cell.
func (b *board) cellAt(i int) cell { return cell(i/b.width+1)*b.stride + cell(i%b.width+1) }

func (b *board) solution() engine.Marks {
	marks := make(engine.Marks, b.width*b.height)
	for i := range marks {
		if b.Holds(b.cellAt(i).Is()) {
			marks[i] = engine.Sea
		}
	}
	return marks
}
