package web

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// gamePage reads the game only to title the page, and to refuse a dead link. If
// the database is down the page still comes, since its script keeps trying.
func (s *server) gamePage(c *gin.Context, l *site.Locale) (site.Page, error) {
	page := site.Page{Name: "game", Data: gin.H{"ID": c.Param("id")}}
	g, err := s.loadGame(c, c.Param("id"))
	if errors.Is(err, hub.ErrNotFound) {
		return page, err
	}
	if err == nil {
		page.Title = gameTitle(l, g.summary())
	}
	return page, nil
}

func (s *server) replayPage(c *gin.Context, l *site.Locale) (site.Page, error) {
	g, err := s.loadGame(c, c.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	title := l.T("preview.replay", "title", gameTitle(l, g.summary()))
	return site.Page{Name: "replay", Title: title, Data: gin.H{"ID": g.ID}}, nil
}

func gameTitle(l *site.Locale, g gameSummary) string {
	first := l.T("preview.someone")
	if len(g.Players) > 0 {
		host := slices.IndexFunc(g.Players, func(p wire.Player) bool { return p.Host })
		first = cmp.Or(g.Players[max(0, host)].Name, first)
	}
	key := "preview.game"
	switch {
	case g.Game.Mode == game.Daily:
		key = "preview.daily"
	case g.Phase == game.Lobby && g.Game.Mode == game.Race && !g.Game.Match && g.You == "":
		key = "preview.invitation"
	case g.Game.Mode == game.Race:
		key = "preview.race"
	}
	return l.T(key, "name", first, "width", g.Game.Width, "height", g.Game.Height)
}

var errNoChallenge = fault.New(fault.NotFound, "there is no such solve to race")

func (s *server) challengePage(c *gin.Context, l *site.Locale) (site.Page, error) {
	g, err := s.loadGame(c, c.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	seat := g.State.Seat(wire.SeatNumber(c.Param("player")))
	if seat == nil || seat.State != game.StateSolved {
		return site.Page{}, errNoChallenge
	}
	board, solver := g.Game(), g.Player(seat)
	name := cmp.Or(solver.Name, l.T("preview.someone"))
	return site.Page{
		Name:        "challenge",
		Title:       l.T("challenge.title", "name", name),
		Description: l.T("preview.challenge", "width", board.Width, "height", board.Height, "time", site.Clock(solver.Result.Seconds)),
		Data: gin.H{
			"Game": board, "Player": solver.Player, "Name": name, "Result": solver.Result,
			"Hidden": !g.viewer.Visibility.Board(g.State, seat.Number),
		},
	}, nil
}
