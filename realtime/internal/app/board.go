package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// The board of those who ask for no other.
const (
	DefaultSize       = 8
	DefaultDifficulty = engine.Medium
)

// BoardChoice asks for a generated board, or brings a puzzle.
type BoardChoice struct {
	Size       *int              `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Puzzle     *string           `json:"puzzle"`
}

func (b BoardChoice) sizeOr(fallback int) int { return *cmp.Or(b.Size, &fallback) }

// board returns the chosen board. size and difficulty fill in what the choice leaves open.
func (a *App) board(ctx context.Context, choice BoardChoice, size int, difficulty engine.Difficulty) (game.Board, error) {
	switch {
	case choice.Puzzle == nil:
		return a.boards.Take(ctx, boards.Kind{Size: choice.sizeOr(size), Difficulty: cmp.Or(choice.Difficulty, difficulty)})
	case choice.Size != nil:
		return game.Board{}, badRequest(`give either "size" or "puzzle", not both`)
	default:
		return a.importer.Import(ctx, *choice.Puzzle)
	}
}

// boardLike returns the chosen board, which unless told otherwise is of the size
// and difficulty nearest to the former one's.
func (a *App) boardLike(ctx context.Context, choice BoardChoice, former game.Board) (game.Board, error) {
	distance := func(size int) int {
		d := size*size - len(former.Solution)
		return max(d, -d)
	}
	size := slices.MinFunc(generator.Sizes(), func(a, b int) int { return distance(a) - distance(b) })
	return a.board(ctx, choice, size, cmp.Or(former.Difficulty, engine.Hard))
}
