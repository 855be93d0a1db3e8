package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// The board of those who ask for no other.
const (
	DefaultSize       = 8
	DefaultDifficulty = engine.Medium
)

var defaultBoard = boards.Kind{Size: DefaultSize, Difficulty: DefaultDifficulty}

// BoardChoice asks for a generated board, or brings a puzzle.
type BoardChoice struct {
	Size       *int              `json:"size,omitempty"` // 6, 8, 10, 12, 15 or 20
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Style      generator.Style   `json:"style,omitempty"`
	Puzzle     *string           `json:"puzzle,omitempty"` // in place of size: a puzz.link address, a pzprv3 file or a text grid
}

// Kind returns the chosen kind of board. usual fills in what the choice leaves open.
func (b BoardChoice) Kind(usual boards.Kind) boards.Kind {
	return boards.Kind{Size: *cmp.Or(b.Size, &usual.Size), Difficulty: cmp.Or(b.Difficulty, usual.Difficulty), Style: cmp.Or(string(b.Style), usual.Style)}
}

// ChargeBoard takes a board from the limits of the request's client.
func (s *Games) ChargeBoard(r *web.Request, choice BoardChoice) error {
	if err := s.NewGames.Take(r); err != nil || choice.Puzzle == nil {
		return err
	}
	return s.Imports.Take(r)
}

// Board returns the chosen board. usual fills in what the choice leaves open.
func (s *Games) Board(ctx context.Context, who Asker, choice BoardChoice, usual boards.Kind) (game.Board, error) {
	switch {
	case choice.Puzzle == nil:
		return s.Boards.Take(ctx, choice.Kind(usual))
	case choice.Size != nil:
		return game.Board{}, fault.Invalid(`give either "size" or "puzzle", not both`)
	default:
		return s.Import(ctx, who, *choice.Puzzle)
	}
}

// Import returns the board of a pasted puzzle, unless that would give away a game in play.
func (s *Games) Import(ctx context.Context, who Asker, text string) (game.Board, error) {
	board, err := s.importer.Import(ctx, text)
	if err != nil {
		return board, err
	}
	return board, s.CheckNotLive(ctx, who, board)
}

// boardLike returns the chosen board, which unless told otherwise is of the size,
// difficulty and style nearest to the former one's.
func (s *Games) boardLike(ctx context.Context, playerID string, choice BoardChoice, former game.Board) (game.Board, error) {
	distance := func(size int) int {
		d := size*size - len(former.Solution)
		return max(d, -d)
	}
	size := slices.MinFunc(generator.Sizes(), func(a, b int) int { return distance(a) - distance(b) })
	return s.Board(ctx, Asker{playerID, ToRace}, choice, boards.Kind{Size: size, Difficulty: cmp.Or(former.Difficulty, engine.Hard), Style: former.Style})
}
