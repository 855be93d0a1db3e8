package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// reportPage lists what can be reported of the game, player or puzzle in its
// query, so that other pages need only a link.
func (s *server) reportPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	var items []app.Reportable
	var err error
	switch ctx := c.Request.Context(); {
	case c.Query("player") != "":
		items, err = s.App.ReportableName(ctx, c.Query("player"))
	case c.Query("puzzle") != "":
		items, err = s.App.ReportableTitle(ctx, c.Query("puzzle"))
	case c.Query("game") != "":
		items, err = s.App.ReportableInGame(ctx, player, c.Query("game"))
	}
	return site.Page{Name: "report", Title: l.T("report.title"), Data: items}, err
}

func (s *server) moderationPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	cases, err := s.readCases(c, player)
	return site.Page{Name: "moderation", Title: l.T("moderation.title"), Data: struct {
		app.Cases
		Pager pager
	}{cases, pager{cases.Log.Paging, links{c.Request.URL, "#log"}}}}, err
}
