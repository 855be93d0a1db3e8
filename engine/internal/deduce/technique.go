package deduce

import "github.com/nurikabe-race/nurikabe/engine"

// The names of the techniques.
const (
	FinishedIsland   = "finished-island"
	BetweenIslands   = "between-islands"
	IslandExit       = "island-exit"
	AvoidPool        = "avoid-pool"
	SeaExit          = "sea-exit"
	SeaGrowth        = "sea-growth"
	DiagonalExits    = "diagonal-exits"
	ExactFit         = "exact-fit"
	TooLarge         = "too-large"
	Unreachable      = "unreachable"
	SeaBottleneck    = "sea-bottleneck"
	IslandBottleneck = "island-bottleneck"
	StrayRoute       = "stray-route"
	PoolRoute        = "pool-route"
	CrowdedIsland    = "crowded-island"
	Overstretched    = "overstretched"
	WhatIfPool       = "what-if-pool"
	WhatIfSplit      = "what-if-split"
	WhatIfIsland     = "what-if-island"
	WhatIfJoin       = "what-if-join"
	WhatIfStray      = "what-if-stray"
	WhatIfSmallSea   = "what-if-small-sea"
	ShapesAgree      = "shapes-agree"
	ShapesRuledOut   = "shapes-ruled-out"
	AreaCount        = "area-count"
	LongChain        = "long-chain"
	ManyShapes       = "many-shapes"
	DeepChain        = "deep-chain"
	ShapeTrials      = "shape-trials"
	NestedChain      = "nested-chain"
)

// Technique is a reason that a step may give. Its sentence is true of every such step.
type Technique struct {
	Name       string
	Difficulty engine.Difficulty
	Sentence   string
}

// Techniques lists the techniques, easiest first.
var Techniques = []Technique{
	{FinishedIsland, engine.Easy, "An island that has all its cells is surrounded by sea."},
	{BetweenIslands, engine.Easy, "A cell that touches the islands of two clues is sea."},
	{IslandExit, engine.Easy, "An island that must grow and has only one way out takes it."},
	{AvoidPool, engine.Easy, "A cell that would complete a 2×2 block of sea is island."},
	{SeaExit, engine.Easy, "A part of the sea that has only one way to join the rest takes it."},
	{SeaGrowth, engine.Easy, "A sea that is smaller than the clues leave room for, and has only one way out, takes it."},
	{DiagonalExits, engine.Easy, "When an island needs one more cell and has two choices, a cell that borders both is sea."},
	{ExactFit, engine.Easy, "An island that has exactly as much room as it needs fills it."},
	{TooLarge, engine.Easy, "A cell that would join up more island cells than the clue allows is sea."},
	{Unreachable, engine.Easy, "A cell that no clue can reach is sea."},

	{SeaBottleneck, engine.Medium, "A cell that the sea must cross to stay in one piece is sea."},
	{IslandBottleneck, engine.Medium, "A cell without which an island has too little room is island."},
	{StrayRoute, engine.Medium, "When only one clue can reach a stray island cell, a cell on every route to it is island."},
	{PoolRoute, engine.Medium, "When only one clue can keep a 2×2 block from being all sea, a cell on every route to it is island."},
	{CrowdedIsland, engine.Medium, "A cell that an island cannot take, and where another would leave it too little room, is sea."},
	{Overstretched, engine.Medium, "A cell is sea when the only clue in range is needed elsewhere and cannot reach both places."},

	{WhatIfPool, engine.Hard, "The opposite mark in this cell soon forces a 2×2 block of sea."},
	{WhatIfSplit, engine.Hard, "The opposite mark in this cell soon cuts the sea in two."},
	{WhatIfIsland, engine.Hard, "The opposite mark in this cell soon leaves an island that cannot have the right size."},
	{WhatIfJoin, engine.Hard, "The opposite mark in this cell soon joins the islands of two clues."},
	{WhatIfStray, engine.Hard, "The opposite mark in this cell soon shuts in island cells that have no clue."},
	{WhatIfSmallSea, engine.Hard, "The opposite mark in this cell soon shuts in the sea while it is still too small."},

	{ShapesAgree, engine.Expert, "An island has only a few possible shapes, and they all agree on this cell."},
	{ShapesRuledOut, engine.Expert, "An island has only a few possible shapes, and those that break no rule agree on this cell."},
	{AreaCount, engine.Expert, "When islands have barely enough cells left to break up their area's 2×2 blocks, a cell that breaks too few is sea."},
	{LongChain, engine.Expert, "The opposite mark in this cell breaks a rule within a dozen easy or medium steps."},

	{ManyShapes, engine.BeyondExpert, "An island has many possible shapes, and those that break no rule agree on this cell."},
	{DeepChain, engine.BeyondExpert, "The opposite mark in this cell breaks a rule after more than a dozen easy or medium steps."},
	{ShapeTrials, engine.BeyondExpert, "When each shape of an island is followed up, those that lead to no broken rule agree on this cell."},
	{NestedChain, engine.BeyondExpert, "The opposite mark in this cell breaks a rule after steps of which some are hard or harder themselves."},
}
