package deduce

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Solve applies the rules of a difficulty, and the easier ones, until none
// applies. It returns how many times the easier ones were stuck and a rule of
// that difficulty got them going again. From hard on it is quick and not
// thorough, so only [Board.Next] can grade a puzzle.
//
// solution must solve the puzzle. It only saves time: Solve decides no cell that
// it could not decide without it.
func (b *Board) Solve(difficulty engine.Difficulty, solution engine.Marks) (breakthroughs int) {
	b.focus = nil
	return b.solve(difficulty, solution, 1)
}

// SolveNear is a Solve that looks only near some cells, and stops once fewer
// than enough cells are undecided.
func (b *Board) SolveNear(difficulty engine.Difficulty, solution engine.Marks, cells []int, enough int) {
	b.focus = b.focus[:0]
	for _, cell := range cells {
		b.focus = append(b.focus, b.pos(cell))
	}
	b.solve(difficulty, solution, enough)
}

func (b *Board) solve(difficulty engine.Difficulty, solution engine.Marks, enough int) (breakthroughs int) {
	level := tier(slices.Index(engine.Difficulties(), difficulty))
	b.explaining, b.solution, b.resume = false, solution, [expert + 1]int{}
	b.settle()
	for b.Open() >= enough && !b.flaw.exists() {
		b.findAnchors()
		used := easy
		for used <= level && !b.advance(used) {
			used++
		}
		if used > level {
			break
		}
		if used == level {
			breakthroughs++
		}
	}
	return breakthroughs
}

// advance applies a rule of one tier, and reports whether any found something.
// It goes on from the rule or the cell of its last success, as those before that
// have just been tried.
func (b *Board) advance(t tier) bool {
	if t <= medium {
		peers := wideRules[:3]
		if t == medium {
			peers = wideRules[3:]
		}
		for range peers {
			r := peers[b.resume[t]%len(peers)]
			b.resume[t]++
			if b.sweep(r) {
				return true
			}
		}
		return false
	}
	first, _ := slices.BinarySearch(b.anchors, pos(b.resume[t]))
	for i := range b.anchors {
		at := b.anchors[(first+i)%len(b.anchors)]
		if b.is(at, open) && b.refutesQuickly(at, t) {
			b.resume[t] = int(at)
			b.place(at, b.truth(at), 0)
			b.settle()
			return true
		}
	}
	return false
}

// refutesQuickly reports whether the wrong mark in a cell fails by local deductions alone.
func (b *Board) refutesQuickly(at pos, t tier) bool {
	wrong := b.truth(at).opposite()
	if t == hard {
		return b.follow(at, wrong, maxChain)
	}
	return b.follow(at, wrong, dozen)
}

// findAnchors lists the cells that are open or stray, and the islands that can
// still grow.
func (b *Board) findAnchors() {
	b.anchors, b.growing = b.anchors[:0], b.growing[:0]
	for at := range pos(len(b.sites)) {
		if b.sites[at].gate != nobody && b.inFocus(at) {
			b.anchors = append(b.anchors, at)
		}
	}
	for _, clue := range b.clues {
		if b.group(clue).edges > 0 && b.inFocus(clue) {
			b.growing = append(b.growing, clue)
		}
	}
}

var Radius int32 = 5

func (b *Board) inFocus(at pos) bool {
	return len(b.focus) == 0 || slices.ContainsFunc(b.focus, func(centre pos) bool { return b.distance(at, centre) <= Radius })
}

// sweep applies a rule all over the board and reports whether it found anything.
func (b *Board) sweep(r *rule) (found bool) {
	if b.flaw.exists() {
		return false
	}
	b.work.spend(len(b.anchors))
	if r.prepare != nil {
		r.prepare(b)
	}
	anchors := b.anchors
	if r.on == eachIsland {
		anchors = b.growing
	}
	for _, at := range anchors {
		if r.tier >= hard && b.work.spent() {
			break
		}
		if !b.suits(r.on, at) || !r.find(b, at) {
			continue
		}
		// A move must not rest on an old survey, or it could not be replayed.
		if l := (link{r, at}); !b.tracing || r.prepare == nil || b.retry(l) {
			b.use(l)
			b.settle()
			if found = true; b.flaw.exists() {
				break
			}
		}
	}
	return found
}

// use marks the cells that a link has just found.
func (b *Board) use(l link) {
	if b.tracing {
		b.record(l)
	}
	surveyed := b.ownersAt == b.openCount && l.runsOn(l)
	b.apply()
	if surveyed {
		b.ownersAt = b.openCount
	}
}

func (b *Board) settle() { b.propagate(func(link) bool { return true }) }

// propagate applies the local rules at the queued cells, oldest first, until
// nothing is left, a rule is broken, or applied returns false.
func (b *Board) propagate(applied func(link) bool) {
	for i := 0; i < len(b.queue); i++ {
		at := b.queue[i]
		s := &b.sites[at]
		s.queued = false
		k := s.kind
		for _, r := range localRules[k] {
			for s.kind == k && !b.flaw.exists() && r.find(b, at) {
				if b.tracing {
					b.record(link{r, at})
				}
				b.apply()
				if !applied(link{r, at}) {
					return
				}
			}
		}
	}
	b.queue = b.queue[:0]
}
