package club_test

import (
	"fmt"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
)

func TestTheTrainingTableHasTheMembersPacesAndSprints(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, stranger := c.Account("Ana"), c.Account("Stranger")
		made, err := c.Clubs.Create(t.Context(), ana.Player, "Class")
		c.OK(err)
		cards, err := c.Clubs.MakeCards(t.Context(), &ana.Player, made.ID, []string{"Ben", "Idle"})
		c.OK(err)
		c.OK(db.ExecAll(c.Writer(), db.Args{"ana": ana.ID, "ben": cards.Cards[0].ID, "stranger": stranger.ID, "day": calendar.Day(c.Now())},
			`INSERT INTO paces VALUES (@ana, 1600, 12, TRUE), (@stranger, 2000, 12, TRUE)`,
			`INSERT INTO sprint_bests VALUES (@ben, 'daily', @day, 14, 0), (@ana, 'daily', '2027-01-01', 30, 0), (@stranger, 'all', '', 40, 0)`))
		for by, want := range map[string][]string{"": {"1 Ana 0", "2 Ben 14"}, "daily": {"1 Ben 14", "2 Ana 0"}} {
			table, err := c.Clubs.Training(t.Context(), &ana.Player, made.ID, by)
			c.OK(err)
			c.Equal("by "+by, kit.Map(table.Rows, func(r club.TrainingRow) string { return fmt.Sprint(r.Rank, " ", r.Name, " ", r.Sprints.Daily) }), want)
		}
		_, err = c.Clubs.Training(t.Context(), &stranger.Player, made.ID, "")
		c.Equal("a stranger is refused", fault.Is(err, fault.NotFound), true)
	})
}
