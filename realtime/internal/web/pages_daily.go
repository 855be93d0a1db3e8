package web

import (
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

type shownDaily struct {
	dailyView
	Size       int // of the table
	Table      shownTable[scoreEntry]
	Unfinished []attemptView // of the day before today
}

func (d shownDaily) SecondsLeft() int { return int(d.NextIn / 1000) }

func (s *server) dailyPage(c *gin.Context, l *site.Locale) (site.Page, error) {
	view, err := s.readDaily(c)
	if err != nil {
		return site.Page{}, err
	}
	scores, err := s.readDailyLeaderboard(c)
	if err != nil {
		return site.Page{}, err
	}
	shown := shownDaily{dailyView: view, Size: scores.Size}
	if shown.Table, err = showTable(s, c, scores.tableView, "#table"); err != nil {
		return site.Page{}, err
	}
	if view.Day == view.Today {
		shown.Unfinished, err = s.unfinishedYesterday(c, shown.Table.Viewer)
	}
	return site.Page{Name: "daily", Title: l.T("daily.title"), Description: l.T("daily.lead"), Data: shown}, err
}

// unfinishedYesterday finds the games that midnight would otherwise take off the daily's page.
func (s *server) unfinishedYesterday(c *gin.Context, player *store.Player) ([]attemptView, error) {
	yesterday := store.Day(s.Now().Add(-oneDay))
	days, err := s.viewDays(c, player, yesterday, yesterday)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(days[0].Boards, func(a attemptView) bool { return a.Game == "" || a.Result != nil }), nil
}

func (s *server) archivePage(c *gin.Context, l *site.Locale) (site.Page, error) {
	view, err := s.readArchive(c)
	return site.Page{Name: "archive", Title: l.T("daily.archive"), Description: l.T("daily.archive-lead"), Data: view}, err
}
