package trainer

import (
	"cmp"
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
	startsPerBoard = 8
	// patience is how many boards are searched for a perfect position, before the
	// best so far will do.
	patience = 8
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
	s := search{technique: t, easier: easierThan(t), random: rand.New(rand.NewPCG(seed, 0)), bestRank: -1}
	for boards := 0; !s.best.Easiest && (boards < patience || s.bestRank < 0); boards++ {
		board, err := generator.Generate(ctx, generator.Options{Size: drillSize, Difficulty: t.Difficulty(), Seed: s.random.Uint64()})
		for start := 0; start < startsPerBoard && err == nil && !s.best.Easiest; start++ {
			err = s.solve(ctx, board, 2*start)
		}
		if err != nil {
			return Drill{}, err
		}
	}
	err := s.addSiblings(ctx)
	return s.best, err
}

// easierThan lists the techniques that come before t. Among the hard ones, and
// among the expert ones, none is easier: there the length of a step decides.
func easierThan(t solver.Technique) []solver.Technique {
	all := solver.Techniques()
	byGrade := t.Difficulty() == engine.Hard || t.Difficulty() == engine.Expert
	return all[:slices.IndexFunc(all, func(other solver.Technique) bool {
		return other == t || byGrade && other.Difficulty() == t.Difficulty()
	})]
}

type search struct {
	technique solver.Technique
	easier    []solver.Technique // by rank
	random    *rand.Rand
	best      Drill
	bestRank  int // of the easiest technique in best; the higher, the less distracts
}

// solve goes through a board by the easiest steps, with some cells given at the
// start, and looks for the technique on the way.
func (s *search) solve(ctx context.Context, board generator.Board, given int) error {
	marks := make(engine.Marks, len(board.Solution))
	open := slices.DeleteFunc(s.random.Perm(len(marks)), func(cell int) bool { return board.Puzzle.Clues[cell] != 0 })
	reveal := func(cells []int) {
		for _, cell := range cells {
			marks[cell] = cmp.Or(board.Solution[cell], engine.Island)
		}
		open = slices.DeleteFunc(open, func(cell int) bool { return marks[cell] != engine.Empty })
	}
	for reveal(open[:given]); len(open) > 0 && !s.best.Easiest; {
		rank, cells, err := s.easierStep(ctx, board.Puzzle, marks)
		if err != nil {
			return err
		}
		if rank > s.bestRank {
			steps, err := solver.Uses(ctx, board.Puzzle, marks, s.technique)
			if err != nil {
				return err
			}
			if len(steps) > 0 {
				s.best, s.bestRank = Drill{Position{board.Puzzle, slices.Clone(marks), steps}, board.Solution, cells == nil}, rank
			}
		}
		if cells == nil {
			cells = open[:1] // in place of a harder step
		}
		reveal(cells)
	}
	return nil
}

// easierStep returns the rank of the easiest technique that applies and the cells
// that it decides, or the drilled technique's rank and none. Unlike a hint, it counts
// every island mark as a step, since a drill shows them all.
func (s *search) easierStep(ctx context.Context, p engine.Puzzle, marks engine.Marks) (rank int, cells []int, err error) {
	for rank, t := range s.easier {
		steps, err := solver.Uses(ctx, p, marks, t)
		for _, step := range steps {
			cells = append(cells, step.Cells...)
		}
		if err != nil || cells != nil {
			return rank, cells, err
		}
	}
	return len(s.easier), nil, nil
}

// siblings lists the techniques whose cells a player also finds by using t.
func siblings(t solver.Technique) []solver.Technique {
	switch {
	case t.Difficulty() == engine.Hard:
		// The what-ifs differ only in the rule that breaks, and one wrong mark can break several.
		return slices.DeleteFunc(solver.Techniques(), func(other solver.Technique) bool {
			return other == t || other.Difficulty() != engine.Hard
		})
	case t == solver.ShapesRuledOut:
		// What all shapes agree on, those that are left agree on too.
		return []solver.Technique{solver.ShapesAgree}
	}
	return nil
}

// addSiblings adds their steps to the drill's answers.
func (s *search) addSiblings(ctx context.Context) error {
	for _, t := range siblings(s.technique) {
		steps, err := solver.Uses(ctx, s.best.Puzzle, s.best.Marks, t)
		if err != nil {
			return err
		}
		s.best.Steps = append(s.best.Steps, steps...)
	}
	return nil
}
