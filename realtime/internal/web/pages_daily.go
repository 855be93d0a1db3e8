package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

type shownDaily struct {
	app.Daily
	Size       int // of the table
	Table      shownTable[app.ScoreEntry]
	Unfinished []app.UnfinishedGame // of the day before today
}

func (d shownDaily) SecondsLeft() int { return int(d.NextIn / 1000) }

func (s *server) dailyPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	view, err := s.readDaily(c, player)
	if err != nil {
		return site.Page{}, err
	}
	scores, err := s.readDailyLeaderboard(c, player)
	if err != nil {
		return site.Page{}, err
	}
	shown := shownDaily{Daily: view, Size: scores.Size, Table: showTable(c, player, scores.Table, "#table")}
	if view.Day == view.Today {
		shown.Unfinished, err = s.App.UnfinishedYesterday(c.Request.Context(), player)
	}
	return site.Page{Name: "daily", Title: l.T("daily.title"), Description: l.T("daily.lead"), Data: shown}, err
}

func (s *server) archivePage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	view, err := s.readArchive(c, player)
	return site.Page{Name: "archive", Title: l.T("daily.archive"), Description: l.T("daily.archive-lead"), Data: view}, err
}
