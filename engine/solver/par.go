package solver

import (
	"cmp"
	"context"
	"math"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/internal/deduce"
)

// MarkMillis is how long the steady solver of [Par] takes to mark one cell.
const MarkMillis = 400

// Guess is the technique of a step of [Path] that takes a cell from the solution. It stands
// for trial and error, and is not one of [Techniques].
const Guess Technique = deduce.Guess

// TimedStep is a step with the time that the steady solver takes to see it.
type TimedStep struct {
	Step
	Millis int
}

// Par returns the seconds that a steady solver takes over a puzzle with that solution: the
// times of its [Path], and [MarkMillis] for each mark. It is at least 1, and the same on every machine.
//
// The error is that of a malformed puzzle, of a solution that does not fit it, or of ctx.
func Par(ctx context.Context, p engine.Puzzle, solution engine.Marks) (int, error) {
	var clock stopwatch
	if _, err := walk(ctx, p, solution, &clock); err != nil {
		return 0, err
	}
	return clock.seconds(), nil
}

// Path returns steps that decide every cell of a puzzle: the easiest deduction up to expert,
// or a [Guess] where there is none. The errors are those of [Par]. When ctx ends, it also returns the steps so far.
func Path(ctx context.Context, p engine.Puzzle, solution engine.Marks) ([]TimedStep, error) {
	return walk(ctx, p, solution, new(stopwatch))
}

func walk(ctx context.Context, p engine.Puzzle, solution engine.Marks, clock *stopwatch) (path []TimedStep, err error) {
	if _, err := load(p, solution); err != nil {
		return nil, err
	}
	var board deduce.Board
	board.Load(p)
	for guesses := 0; board.Open() > 0; {
		step, found, err := board.NextWithin(ctx, hardestTried(guesses))
		if err != nil {
			return path, err
		}
		if !found {
			guesses++
			cell := []int{board.MostEnclosed()}
			step = deduce.Step{Technique: deduce.Guess, Mark: cmp.Or(solution[cell[0]], engine.Island), Cells: cell, Reason: cell, Ways: 1}
		}
		path = append(path, TimedStep{publicStep(step), clock.add(step, board.Open())})
		board.Apply(step)
	}
	return path, nil
}

// hardestTried bounds the work on a puzzle that the techniques fail on, since a search that finds nothing is the slowest.
func hardestTried(guesses int) engine.Difficulty {
	switch {
	case guesses < 4:
		return engine.Expert
	case guesses < 40:
		return engine.Hard
	default:
		return engine.Medium
	}
}

// stopwatch adds up the steady solver's time. It uses whole numbers only, so that all machines agree.
type stopwatch struct {
	millis   int
	searched Technique // that of the last step that had to be searched for
}

// add charges a step that was found among so many open cells, and returns the time to see it.
func (s *stopwatch) add(step deduce.Step, open int) int {
	technique := Technique(step.Technique)
	millis, searched := weight(technique)
	if searched {
		// The search is long where there is much to look at and little to find. The
		// factor is 1 with 32 cells open and a single way on.
		millis = millis * squareRoot(10_000*open/(1+step.Ways)) / 400
		if technique == s.searched { // the eye is already in
			millis /= 3
		}
		s.searched = technique
	}
	s.millis += millis + MarkMillis*len(step.Cells)
	return millis
}

func (s *stopwatch) seconds() int { return max(1, (s.millis+500)/1000) }

// weight returns the usual time to see a step, and whether it must be searched for
// or follows from the marks just made. docs/solver.md says how these were fitted.
func weight(t Technique) (millis int, searched bool) {
	switch t {
	case BetweenIslands, IslandExit, AvoidPool, SeaExit, SeaGrowth:
		return 400, false
	case FinishedIsland, DiagonalExits:
		return 3200, false
	case ExactFit, TooLarge, Unreachable:
		return 5600, true
	case SeaBottleneck, IslandBottleneck:
		return 8000, true
	case StrayRoute, PoolRoute, CrowdedIsland, Overstretched:
		return 20_000, true
	case WhatIfPool, WhatIfSplit, WhatIfIsland, WhatIfJoin, WhatIfStray, WhatIfSmallSea:
		return 16_000, true
	default:
		return 36_000, true
	}
}

// squareRoot rounds down. IEEE 754 fixes the result of Sqrt to the last bit.
func squareRoot(n int) int { return int(math.Sqrt(float64(n))) }
