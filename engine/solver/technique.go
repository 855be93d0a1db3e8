package solver

import (
	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// Technique names a kind of deduction. Later versions may add techniques, but
// keep these names. [Technique.Explain] describes each.
type Technique string

// The easy techniques.
const (
	FinishedIsland Technique = deduce.FinishedIsland
	BetweenIslands Technique = deduce.BetweenIslands
	IslandExit     Technique = deduce.IslandExit
	AvoidPool      Technique = deduce.AvoidPool
	SeaExit        Technique = deduce.SeaExit
	SeaGrowth      Technique = deduce.SeaGrowth
	DiagonalExits  Technique = deduce.DiagonalExits
	ExactFit       Technique = deduce.ExactFit
	TooLarge       Technique = deduce.TooLarge
	Unreachable    Technique = deduce.Unreachable
)

// The medium techniques.
const (
	SeaBottleneck    Technique = deduce.SeaBottleneck
	IslandBottleneck Technique = deduce.IslandBottleneck
	StrayRoute       Technique = deduce.StrayRoute
	PoolRoute        Technique = deduce.PoolRoute
	CrowdedIsland    Technique = deduce.CrowdedIsland
	Overstretched    Technique = deduce.Overstretched
)

// The hard techniques. Each assumes the opposite mark in one cell and follows it
// for a few steps to a broken rule.
const (
	WhatIfPool     Technique = deduce.WhatIfPool
	WhatIfSplit    Technique = deduce.WhatIfSplit
	WhatIfIsland   Technique = deduce.WhatIfIsland
	WhatIfJoin     Technique = deduce.WhatIfJoin
	WhatIfStray    Technique = deduce.WhatIfStray
	WhatIfSmallSea Technique = deduce.WhatIfSmallSea
)

// The expert techniques. None has more than a dozen links or shapes.
const (
	ShapesAgree    Technique = deduce.ShapesAgree
	ShapesRuledOut Technique = deduce.ShapesRuledOut
	AreaCount      Technique = deduce.AreaCount
	LongChain      Technique = deduce.LongChain
)

// The techniques of [engine.BeyondExpert], which no generated board needs.
const (
	ManyShapes  Technique = deduce.ManyShapes
	DeepChain   Technique = deduce.DeepChain
	ShapeTrials Technique = deduce.ShapeTrials
	NestedChain Technique = deduce.NestedChain
)

// Techniques returns all the techniques, easiest first.
func Techniques() []Technique {
	techniques := make([]Technique, len(deduce.Techniques))
	for i, technique := range deduce.Techniques {
		techniques[i] = Technique(technique.Name)
	}
	return techniques
}

// Difficulty returns the grade of a puzzle whose hardest step is t, or "" if t
// is not a technique.
func (t Technique) Difficulty() engine.Difficulty { return t.entry().Difficulty }

// Explain describes t in one English sentence, or returns "" if t is not a technique.
func (t Technique) Explain() string { return t.entry().Sentence }

func (t Technique) entry() deduce.Technique {
	for _, technique := range deduce.Techniques {
		if technique.Name == string(t) {
			return technique
		}
	}
	return deduce.Technique{}
}
