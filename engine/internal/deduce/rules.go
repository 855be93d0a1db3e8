package deduce

import "github.com/nurikabe-race/nurikabe/engine"

// Rule is a named deduction.
type Rule struct {
	Name       string
	Difficulty engine.Difficulty
	on         anchor
	// find looks at one cell of the sort that on names, and returns the result
	// of [Board.conclude] or false.
	find func(b *Board, at pos) bool
	// prepare, if not nil, surveys the board for find.
	prepare  func(b *Board)
	Sentence string
}

// anchor says which cells a rule looks at.
type anchor uint8

const (
	// A local rule is tried where the board has just changed, and may be a link
	// in the chain of an assumption.
	localOpen = anchor(open)
	localSea  = anchor(sea)
	localLand = anchor(land)

	eachIsland anchor = iota // the clue of each island that has an exit
	eachOpen
	eachLoose // each open or stray cell
)

// The names that the drivers refer to.
const (
	islandExitName   = "island-exit"
	whatIfPoolName   = "what-if-pool"
	whatIfSplitName  = "what-if-split"
	whatIfIslandName = "what-if-island"
)

// Rules lists the deductions, easiest first.
var Rules []Rule

// localRules has the local rules for each kind of cell.
var localRules [border][]*Rule

// The list is filled in here because assumptions refer back to it.
func init() {
	Rules = []Rule{
		{"finished-island", engine.Easy, localLand, finishedIsland, nil,
			"An island that has all its cells is surrounded by sea."},
		{"between-islands", engine.Easy, localOpen, betweenIslands, nil,
			"A cell that touches the islands of two clues is sea."},
		{islandExitName, engine.Easy, localLand, islandExit, nil,
			"An island that must grow and has only one way out takes it."},
		{"avoid-pool", engine.Easy, localSea, avoidPool, nil,
			"A cell that would complete a 2×2 block of sea is island."},
		{"sea-exit", engine.Easy, localSea, seaExit, nil,
			"A part of the sea that has only one way to join the rest takes it."},
		{"diagonal-exits", engine.Easy, localLand, diagonalExits, nil,
			"When an island needs one more cell and has two choices, a cell that borders both is sea."},
		{"exact-fit", engine.Easy, eachIsland, exactFit, nil,
			"An island that has exactly as much room as it needs fills it."},
		{"too-large", engine.Easy, eachOpen, tooLarge, nil,
			"A cell that would join up more island cells than the clue allows is sea."},
		{"unreachable", engine.Easy, eachOpen, unreachable, findOwners,
			"A cell that no clue can reach is sea."},
		{"sea-bottleneck", engine.Medium, eachOpen, seaBottleneck, findCuts,
			"A cell that the sea must cross to stay in one piece is sea."},
		{"island-bottleneck", engine.Medium, eachIsland, islandBottleneck, nil,
			"A cell without which an island has too little room is island."},
		{"stray-route", engine.Medium, eachLoose, strayRoute, findOwners,
			"When only one clue can reach a stray island cell, a cell on every route to it is island."},
		{"pool-route", engine.Medium, eachOpen, poolRoute, findOwners,
			"When only one clue can keep a 2×2 block from being all sea, a cell on every route to it is island."},
		{"crowded-island", engine.Medium, eachIsland, crowdedIsland, nil,
			"A cell that an island cannot take, and where another would leave it too little room, is sea."},
		{"overstretched", engine.Medium, eachLoose, overstretched, findOwners,
			"A cell is sea when the only clue in range is needed elsewhere and cannot reach both places."},
		{whatIfPoolName, engine.Hard, eachOpen, whatIfPool, nil,
			"The opposite mark in this cell soon forces a 2×2 block of sea."},
		{whatIfSplitName, engine.Hard, eachOpen, whatIfSplit, nil,
			"The opposite mark in this cell soon cuts the sea in two."},
		{whatIfIslandName, engine.Hard, eachOpen, whatIfIsland, nil,
			"The opposite mark in this cell soon leaves an island that cannot have the right size."},
	}
	for i := range Rules {
		if rule := &Rules[i]; rule.local() {
			localRules[rule.on] = append(localRules[rule.on], rule)
		}
	}
}

func (r *Rule) local() bool { return r.on <= localLand }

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
