package trainer

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

const (
	// drillSize has too many boards for one of them ever to come again in a game.
	drillSize = 8
	// startsPerBoard is how often a board is solved, from different cells given.
	startsPerBoard = 12
	// patience is how many boards are searched for a perfect position, before the
	// best so far will do.
	patience = 12
)

// Drill is a position to find a technique in.
type Drill struct {
	Position
	Solution engine.Marks `json:"solution"`
	// Easiest is false if the board also has an easier step. Some techniques are
	// hardly ever the only way on.
	Easiest bool `json:"easiest"`
}

// NewDrill finds a position in which a technique is the easiest step, on a new
// board. The same seed gives the same drill.
func NewDrill(ctx context.Context, t solver.Technique, seed uint64) (Drill, error) {
	if _, taught := examples[t]; !taught {
		return Drill{}, errNoLesson
	}
	s := search{technique: t, random: rand.New(rand.NewPCG(seed, 0)), bestRank: -1}
	for boards := 0; !s.best.Easiest && (boards < patience || s.bestRank < 0); boards++ {
		board, err := generator.Generate(ctx, generator.Options{Size: drillSize, Difficulty: t.Difficulty(), Seed: s.random.Uint64()})
		for start := 0; start < startsPerBoard && err == nil && !s.best.Easiest; start++ {
			err = s.solve(ctx, board, start)
		}
		if err != nil {
			return Drill{}, err
		}
	}
	err := s.addSiblings(ctx)
	return s.best, err
}

type search struct {
	technique solver.Technique
	random    *rand.Rand
	best      Drill
	bestRank  int // of the easiest technique in best; the higher, the less distracts
}

// solve goes through a board by the easiest steps, with some cells given at the
// start, and looks for the technique on the way.
func (s *search) solve(ctx context.Context, board generator.Board, given int) error {
	marks := make(engine.Marks, len(board.Solution))
	for _, cell := range s.random.Perm(len(marks))[:given] {
		if marks[cell] = board.Solution[cell]; marks[cell] == engine.Empty && board.Puzzle.Clues[cell] == 0 {
			marks[cell] = engine.Island
		}
	}
	techniques, found := solver.Techniques(), 0
	for {
		step, err := easiestStep(ctx, board.Puzzle, marks, techniques)
		if step == nil {
			return err
		}
		easiest, rank := step.Technique == s.technique, slices.Index(techniques, step.Technique)
		if easiest {
			found++ // each of the solve's positions gets the same chance
		}
		if easiest && s.random.IntN(found) == 0 || found == 0 && rank > s.bestRank {
			steps, err := solver.Uses(ctx, board.Puzzle, marks, s.technique)
			if err != nil {
				return err
			}
			if len(steps) > 0 {
				s.best, s.bestRank = Drill{Position{board.Puzzle, slices.Clone(marks), steps}, board.Solution, easiest}, rank
			}
		}
		for _, cell := range step.Cells {
			marks[cell] = step.Mark
		}
	}
}

// easiestStep returns nil if there is none. Unlike a hint, it counts every island
// mark as a step, since a drill shows them all.
func easiestStep(ctx context.Context, p engine.Puzzle, marks engine.Marks, techniques []solver.Technique) (*solver.Step, error) {
	open := false
	for cell, mark := range marks {
		open = open || mark == engine.Empty && p.Clues[cell] == 0
	}
	for i := 0; open && i < len(techniques); i++ {
		if steps, err := solver.Uses(ctx, p, marks, techniques[i]); err != nil {
			return nil, err
		} else if len(steps) > 0 {
			return &steps[0], nil
		}
	}
	return nil, nil
}

// addSiblings accepts every what-if in the drill of one. They differ only in the
// rule that breaks, and one wrong mark can break several.
func (s *search) addSiblings(ctx context.Context) error {
	for _, t := range solver.Techniques() {
		if t == s.technique || t.Difficulty() != engine.Hard || s.technique.Difficulty() != engine.Hard {
			continue
		}
		steps, err := solver.Uses(ctx, s.best.Puzzle, s.best.Marks, t)
		if err != nil {
			return err
		}
		s.best.Steps = append(s.best.Steps, steps...)
	}
	return nil
}
