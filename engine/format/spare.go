package format

import (
	"context"
	"regexp"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Where a grid's blanks are empty fields, a spare comma or an empty row reads as more cells. The larger
// puzzle often has one solution too, so no later check would notice.

var endsInSeparator = regexp.MustCompile(`[,;\t|] *$`)

// checkNoSpareCells refuses a grid of empty fields that plays both as read, which is p, and without
// some of its empty margin. If p does not play, its verdict tells the writer that something is wrong.
func checkNoSpareCells(rows []row, p engine.Puzzle) error {
	if !slices.Contains(cellsOf(rows), "") || barred(rows[0].line) && framed(linesOf(rows)) {
		return nil
	}
	ctx, cancel := withEffortLimit(p)
	defer cancel()
	mayPlay := func(p engine.Puzzle) bool {
		ok, err := plays(ctx, p)
		return ok || err != nil
	}
	for _, c := range cuts(p) {
		if !c.likely(p) || !c.takesOnlyEmptyFields(rows) || !mayPlay(c.from(p)) {
			continue
		}
		if !mayPlay(p) {
			return nil
		}
		why := spareMargin
		if c == (cut{right: c.right}) {
			why = spareSeparator
		}
		return rows[0].blame(why.between(p, c.from(p)))
	}
	return nil
}

// likely reports whether p's writer may well have meant what c leaves of it. Suspecting every cut
// would refuse too many faultless grids.
func (c cut) likely(p engine.Puzzle) bool {
	const narrowest = 3
	width, height := c.sizeOf(p)
	oneSlip := c == cut{right: 1} || c == cut{bottom: 1}
	return min(width, height) >= narrowest && (oneSlip || width == height)
}

// takesOnlyEmptyFields is false where a writer has put a dot or closing quotes, and so meant a cell.
func (c cut) takesOnlyEmptyFields(rows []row) bool {
	for i, r := range rows {
		taken := slices.Concat(r.cells[:c.left], r.cells[len(r.cells)-c.right:])
		if i < c.top || i >= len(rows)-c.bottom {
			taken = r.cells
		}
		if (row{cells: taken}).filled() || c.right > 0 && !endsInSeparator.MatchString(r.text) {
			return false
		}
	}
	return true
}

// maxEffort is in cells visited by the solver.
const maxEffort = 3_000_000

// effortLimit is a context that ends when the solver has polled it often enough. A deadline
// would make one text read differently on a slower machine.
type effortLimit struct {
	context.Context
	end   context.CancelFunc
	polls int
}

// withEffortLimit allows a larger puzzle fewer polls, since each step between two may visit all its cells.
func withEffortLimit(p engine.Puzzle) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.Background())
	return &effortLimit{ctx, cancel, maxEffort / len(p.Clues)}, cancel
}

func (l *effortLimit) Err() error {
	if l.polls--; l.polls < 0 {
		l.end()
	}
	return l.Context.Err()
}
