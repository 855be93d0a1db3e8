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
	web.Route(w, "GET /daily", s.readDaily).Query("day", day).Doc("getDaily",
		"How a day's dailies stand for the caller. Holds no clues and starts nothing. Creating a game of mode `daily` does.")
	web.Route(w, "GET /daily/leaderboard", s.readTable).QueryNumber("size", "6, 8 or 10. 8 if absent.").Query("day", day).Paged().
		Doc("getDailyLeaderboard", "The ranked attempts at one daily.")
	web.Route(w, "GET /daily/archive", s.readArchive).Query("before", day).Doc("getDailyArchive", "Past dailies, the newest first.")
	w.Page("/daily", s.dailyPage).Missing("no-day")
	w.Page("/daily/archive", s.archivePage).Missing("no-day")
}

func (s *Dailies) readDaily(r *web.Request) (Daily, error) {
	return s.Daily(r.Ctx, r.Player, r.Query("day"))
}

func (s *Dailies) readArchive(r *web.Request) (Archive, error) {
	return s.Archive(r.Ctx, r.Player, r.Query("before"))
}

func (s *Dailies) readTable(r *web.Request) (t result.DailyTable, err error) {
	if t.Size, err = result.QuerySize(r, game.DailySizes()); err != nil {
		return t, err
	}
	page, err := r.Page()
	if err != nil {
		return t, err
	}
	if _, t.Day, err = s.calendar(r.Ctx, r.Query("day"), s.Now()); err != nil {
		return t, err
	}
	t.Table, err = s.results.Scores(r.Ctx, r.Player, result.DailyLeaderboard(t.Day, t.Size), page)
	return t, err
}

type shownDaily struct {
	Daily
	Size       int // of the table
	Table      result.ShownTable[result.ScoreEntry]
	Unfinished []play.UnfinishedGame // of the day before today
}

func (d shownDaily) SecondsLeft() int { return int(d.NextIn / 1000) }

func (s *Dailies) dailyPage(r *web.Request) (site.Page, error) {
	view, err := s.readDaily(r)
	if err != nil {
		return site.Page{}, err
	}
	scores, err := s.readTable(r)
	if err != nil {
		return site.Page{}, err
	}
	shown := shownDaily{Daily: view, Size: scores.Size, Table: result.ShowTable(r, scores.Table, "#table")}
	if view.Day == view.Today {
		shown.Unfinished, err = s.unfinishedYesterday(r.Ctx, r.Player, view.Today)
	}
	return site.Page{Name: "daily", Title: r.T("daily.title"), Description: r.T("daily.lead"), Data: shown}, err
}

func (s *Dailies) archivePage(r *web.Request) (site.Page, error) {
	view, err := s.readArchive(r)
	return site.Page{Name: "archive", Title: r.T("daily.archive"), Description: r.T("daily.archive-lead"), Data: view}, err
}
