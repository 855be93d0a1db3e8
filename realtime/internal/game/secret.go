package game

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Secret is a board whose solution must not be handed out while its game goes on.
type Secret struct {
	Puzzle      engine.Puzzle
	SolutionKey string
	Pasted      bool
}

// Secret returns the game's board if a rank or a place depends on it, and otherwise
// nil. A pasted puzzle is anyone's to use until a race on it begins.
func (g *Game) Secret() *Secret {
	b := g.Board
	if b.Imported && (!g.Rules.Race || g.Phase == Lobby) || !g.Rules.Race && g.Rules.Unranked != "" {
		return nil
	}
	return &Secret{Puzzle: b.Puzzle, SolutionKey: b.SolutionKey(), Pasted: b.Imported}
}

// Disguise recognises the puzzles that one puzzle may be a disguised copy of.
// It holds that puzzle in each of its eight turns and mirrors.
type Disguise []engine.Puzzle

// DisguiseOf prepares a puzzle for comparison with many others.
func DisguiseOf(p engine.Puzzle) Disguise {
	var views Disguise
	for range 4 {
		flipped := engine.Puzzle{Width: p.Width, Height: p.Height}
		for _, row := range slices.Backward(slices.Collect(slices.Chunk(p.Clues, p.Width))) {
			flipped.Clues = append(flipped.Clues, row...)
		}
		views = append(views, p, flipped)
		p = engine.Puzzle{Width: p.Height, Height: p.Width, Clues: make([]int, len(p.Clues))}
		for cell, clue := range flipped.Clues {
			p.Clues[cell%flipped.Width*p.Width+cell/flipped.Width] = clue
		}
	}
	return views
}

// Resembles reports whether the puzzle, in some view, is the original with at most a
// quarter of its clues changed, moved, added or dropped, or with one. A "?" in place of a
// number is no change. Such a puzzle's solutions give most of the original's away.
func (d Disguise) Resembles(original engine.Puzzle) bool {
	return slices.ContainsFunc(d, func(view engine.Puzzle) bool {
		if view.Width != original.Width || view.Height != original.Height {
			return false
		}
		var inView, inOriginal, kept int
		for cell, clue := range view.Clues {
			was := original.Clues[cell]
			if clue != 0 {
				inView++
			}
			if was != 0 {
				inOriginal++
			}
			if clue != 0 && was != 0 && (clue == was || clue == engine.AnySize || was == engine.AnySize) {
				kept++
			}
		}
		changed := max(inView, inOriginal) - kept
		return changed < kept && changed <= max(1, inOriginal/4)
	})
}
