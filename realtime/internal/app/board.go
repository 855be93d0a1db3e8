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

var defaultBoard = boards.Kind{Size: DefaultSize, Difficulty: DefaultDifficulty}

// BoardChoice asks for a generated board, or brings a puzzle.
type BoardChoice struct {
	Size       *int              `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Style      string            `json:"style"`
	Puzzle     *string           `json:"puzzle"`
}

func (b BoardChoice) sizeOr(fallback int) int { return *cmp.Or(b.Size, &fallback) }

func (b BoardChoice) kind(usual boards.Kind) boards.Kind {
	return boards.Kind{Size: b.sizeOr(usual.Size), Difficulty: cmp.Or(b.Difficulty, usual.Difficulty), Style: cmp.Or(b.Style, usual.Style)}
}

// board returns the chosen board. usual fills in what the choice leaves open.
func (a *App) board(ctx context.Context, who asker, choice BoardChoice, usual boards.Kind) (game.Board, error) {
	switch {
	case choice.Puzzle == nil:
		return a.boards.Take(ctx, choice.kind(usual))
	case choice.Size != nil:
		return game.Board{}, badRequest(`give either "size" or "puzzle", not both`)
	default:
		board, err := a.importer.Import(ctx, *choice.Puzzle)
		if err != nil {
			return board, err
		}
		return board, a.checkNotLive(ctx, who, board)
	}
}

// boardLike returns the chosen board, which unless told otherwise is of the size,
// difficulty and style nearest to the former one's.
func (a *App) boardLike(ctx context.Context, playerID string, choice BoardChoice, former game.Board) (game.Board, error) {
	distance := func(size int) int {
		d := size*size - len(former.Solution)
		return max(d, -d)
	}
	size := slices.MinFunc(generator.Sizes(), func(a, b int) int { return distance(a) - distance(b) })
	return a.board(ctx, asker{playerID, toRace}, choice, boards.Kind{Size: size, Difficulty: cmp.Or(former.Difficulty, engine.Hard), Style: former.Style})
}
