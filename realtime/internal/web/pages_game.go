package web

import (
	"cmp"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// gamePage reads the game only to title the page, and to refuse a dead link. If
// the database is down the page still comes, since its script keeps trying.
func (s *server) gamePage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	page := site.Page{Name: "game", Data: gin.H{"ID": c.Param("id")}}
	g, err := s.App.Summary(c.Request.Context(), player, c.Param("id"))
	if fault.Is(err, fault.NotFound) {
		return page, err
	}
	if err == nil {
		page.Title = gameTitle(l, g)
	}
	return page, nil
}

func (s *server) replayPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	g, err := s.App.Summary(c.Request.Context(), player, c.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	title := l.T("preview.replay", "title", gameTitle(l, g))
	return site.Page{Name: "replay", Title: title, Data: gin.H{"ID": g.Game.ID}}, nil
}

func gameTitle(l *site.Locale, g app.Summary) string {
	first := l.T("preview.someone")
	if len(g.Players) > 0 {
		host := slices.IndexFunc(g.Players, func(p wire.Player) bool { return p.Host })
		first = cmp.Or(g.Players[max(0, host)].Name, first)
	}
	key := "preview.game"
	switch {
	case g.Game.Day != "":
		key = "preview.daily"
	case slices.Contains(g.May, game.Join):
		key = "preview.invitation"
	case g.Game.Rules.Race:
		key = "preview.race"
	}
	return l.T(key, "name", first, "width", g.Game.Width, "height", g.Game.Height)
}

func (s *server) challengePage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	challenge, err := s.App.Challenge(c.Request.Context(), player, app.SeatRef{Game: c.Param("id"), Player: c.Param("player")})
	if err != nil {
		return site.Page{}, err
	}
	board, solver := challenge.Game, challenge.Solver
	name := cmp.Or(solver.Name, l.T("preview.someone"))
	if solver.Computer != 0 {
		name = l.T("game.computer", "level", solver.Computer)
	}
	return site.Page{
		Name:        "challenge",
		Title:       l.T("challenge.title", "name", name),
		Description: l.T("preview.challenge", "width", board.Width, "height", board.Height, "time", site.Clock(solver.Result.Seconds)),
		Data: gin.H{
			"Game": board, "Player": solver.Player, "Name": name, "Result": solver.Result,
			"Hidden": challenge.Hidden,
		},
	}, nil
}
