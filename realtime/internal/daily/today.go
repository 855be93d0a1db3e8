package daily

import (
	"cmp"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// today says how the caller stands with today's dailies, and what their streak is.
func (s *Dailies) today(r *web.Request) ([]web.TodayItem, error) {
	now, err := r.LocalTime()
	if err != nil {
		return nil, err
	}
	day := calendar.LocalDay(now)
	days, err := s.days(r.Ctx, r.Player, day, day)
	if err != nil {
		return nil, err
	}
	solved := 0
	for _, board := range days[0].Boards {
		if board.Result != nil && board.Result.State == game.StateSolved {
			solved++
		}
	}
	item := web.TodayItem{Kind: "daily", Title: r.T("today.daily"), Link: "/daily"}
	item.Text = r.T("set.progress", "solved", solved, "all", len(days[0].Boards))
	streak, err := s.results.StreakAt(r.Ctx, r.Player.ID, now)
	if streak.Current > 0 {
		item.Kind, item.Text = "streak", item.Text+" · "+r.T("banner.streak", "count", streak.Current)
	} else if solved == 0 {
		item.Text = r.T("today.daily-waits")
	}
	return []web.TodayItem{item}, err
}

// shownSize returns the size that a page's address names, or else that of the caller's latest attempt on that day.
func (s *Dailies) shownSize(r *web.Request, day string) (int, error) {
	if r.Query("size") != "" || r.Player == nil {
		return result.QuerySize(r, game.DailySizes())
	}
	size, err := db.Value[int](s.DB.Read(r.Ctx).Raw(`SELECT a.size FROM attempts a JOIN games g ON g.id = a.game_id
		WHERE a.player_id = ? AND a.day = ? ORDER BY g.created_at DESC LIMIT 1`, r.Player.ID, day))
	return cmp.Or(size, play.DefaultSize), err
}
