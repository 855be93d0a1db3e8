package sprint

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// boardSize fits a phone, and has too many boards for one of them ever to come again in a game.
	boardSize = 8
	// minOpen and maxShare keep a guess a poor bet: a position has that many empty cells,
	// and neither mark is right in more than that percentage of them.
	minOpen  = 18
	maxShare = 40
	// maxOpen leaves out a board's first steps, whose answers are the slowest to work out.
	maxOpen = 38
	// triesPerBoard bounds the positions of one board whose answers are worked out.
	triesPerBoard = 3
)

// Position is a board part of the way through.
type Position struct {
	Width  int          `json:"width"`
	Height int          `json:"height"`
	Clues  []int        `json:"clues"`
	Marks  engine.Marks `json:"marks"`
}

// question is a position with its answers, which only the server has.
type question struct {
	Position
	Solution engine.Marks `json:"solution"`
	Proved   engine.Marks `json:"proved"`  // the marks that one step, up to expert, proves
	Easiest  solver.Step  `json:"easiest"` // of the question's grade
}

func (p Position) puzzle() engine.Puzzle {
	return engine.Puzzle{Width: p.Width, Height: p.Height, Clues: p.Clues}
}

// board identifies the puzzle. A run has one position of a board, since a later one would show an earlier one's answers.
func (q question) board() string { return game.Board{Puzzle: q.puzzle()}.Fingerprint() }

func (q question) judge(cell int, mark engine.Mark) (Verdict, error) {
	switch {
	case cell < 0 || cell >= len(q.Clues):
		return "", fault.New(fault.BadCell, "cells run from 0 to %d", len(q.Clues)-1)
	case q.Clues[cell] != 0:
		return "", fault.New(fault.ClueCell, "cell %d holds a clue", cell)
	case q.Marks[cell] != engine.Empty:
		return "", fault.New(fault.BadCell, "cell %d is marked already", cell)
	case q.Proved[cell] == mark:
		return Right, nil
	case (q.Solution[cell] == engine.Sea) == (mark == engine.Sea):
		return Unproved, nil
	default:
		return Wrong, nil
	}
}

// newQuestion finds a position whose easiest step is of a grade, on a new board.
func newQuestion(ctx context.Context, grade engine.Difficulty, random *rand.Rand) (question, error) {
	// On an easier board nearly every cell can be proved at once.
	options := generator.Options{Size: boardSize, Difficulty: engine.Hard}
	if grade == engine.Expert {
		options.Difficulty = grade
	}
	for {
		options.Seed = random.Uint64()
		board, err := generator.Generate(ctx, options)
		if err != nil {
			return question{}, err
		}
		found, err := candidates(ctx, board, grade)
		if err != nil {
			return question{}, err
		}
		for _, i := range random.Perm(len(found))[:min(len(found), triesPerBoard)] {
			q := found[i]
			if q.Proved, err = prove(ctx, q.Position); err != nil {
				return question{}, err
			}
			if 100*max(count(q.Proved, engine.Sea), count(q.Proved, engine.Island)) <= maxShare*q.open() {
				return q, nil
			}
		}
	}
}

// candidates returns the positions on a solver's way through a board that need a step of a grade.
func candidates(ctx context.Context, board generator.Board, grade engine.Difficulty) (found []question, err error) {
	path, err := solver.Path(ctx, board.Puzzle, board.Solution)
	p := board.Puzzle
	marks := make(engine.Marks, len(p.Clues))
	for _, step := range path {
		q := question{Position: Position{p.Width, p.Height, p.Clues, slices.Clone(marks)}, Solution: board.Solution, Easiest: step.Step}
		if step.Technique.Difficulty() == grade && q.open() >= minOpen && q.open() <= maxOpen {
			found = append(found, q)
		}
		for _, cell := range step.Cells {
			marks[cell] = step.Mark
		}
	}
	return found, err
}

func prove(ctx context.Context, p Position) (engine.Marks, error) {
	proved := make(engine.Marks, len(p.Marks))
	for _, technique := range solver.Techniques() {
		if technique.Difficulty() == engine.BeyondExpert {
			break
		}
		steps, err := solver.Uses(ctx, p.puzzle(), p.Marks, technique)
		if err != nil {
			return nil, err
		}
		for _, step := range steps {
			for _, cell := range step.Cells {
				proved[cell] = step.Mark
			}
		}
	}
	// A hint takes a walled-in island as marked, and so may see one step further.
	hint, _, err := solver.Next(ctx, p.puzzle(), p.Marks)
	for _, cell := range hint.Cells {
		proved[cell] = hint.Mark
	}
	return proved, err
}

func (p Position) open() int { return count(p.Marks, engine.Empty) - len(p.Clues) + count(p.Clues, 0) }

func count[T comparable](all []T, value T) (n int) {
	for _, v := range all {
		if v == value {
			n++
		}
	}
	return n
}
