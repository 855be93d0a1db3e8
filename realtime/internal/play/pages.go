package play

import (
	"cmp"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

func (s *Games) addPages() {
	w := s.Web
	w.Page("/", web.Plain("game", "", "")).EvenIfDown()
	w.Page("/offline", web.Plain("game", "", "")).EvenIfDown()
	w.Page("/import", web.Plain("import", "nav.import", "import.lead")).EvenIfDown()
	w.Page("/print", web.Plain("print", "print.title", "print.rules")).EvenIfDown()
	w.Page("/race", racePage)
	w.Page("/g/:id", s.gamePage).EvenIfDown().Missing("no-game").Unlisted()
	w.Page("/g/:id/replay", s.replayPage).Missing("no-game").Unlisted()
	w.Page("/c/:id/:player", s.challengePage).Missing("no-challenge").Unlisted()
	w.Page("/games", s.unfinishedPage).Unlisted()
}

// racePage lists the ways to play together. The features that offer them extend it.
func racePage(r *web.Request) (site.Page, error) {
	data := web.Data{"SignedIn": r.Player != nil && r.Player.SignedIn && !r.Player.Managed}
	return site.Page{Name: "race", Title: r.T("nav.race"), Description: r.T("race.lead"), Data: data}, nil
}

// gamePage reads the game only to title the page, and to refuse a dead link. If
// the database is down the page still comes, since its script keeps trying.
func (s *Games) gamePage(r *web.Request) (site.Page, error) {
	page := site.Page{Name: "game", Data: web.Data{"ID": r.Param("id")}}
	g, err := s.Summary(r.Ctx, r.Player, r.Param("id"))
	if fault.Is(err, fault.NotFound) {
		return page, err
	}
	if err == nil {
		page.Title = gameTitle(r, g)
	}
	return page, nil
}

func (s *Games) replayPage(r *web.Request) (site.Page, error) {
	g, err := s.Summary(r.Ctx, r.Player, r.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	return site.Page{Name: "replay", Title: r.T("preview.replay", "title", gameTitle(r, g)), Data: web.Data{"ID": g.Game.ID}}, nil
}

func gameTitle(r *web.Request, g Summary) string {
	first := r.T("preview.someone")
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
	return r.T(key, "name", first, "width", g.Game.Width, "height", g.Game.Height)
}

func (s *Games) challengePage(r *web.Request) (site.Page, error) {
	challenge, err := s.Challenge(r.Ctx, r.Player, SeatRef{Game: r.Param("id"), Player: r.Param("player")})
	if err != nil {
		return site.Page{}, err
	}
	board, solver := challenge.Game, challenge.Solver
	name := cmp.Or(solver.Name, r.T("preview.someone"))
	if solver.Computer != 0 {
		name = r.T("game.computer", "level", solver.Computer)
	}
	return site.Page{
		Name:        "challenge",
		Title:       r.T("challenge.title", "name", name),
		Description: r.T("preview.challenge", "width", board.Width, "height", board.Height, "time", site.Clock(solver.Result.Seconds)),
		Data:        web.Data{"Game": board, "Player": solver.Player, "Name": name, "Result": solver.Result, "Hidden": challenge.Hidden},
	}, nil
}

func (s *Games) unfinishedPage(r *web.Request) (site.Page, error) {
	games, err := s.Unfinished(r.Ctx, r.Player)
	return site.Page{Name: "unfinished", Title: r.T("unfinished.title"), Data: games}, err
}
