package deduce

// rule is one way to search for a deduction.
type rule struct {
	tier tier
	on   anchor
	// find looks at one cell of the sort that on names, and returns the result
	// of [Board.conclude] or false.
	find func(b *Board, at pos) bool
	// prepare, if not nil, surveys the board for find.
	prepare func(b *Board)
	// techniques are what find searches for. A finding is the first, unless it names another.
	techniques []string
}

// tier orders the rules. From hard on, the rules of a tier are peers: the step
// to show is the one of them all that takes the least effort to follow.
type tier uint8

const (
	easy tier = iota
	medium
	hard
	expert
	deep
	trials
	nested
	double
)

// anchor says which cells a rule looks at.
type anchor uint8

const (
	// A local rule is tried where the board has just changed, and may be a link
	// in the chain of a hard step.
	localOpen = anchor(open)
	localSea  = anchor(sea)
	localLand = anchor(land)

	eachIsland anchor = iota // the clue of each island that has an exit
	eachOpen
	eachLoose // each open or stray cell
)

var (
	rules       []*rule         // easiest first
	localRules  [border][]*rule // for each kind of cell
	wideRules   [hard][]*rule   // the other rules of the easy and the medium tier
	nestedRules []*rule         // the harder ones that may be links of a nested chain, the slowest last
)

// The lists are filled in here because assumptions refer back to them.
func init() {
	add := func(t tier, on anchor, find func(*Board, pos) bool, prepare func(*Board), techniques ...string) *rule {
		r := &rule{t, on, find, prepare, techniques}
		rules = append(rules, r)
		if r.local() {
			localRules[on] = append(localRules[on], r)
		} else if t <= medium {
			wideRules[t] = append(wideRules[t], r)
		}
		return r
	}
	add(easy, localLand, finishedIsland, nil, FinishedIsland)
	add(easy, localOpen, betweenIslands, nil, BetweenIslands)
	add(easy, localLand, islandExit, nil, IslandExit)
	add(easy, localSea, avoidPool, nil, AvoidPool)
	add(easy, localSea, seaExit, nil, SeaExit, SeaGrowth)
	add(easy, localLand, diagonalExits, nil, DiagonalExits)
	add(easy, eachIsland, exactFit, nil, ExactFit)
	add(easy, eachOpen, tooLarge, nil, TooLarge)
	add(easy, eachOpen, unreachable, findOwners, Unreachable)
	add(medium, eachOpen, seaBottleneck, findCuts, SeaBottleneck)
	add(medium, eachIsland, islandBottleneck, nil, IslandBottleneck)
	add(medium, eachLoose, strayRoute, findOwners, StrayRoute)
	add(medium, eachOpen, poolRoute, findOwners, PoolRoute)
	add(medium, eachIsland, crowdedIsland, nil, CrowdedIsland)
	add(medium, eachLoose, overstretched, findOwners, Overstretched)
	whatIfRule := add(hard, eachOpen, whatIf, nil, WhatIfPool, WhatIfSplit, WhatIfIsland, WhatIfJoin, WhatIfStray, WhatIfSmallSea)
	agreeRule := add(expert, eachIsland, shapesAgree, findOwners, ShapesAgree)
	ruledOutRule := add(expert, eachIsland, shapesRuledOut, findOwners, ShapesRuledOut)
	areaRule := add(expert, eachIsland, areaCount, findOwners, AreaCount)
	add(expert, eachOpen, longChain, forgetHarmless, LongChain)
	add(deep, eachIsland, manyShapes, findOwners, ManyShapes)
	deepRule := add(deep, eachOpen, deepChain, forgetHarmless, DeepChain, LongChain)
	add(trials, eachIsland, shapeTrials, findOwners, ShapeTrials)
	add(nested, eachOpen, nestedChain, forgetHarmless, NestedChain)
	add(double, eachOpen, doubleChain, forgetHarmless, NestedChain)
	nestedRules = []*rule{areaRule, agreeRule, ruledOutRule, whatIfRule, deepRule}
}

func (r *rule) local() bool { return r.on <= localLand }

// keepsReach reports whether the rule's marks change the reach of no clue.
func (r *rule) keepsReach() bool { return r.techniques[0] == Unreachable }

// suits reports whether a cell is of the sort that a rule looks at.
func (b *Board) suits(on anchor, at pos) bool {
	s := &b.sites[at]
	switch on {
	case eachIsland:
		return s.kind == land && b.group(at).clue == at && b.group(at).edges > 0
	case eachOpen:
		return s.kind == open
	case eachLoose:
		return s.kind == open || s.gate != nobody
	default:
		return s.kind == kind(on)
	}
}

// link is one use of a rule.
type link struct {
	rule *rule
	at   pos // where the rule looks
}

// retry reports whether the rule of a link finds anything at its cell.
func (b *Board) retry(l link) bool {
	if !b.suits(l.rule.on, l.at) {
		return false
	}
	if l.rule.prepare != nil {
		l.rule.prepare(b)
	}
	return l.rule.find(b, l.at)
}
