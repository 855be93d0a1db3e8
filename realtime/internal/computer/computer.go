// Package computer writes the moves of a computer rival before a race begins.
//
// A computer follows the board's deductions as a person would: near its last
// move, quickly where a step is easy and slowly where it is hard, and at the low
// levels with slips that it mends later. It knows nothing of the other racers.
package computer

import (
	"context"
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// skill is how one level plays.
type skill struct {
	think float64 // seconds that an easy step takes to see, at the median
	tap   float64 // seconds from one mark of a step to the next
	slip  float64 // the chance that a step begins with a wrong mark
}

// Each level takes about 1.8 times as long as the next.
var skills = [game.MaxLevel]skill{
	{think: 2.9, tap: 0.75, slip: 0.07},
	{think: 1.65, tap: 0.55, slip: 0.04},
	{think: 0.92, tap: 0.4, slip: 0.015},
	{think: 0.5, tap: 0.28},
	{think: 0.26, tap: 0.18},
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
