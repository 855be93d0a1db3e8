package game

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// These bound a seat's share of the journal.
const (
	maxMoves    = 20_000
	maxCellsSet = 200_000
)

func (g *Game) move(s *Seat, c Command, now Millis) error {
	// A repeat is acked even after the end: it may be the winning move, whose
	// first ack was lost.
	if c.N >= 1 && c.N <= s.Moves {
		return nil
	}
	if err := g.checkSolving(s); err != nil {
		return err
	}
	if c.N != s.Moves+1 {
		return fault.New(fault.OutOfOrder, "move %d is out of order: expected %d", c.N, s.Moves+1)
	}
	if err := g.checkCells(c.Cells, c.Marks); err != nil {
		return err
	}
	if s.Moves == maxMoves || s.cellsSet+len(c.Cells) > maxCellsSet {
		return errTooLong
	}
	if c.Undo && g.Rules.Shared {
		c.Cells, c.Marks = s.ownPart(c)
	}
	c.Ago = min(max(c.Ago, 0), g.playerClock(now)-s.madeAt) // no move is older than the one before it
	madeAt, hinted := g.playerClock(now)-c.Ago, g.followsHint(s.Grid, c.Cells, c.Marks)
	g.chargeMistakes(s, now, func(p pendingMistake) bool {
		return p.stoodUntil(c, madeAt) || !hinted && p.leftBehindBy(c, s.Grid)
	})
	g.shortenBreak(s, madeAt, now)
	moved := Fact{Kind: Moved, Seat: s.Number, N: c.N, Cells: c.Cells, Marks: c.Marks, Ago: c.Ago}
	moved.Held = g.holds(c, now) && g.solvedBy(s, c)
	g.record(moved, now)
	switch {
	case moved.Held:
		g.endIfDone(s, now)
	case s.Grid.Marks.SameSea(g.Board.Solution):
		solved := Fact{Kind: Solved, Seat: s.Number}
		if s.Computer != 0 {
			solved.Early = c.Ago // its script is the server's own word
		}
		g.placeHeld(now)
		g.finish(solved, now)
	}
	return nil
}

// solvedBy reports whether a move would solve a seat's board.
func (g *Game) solvedBy(s *Seat, move Command) bool {
	marks := slices.Clone(s.Grid.Marks)
	for i, cell := range move.Cells {
		marks[cell] = move.Marks[i]
	}
	return marks.SameSea(g.Board.Solution)
}

func (g *Game) checkCells(cells []int, marks engine.Marks) error {
	if len(cells) == 0 || len(marks) != len(cells) {
		return fault.New(fault.BadMessage, "a move needs one or more cells, and a mark for each")
	}
	clues := g.Board.Puzzle.Clues
	var listed [engine.MaxSide*engine.MaxSide/64 + 1]uint64
	for _, cell := range cells {
		switch {
		case cell < 0 || cell >= len(clues):
			return g.outOfRange(cell)
		case listed[cell/64]&(1<<(cell%64)) != 0:
			return fault.New(fault.BadCell, "cell %d is listed twice", cell)
		case clues[cell] != 0:
			return fault.New(fault.ClueCell, "cell %d holds a clue and cannot be marked", cell)
		}
		listed[cell/64] |= 1 << (cell % 64)
	}
	return nil
}

func (g *Game) outOfRange(cell int) error {
	return fault.New(fault.BadCell, "cell %d is out of range: cells run from 0 to %d", cell, len(g.Board.Solution)-1)
}

// ownPart keeps the cells of a move that the seat was the last to change.
func (s *Seat) ownPart(c Command) (cells []int, marks engine.Marks) {
	for i, cell := range c.Cells {
		if s.Grid.Authors[cell] == s.Number {
			cells, marks = append(cells, cell), append(marks, c.Marks[i])
		}
	}
	return cells, marks
}

func (g *Game) applyMove(s *Seat, f Fact) {
	s.Moves++
	s.cellsSet += len(f.Cells)
	s.madeAt = g.playerClock(f.At) - f.Ago
	if s.madeAt >= g.upAt {
		s.downIdle += g.down - s.downSeen
	}
	s.downSeen = g.down
	s.Grid.apply(f)
	if f.Held {
		g.applyHold(s, f)
	}
	if !g.skipErrors {
		s.Grid.trackErrors(s.Grid.findErrors(g.Board.Puzzle), f, s.madeAt, g.followsHint(s.Grid, f.Cells, f.Marks))
	}
}

// Unsolved says why a seat's board is not solved, if every cell on it is marked.
func (g *Game) Unsolved(s *Seat) []engine.Violation {
	if s.Done() || !s.Grid.full(g.Board.Puzzle) {
		return nil
	}
	return g.Board.Puzzle.Check(s.Grid.Marks)
}
