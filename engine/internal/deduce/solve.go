package deduce

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// focusRadius is how far from its cells SolveNear looks.
const focusRadius = 5

// Solve applies the rules of a difficulty, and the easier ones, until none
// applies. It returns how many times the easier ones were stuck and a rule of
// that difficulty got them going again. From hard on it is quick and not
// thorough, so only [Board.Next] can grade a puzzle.
//
// solution must solve the puzzle. It only saves time: Solve decides no cell that
// it could not decide without it.
func (b *Board) Solve(difficulty engine.Difficulty, solution engine.Marks) (breakthroughs int) {
	return b.SolveNear(difficulty, solution, nil, 1)
}

// SolveNear is a Solve that looks only near some cells, if it is given any, and
// stops once fewer than enough cells are undecided.
func (b *Board) SolveNear(difficulty engine.Difficulty, solution engine.Marks, cells []int, enough int) (breakthroughs int) {
	level := tier(slices.Index(engine.Difficulties(), difficulty))
	b.explaining, b.solution, b.resume, b.focus = false, solution, [expert]int{}, b.focus[:0]
	for _, cell := range cells {
		b.focus = append(b.focus, b.pos(cell))
	}
	b.settle()
	for b.Open() >= enough && !b.flaw.exists() {
		used, ok := b.advance(level)
		if !ok {
			break
		}
		if used == level {
			breakthroughs++
		}
	}
	return breakthroughs
}

// advance applies a rule of the easiest tier that finds anything, and returns the tier.
func (b *Board) advance(level tier) (tier, bool) {
	b.findAnchors()
	switch {
	case b.sweepAny(easy):
		return easy, true
	case level >= medium && b.sweepAny(medium):
		return medium, true
	case level >= hard && b.refuteAny():
		return hard, true
	case level >= expert:
		return b.refuteAnyAtLength()
	}
	return 0, false
}

// sweepAny sweeps with the wide rules of a tier until one finds something. It
// starts after the last that did, as those before it have just been tried.
func (b *Board) sweepAny(t tier) bool {
	peers := wideRules[t]
	for range peers {
		b.resume[t]++
		if b.sweep(peers[(b.resume[t]-1)%len(peers)]) {
			return true
		}
	}
	return false
}

// refuteAny applies one hard step. It too starts where it last succeeded.
func (b *Board) refuteAny() bool {
	first, _ := slices.BinarySearch(b.anchors, pos(b.resume[hard]))
	for i := range b.anchors {
		if at := b.anchors[(first+i)%len(b.anchors)]; b.is(at, open) && whatIf(b, at) {
			b.resume[hard] = int(at)
			b.reveal(at)
			return true
		}
	}
	return false
}

// refuteAnyAtLength applies an assumption that fails within a dozen local
// deductions. It prefers one that turns out to be hard once it is shortened.
func (b *Board) refuteAnyAtLength() (tier, bool) {
	var proved pos
	for _, at := range b.anchors {
		wrong := b.truth(at).opposite()
		if !b.is(at, open) || !b.follow(at, wrong, searchedChain) {
			continue
		}
		if links := b.shorten(at, wrong); links <= maxChain {
			b.reveal(at)
			return hard, true
		} else if links <= dozen {
			proved = at
		}
	}
	if proved != 0 {
		b.reveal(proved)
	}
	return expert, proved != 0
}

// reveal gives a cell its mark in b.solution, and applies the local rules.
func (b *Board) reveal(at pos) {
	b.place(at, b.truth(at), 0)
	b.settle()
}
