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
	FinishedIsland Technique = "finished-island"
	BetweenIslands Technique = "between-islands"
	IslandExit     Technique = "island-exit"
	AvoidPool      Technique = "avoid-pool"
	SeaExit        Technique = "sea-exit"
	DiagonalExits  Technique = "diagonal-exits"
	ExactFit       Technique = "exact-fit"
	TooLarge       Technique = "too-large"
	Unreachable    Technique = "unreachable"
)

// The medium techniques.
const (
	SeaBottleneck    Technique = "sea-bottleneck"
	IslandBottleneck Technique = "island-bottleneck"
	StrayRoute       Technique = "stray-route"
	PoolRoute        Technique = "pool-route"
	CrowdedIsland    Technique = "crowded-island"
	Overstretched    Technique = "overstretched"
)

// The hard techniques. Each assumes the opposite mark in one cell and follows it
// for a few steps to a broken rule.
const (
	WhatIfPool   Technique = "what-if-pool"
	WhatIfSplit  Technique = "what-if-split"
	WhatIfIsland Technique = "what-if-island"
)

// Techniques returns all the techniques, easiest first.
func Techniques() []Technique {
	techniques := make([]Technique, len(deduce.Rules))
	for i, rule := range deduce.Rules {
		techniques[i] = Technique(rule.Name)
	}
	return techniques
}

// Difficulty returns the grade of a puzzle whose hardest step is t, or "" if t
// is not a technique.
func (t Technique) Difficulty() engine.Difficulty { return t.rule().Difficulty }

// Explain describes t in one English sentence, or returns "" if t is not a technique.
func (t Technique) Explain() string { return t.rule().Sentence }

func (t Technique) rule() deduce.Rule {
	for _, rule := range deduce.Rules {
		if rule.Name == string(t) {
			return rule
		}
	}
	return deduce.Rule{}
}
