// Package computer writes the moves of a computer rival before a race begins.
//
// A computer follows the board's deductions as a person would: near its last
// move, quickly where a step is easy and slowly where it is hard, and at the low
// levels with slips that it mends later. It knows nothing of the other racers.
package computer

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// skill is how one level plays.
type skill struct {
	think float64 // its time to see a step, as a multiple of par's
	tap   float64 // seconds from one mark of a step to the next
	slip  float64 // the chance that a step begins with a wrong mark
}

// Level 3 plays at par, and each level takes about levelRatio times as long as the next.
const (
	parLevel   = 3
	levelRatio = 1.8
)

// LevelFor returns the level that is nearest to somebody who takes a multiple of par.
func LevelFor(ofPar float64) int {
	return min(max(parLevel-int(math.Round(math.Log(ofPar)/math.Log(levelRatio))), 1), game.MaxLevel)
}

// A pause varies, and its mean is above its median, so par is a think below 1.
var skills = [game.MaxLevel]skill{
	{think: 2.75, tap: 0.95, slip: 0.07},
	{think: 1.55, tap: 0.6, slip: 0.04},
	{think: 0.88, tap: solver.MarkMillis / 1000.0, slip: 0.015},
	{think: 0.47, tap: 0.28},
	{think: 0.23, tap: 0.18},
}

// Script returns the timed moves with which a computer solves a board. The last
// move completes the solution's sea, and no earlier one does.
//
// It takes at most about [deduceTimeout]. Equal arguments give equal scripts,
// unless the board's deductions take longer than that to find.
func Script(ctx context.Context, board game.Board, level int, seed uint64) (game.Script, error) {
	if level < 1 || level > game.MaxLevel {
		return nil, fault.New(fault.BadRequest, "a computer's level runs from 1 to %d, not %d", game.MaxLevel, level)
	}
	steps, err := findSteps(ctx, board)
	if err != nil {
		return nil, err
	}
	return play(board, steps, skills[level-1], rand.New(rand.NewPCG(seed, uint64(level)))), nil
}
