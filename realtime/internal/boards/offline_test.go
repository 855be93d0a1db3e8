package boards

import (
	"log/slog"
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

func TestASmallBoardIsForDevicesOrForGamesHoweverItIsTurned(t *testing.T) {
	pool := NewPool(work.New(2), 1, slog.New(slog.DiscardHandler))
	for i := range 40 {
		offline, take := i%2 == 0, pool.Take
		if offline {
			take = pool.TakeOffline
		}
		board, err := take(t.Context(), Kind{Size: repeatingSize, Difficulty: engine.Easy})
		if err != nil {
			t.Fatal(err)
		}
		// Turning over along the diagonal and along the middle in turn goes through all eight positions.
		puzzle := board.Puzzle
		for turn := range 8 {
			if !suits(puzzle, offline) || suits(puzzle, !offline) {
				t.Fatalf("%v, taken with offline %v, suits the other side", puzzle.Clues, offline)
			}
			before := slices.Clone(puzzle.Clues)
			for cell := range before {
				row, column := cell/repeatingSize, cell%repeatingSize
				puzzle.Clues[cell] = before[[]int{column*repeatingSize + row, (row+1)*repeatingSize - 1 - column}[turn%2]]
			}
		}
	}
}
