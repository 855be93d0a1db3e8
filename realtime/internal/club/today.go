package club

import (
	"fmt"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// clubsToday is the most clubs that have a line beside a player's board.
const clubsToday = 2

// today gives, for each of the caller's first clubs, the best solve of today's daily by another member.
func (s *Clubs) today(r *web.Request) ([]web.TodayItem, error) {
	now, err := r.LocalTime()
	if err != nil {
		return nil, err
	}
	own, err := s.Own(r.Ctx, r.Player)
	if err != nil {
		return nil, err
	}
	conn, day := s.DB.Read(r.Ctx), calendar.LocalDay(now)
	var items []web.TodayItem
	for _, listed := range own.Clubs[:min(len(own.Clubs), clubsToday)] {
		best, err := db.Optional[solve](solvesOf(conn, listed.ID, day, day).
			Where("m.player_id <> ? AND NOT m.removed AND state = ? AND never_ranked <> ?", r.Player.ID, game.StateSolved, unranked.Assisted).
			Order("a.size DESC, score DESC, millis").Limit(1))
		if err != nil {
			return nil, err
		}
		if best == nil {
			continue
		}
		c, err := Read(conn, listed.ID)
		if err != nil {
			return nil, err
		}
		if name, present := c.Names()[best.PlayerID]; present {
			text := r.T("today.friend", "name", "\u2068"+name+"\u2069", "size", best.Size, "time", site.Clock(best.Millis.Seconds()))
			items = append(items, web.TodayItem{Kind: "friend", Title: c.title(r), Text: text, Link: fmt.Sprintf("/clubs/%s?size=%d", c.ID, best.Size)})
		}
	}
	return items, nil
}
