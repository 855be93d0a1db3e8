package daily

import (
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Dailies) addRoutes() {
	const day = "Such as 2026-01-31. Today if absent."
	w := s.Web
	web.Route(w, "GET /daily", s.readDaily).Query("day", day).Zoned().Doc("getDaily",
		"How a day's dailies stand for the caller. Holds no clues and starts nothing. Creating a game of mode `daily` does.")
	web.Route(w, "GET /daily/leaderboard", s.readTable).QueryNumber("size", "6, 8 or 10. 8 if absent.").Query("day", day).Zoned().Paged().
		Doc("getDailyLeaderboard", "The ranked attempts at one daily.")
	web.Route(w, "GET /daily/archive", s.readArchive).Query("before", day).Zoned().Doc("getDailyArchive", "Past dailies, the newest first.")
	web.Route(w, "GET /me/today", w.ReadToday).Zoned().Doc("getToday",
		"What waits for the caller, in their language: today's dailies, their clubs' sets, and how their clubs' members have done.")
	w.AddToday(s.today)
	w.Page("/daily", s.dailyPage).Missing("no-day")
	w.Page("/daily/archive", s.archivePage).Missing("no-day")
}

func (s *Dailies) readDaily(r *web.Request) (Daily, error) {
	now, err := r.LocalTime()
	if err != nil {
		return Daily{}, err
	}
	return s.Daily(r.Ctx, r.Player, r.Query("day"), now)
}

func (s *Dailies) readArchive(r *web.Request) (Archive, error) {
	now, err := r.LocalTime()
	if err != nil {
		return Archive{}, err
	}
	return s.Archive(r.Ctx, r.Player, r.Query("before"), now)
}

func (s *Dailies) readTable(r *web.Request) (result.DailyTable, error) {
	now, err := r.LocalTime()
	if err != nil {
		return result.DailyTable{}, err
	}
	day := r.Query("day")
	if !begunFurtherEast(day, now) {
		if _, day, err = s.calendar(r.Ctx, day, now); err != nil {
			return result.DailyTable{}, err
		}
	}
	size, err := result.QuerySize(r, game.DailySizes())
	if err != nil {
		return result.DailyTable{}, err
	}
	return s.table(r, day, size)
}

func (s *Dailies) table(r *web.Request, day string, size int) (result.DailyTable, error) {
	page, err := r.Page()
	if err != nil {
		return result.DailyTable{}, err
	}
	scores, err := s.results.Scores(r.Ctx, r.Player, result.DailyLeaderboard(day, size), page)
	return result.DailyTable{Day: day, Size: size, Table: scores}, err
}

type shownDaily struct {
	Daily
	Zone       string // by which it is today
	Size       int    // of the table
	Table      result.ShownTable[result.ScoreEntry]
	Unfinished []play.UnfinishedGame // of the day before today
}

func (d shownDaily) SecondsLeft() int { return int(d.NextIn / 1000) }

func (s *Dailies) dailyPage(r *web.Request) (site.Page, error) {
	now, err := r.LocalTime()
	if err != nil {
		return site.Page{}, err
	}
	day := r.Query("day")
	if begunFurtherEast(day, now) { // a friend's link to their today leads to the visitor's own
		day = ""
	}
	view, err := s.Daily(r.Ctx, r.Player, day, now)
	if err != nil {
		return site.Page{}, err
	}
	size, err := s.shownSize(r, view.Day)
	if err != nil {
		return site.Page{}, err
	}
	scores, err := s.table(r, view.Day, size)
	if err != nil {
		return site.Page{}, err
	}
	shown := shownDaily{Daily: view, Zone: now.Location().String(), Size: scores.Size, Table: result.ShowTable(r, scores.Table, "#table")}
	if view.Day == view.Today {
		shown.Unfinished, err = s.unfinishedYesterday(r.Ctx, r.Player, view.Today)
	}
	return site.Page{Name: "daily", Title: r.T("daily.title"), Description: r.T("daily.lead"), Data: shown}, err
}

func (s *Dailies) archivePage(r *web.Request) (site.Page, error) {
	view, err := s.readArchive(r)
	return site.Page{Name: "archive", Title: r.T("daily.archive"), Description: r.T("daily.archive-lead"), Data: view}, err
}
