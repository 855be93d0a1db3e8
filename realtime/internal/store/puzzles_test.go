package store

import (
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func (c *club) draftPuzzle(p member) app.StoredPuzzle {
	board, err := c.newBoard()
	c.ok(err)
	return app.StoredPuzzle{ID: game.NewID(), PlayerID: p.ID, Title: "Reef", Board: board}
}

func TestSavingAPuzzleAgainChangesNothingEvenAtTheLimit(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		save := func(p app.StoredPuzzle) string {
			id, err := c.SavePuzzle(t.Context(), p, 1)
			c.ok(err)
			return id
		}
		ana := c.guest("Ana")
		first := c.draftPuzzle(ana)
		again := first
		again.ID, again.Title = game.NewID(), "Lagoon"
		c.equal("ids", []string{save(first), save(c.draftPuzzle(ana)), save(again)}, []string{first.ID, "", first.ID})

		stored, err := c.Puzzle(t.Context(), first.ID)
		c.ok(err)
		c.equal("the puzzle", stored, first)
	})
}

func TestAGuestWithALinkIsNotPruned(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		_, err := c.SavePuzzle(t.Context(), c.draftPuzzle(c.guest("Author")), 1)
		c.ok(err)
		c.ok(c.ReplaceFollowLink(t.Context(), c.guest("Followed").ID, game.NewID()))
		c.guest("Idle")
		c.pass(idleGuestLifetime + time.Hour)
		c.ok(c.Prune(t.Context()))
		c.equal("rows", []int{c.rows("players"), c.rows("puzzles"), c.rows("follow_links")}, []int{2, 1, 1})
	})
}
