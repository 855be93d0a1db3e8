package deduce

import "github.com/nurikabe-race/nurikabe/engine"

// flaw is a broken rule.
type flaw struct {
	of flawKind
	at pos // a cell of the group, or the corner of the pool
}

type flawKind uint8

const (
	poolFlaw flawKind = iota
	seaFlaw
	landFlaw
)

func (f flaw) exists() bool { return f.at != 0 }

func (b *Board) fail(of flawKind, at pos) {
	if !b.flaw.exists() {
		b.flaw = flaw{of, at}
	}
}

// violation says which rule the board's flaw breaks, and where.
func (b *Board) violation() *engine.Violation {
	at := b.flaw.at
	switch b.flaw.of {
	case poolFlaw:
		square := b.square(at)
		return &engine.Violation{Flaw: engine.Pool, Cells: b.sortedCells(square[:])}
	case seaFlaw:
		part := b.sortedCells(b.seaPart(at, 0))
		if len(part) == int(b.seaCount) {
			return &engine.Violation{Flaw: engine.SeaTooSmall, Cells: part}
		}
		return &engine.Violation{Flaw: engine.SeaSplit, Cells: part}
	default:
		return &engine.Violation{Flaw: b.islandFlaw(b.group(at)), Cells: b.sortedCells(b.members(at))}
	}
}

func (b *Board) islandFlaw(g *group) engine.Flaw {
	for _, clue := range b.clues {
		if b.group(clue) == g && clue != g.clue {
			return engine.JoinedClues
		}
	}
	switch {
	case g.clue == 0:
		return engine.IslandNoClue
	case g.size > g.want:
		return engine.IslandTooLarge
	default:
		return engine.IslandTooSmall
	}
}

// isLost reports whether the board breaks a rule, or plainly will: an island
// lacks room, the sea cannot be joined up or grow to its size, or no clue can
// reach a stray. It records the flaw.
func (b *Board) isLost() bool {
	if b.flaw.exists() {
		return true
	}
	b.work.spend(len(b.sites) / 4)
	for _, clue := range b.clues {
		if b.cramped(clue) {
			b.fail(landFlaw, clue)
			return true
		}
	}
	if room := b.checkSea(); b.lastSea != 0 && room < b.seaTotal {
		b.fail(seaFlaw, b.lastSea)
	}
	for at := pos(0); int(at) < len(b.sites) && !b.flaw.exists(); at++ {
		if s := &b.sites[at]; s.kind == land && s.gate != nobody {
			if findOwners(b); b.owner[at] == 0 {
				b.fail(landFlaw, at)
			}
		}
	}
	return b.flaw.exists()
}

// checkSea records a flaw in the smaller part of a sea that land has split. If
// there is none, it returns the most cells that the sea can come to have.
func (b *Board) checkSea() (room int32) {
	start := b.lastSea
	if start == 0 {
		return 0
	}
	var joined int32
	reach := b.flood(start, unlimited, b.mayBeSea)
	for _, at := range reach {
		if b.is(at, sea) {
			joined++
		}
	}
	if joined == b.seaCount {
		return int32(len(reach))
	}
	if 2*joined > b.seaCount {
		for start = 0; !b.is(start, sea) || b.walk.seen(start); {
			start++
		}
	}
	b.fail(seaFlaw, start)
	return 0
}
