package daily_test

import (
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

const (
	losAngeles = "America/Los_Angeles" // UTC-8 in January
	sydney     = "Australia/Sydney"    // UTC+11
	tokyo      = "Asia/Tokyo"          // UTC+9
)

// beginIn asks for today's 8×8 in a zone.
func beginIn(c *Site, m Member, zone string) *Table {
	c.T.Helper()
	draft, err := c.Games.Draft(c.T.Context(), nil, play.GameRequest{Mode: game.Daily, Zone: zone})
	c.OK(err)
	id, err := c.Games.Create(c.T.Context(), m.Player, draft)
	c.OK(err)
	g := c.Load(id)
	return &Table{ID: id, Outcome: game.Outcome{Settings: g.Settings, Board: g.Board, StartedAt: c.Now()}}
}

func nowIn(c *Site, name string) time.Time {
	zone, err := calendar.Zone(name)
	c.OK(err)
	return c.Now().In(zone)
}

func TestADateHasOneBoardOneAttemptAndOneTableInEveryZone(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		c.Pass(4 * time.Hour) // the 7th has begun in Tokyo
		first := beginIn(c, ana, tokyo)
		c.End(c.All, first, SolvedIn(1, 60))
		c.Equal("the day in Los Angeles", beginIn(c, ben, losAngeles).Settings.Day, "2027-01-06")
		_, err := c.Games.CheckPuzzle(t.Context(), format.URL(first.Board.Puzzle))
		c.Equal("pasting Tokyo's board", fault.From(err).Code, fault.LivePuzzle)

		c.Pass(39 * time.Hour) // 23:00 on the 7th in Los Angeles, and the 8th by UTC
		last := beginIn(c, ben, losAngeles)
		c.Equal("the board", last.Board, first.Board)
		c.End(c.All, last, SolvedIn(1, 30))
		c.Shows(result.DailyLeaderboard("2027-01-07", 8), "Ben 9850", "Ana 9700")
		c.Equal("the game after a change of zone", beginIn(c, ana, losAngeles).ID, first.ID)
		_, err = c.Games.CheckPuzzle(t.Context(), format.URL(first.Board.Puzzle))
		c.Equal("pasting it on its last evening", fault.From(err).Code, fault.LivePuzzle)

		today, err := c.Dailies.Daily(t.Context(), &ben.Player, "", nowIn(c, losAngeles))
		c.OK(err)
		c.Equal("today, and the minutes left of it", []any{today.Day, today.NextIn / 60_000}, []any{"2027-01-07", int64(59)})
	})
}

func TestAStreakFollowsItsPlayer(t *testing.T) {
	type solve struct {
		hoursLater int
		zone       string
	}
	OnSite(t, func(t *testing.T, c *Site) {
		for name, story := range map[string]struct {
			solves []solve // from noon UTC
			want   int
		}{
			"a morning, and the next evening":         {[]solve{{4, losAngeles}, {37, losAngeles}}, 2},
			"a day missed at home":                    {[]solve{{19, losAngeles}, {26, losAngeles}}, 1},
			"a date lost at the date line":            {[]solve{{16, losAngeles}, {31, sydney}}, 2},
			"two days missed beside that":             {[]solve{{16, losAngeles}, {55, sydney}}, 1},
			"east, while it is still the day at home": {[]solve{{0, "UTC"}, {30, tokyo}}, 2},
			"west, when the day at home is over":      {[]solve{{0, tokyo}, {40, losAngeles}}, 2},
		} {
			c.Pass(c.Now().Truncate(Day).Add(36 * time.Hour).Sub(c.Now()))
			ana := c.Guest("Ana")
			for i, next := range story.solves {
				c.Pass(time.Duration(next.hoursLater) * time.Hour)
				before, err := c.Results.StreakAt(t.Context(), ana.ID, nowIn(c, next.zone))
				c.OK(err)
				c.Equal(name+": the streak before a solve", before.Current, i*(story.want-1))
				c.End(c.All, beginIn(c, ana, next.zone), SolvedIn(1, 60))
			}
			streak, err := c.Results.Streak(t.Context(), ana.ID)
			c.OK(err)
			c.Equal(name, streak.Current, story.want)
		}
	})
}
