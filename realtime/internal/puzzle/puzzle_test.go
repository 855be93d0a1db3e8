package puzzle_test

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/puzzle"
)

func TestSavingAPuzzleAgainKeepsItsLinkEvenAtTheLimit(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, board := c.Guest("Ana"), c.NewBoard()
		first, err := c.Puzzles.Save(t.Context(), ana.Player, board, puzzle.Caption{Title: new("Reef")})
		for err == nil {
			_, err = c.Puzzles.Save(t.Context(), ana.Player, c.NewBoard(), puzzle.Caption{})
		}
		c.Equal("the refusal", fault.From(err).Code, fault.TooManyPuzzles)
		again, err := c.Puzzles.Save(t.Context(), ana.Player, board, puzzle.Caption{Title: new("Lagoon")})
		c.OK(err)
		c.Equal("the puzzle", []string{again.ID, again.Title}, []string{first.ID, "Lagoon"})
	})
}
