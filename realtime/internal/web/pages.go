package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// pageRoutes adds every page and the files that they load. No page creates or changes anything.
func (s *server) pageRoutes(router *gin.Engine) (err error) {
	if s.site, err = site.Embedded(); err != nil {
		return err
	}
	for path, handler := range map[string]func(*gin.Context) error{
		"/":                        s.asPageEvenIfDown(plainPage("game", "", "")),
		"/offline":                 s.asPageEvenIfDown(plainPage("game", "", "")),
		"/g/:id":                   s.asPageEvenIfDown(s.gamePage),
		"/g/:id/replay":            s.asPage(s.replayPage),
		"/c/:id/:player":           s.asPage(s.challengePage),
		"/race":                    s.asPage(s.racePage),
		"/party":                   s.asPage(s.partiesPage),
		"/p/:code":                 s.asPage(s.partyPage("party")),
		"/p/:code/screen":          s.asPage(s.partyPage("party-screen")),
		"/import":                  s.asPageEvenIfDown(plainPage("import", "nav.import", "import.lead")),
		"/follow/:token":           s.asPage(s.followPage),
		"/puzzles/:id":             s.asPage(s.puzzlePage),
		"/puzzles/:id/preview.png": s.puzzlePreview,
		"/print":                   s.asPageEvenIfDown(plainPage("print", "print.title", "print.rules")),
		"/learn":                   s.asPageEvenIfDown(learnPage),
		"/learn/:technique":        s.asPageEvenIfDown(lessonPage),
		"/daily":                   s.asPage(s.dailyPage),
		"/daily/archive":           s.asPage(s.archivePage),
		"/leaderboards":            s.asPage(s.leaderboardsPage),
		"/leaderboards/ratings":    s.asPage(s.ratingsPage),
		"/players/:id":             s.asPage(s.profilePage),
		"/account":                 s.asPage(s.accountPage),
		"/games":                   s.asPage(s.unfinishedPage),
		"/report":                  s.asPage(s.reportPage),
		"/moderation":              s.asPage(s.moderationPage),
		"/privacy":                 s.asPageEvenIfDown(s.privacyPage),
		"/robots.txt":              robots,
		"/sign-in":                 s.signInPage,
		"/assets/:name":            s.asset,
		"/worker.js":               s.worker,
		"/manifest.webmanifest":    s.manifest,
		"/favicon.ico":             s.favicon,
	} {
		router.Match([]string{http.MethodGet, http.MethodHead}, path, s.handle(handler))
	}
	return nil
}

// A pageBuilder decides what to show to a player, who is nil without a login. Its
// page counts only if it returns no error.
type pageBuilder func(*gin.Context, *account.Player, *site.Locale) (site.Page, error)

func (s *server) asPage(build pageBuilder) func(*gin.Context) error {
	return func(c *gin.Context) error {
		player, err := s.currentPlayer(c)
		if err != nil {
			return err
		}
		return s.showPage(c, build, player, true)
	}
}

// asPageEvenIfDown is for a page that comes even while the database is down.
func (s *server) asPageEvenIfDown(build pageBuilder) func(*gin.Context) error {
	return func(c *gin.Context) error {
		player, err := s.currentPlayer(c)
		return s.showPage(c, build, player, err == nil)
	}
}

// showPage is told whether the player is known, which it is not while the database is down.
func (s *server) showPage(c *gin.Context, build pageBuilder, player *account.Player, known bool) error {
	page, err := build(c, player, s.site.Locale(c.Request))
	if err != nil {
		return err
	}
	if known {
		page.Viewer = viewerOf(player)
	}
	if known && s.canSignIn(c) && (player == nil || !player.SignedIn) {
		page.SignInReturn = c.Request.URL.RequestURI()
	}
	return s.render(c, page)
}

func (s *server) render(c *gin.Context, page site.Page) error {
	page.Origin = s.siteURL(c.Request)
	return s.site.Render(c.Writer, c.Request, page)
}

// plainPage is a page that needs no data, given the keys of its title and description.
func plainPage(name, title, description string) pageBuilder {
	return func(_ *gin.Context, _ *account.Player, l *site.Locale) (site.Page, error) {
		return site.Page{Name: name, Title: l.T(title), Description: l.T(description)}, nil
	}
}

func (s *server) asset(c *gin.Context) error {
	s.site.ServeAsset(c.Writer, c.Request)
	return nil
}

// favicon answers the browsers and crawlers that ask without reading a page.
func (s *server) favicon(c *gin.Context) error {
	address, err := s.site.AssetURL("logo.png")
	if err == nil {
		c.Redirect(http.StatusFound, address)
	}
	return err
}
