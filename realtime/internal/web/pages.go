package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// pageRoutes adds every page and the files that they load. No page creates or changes anything.
func (s *server) pageRoutes(router *gin.Engine) (err error) {
	if s.site, err = site.Embedded(); err != nil {
		return err
	}
	for path, handler := range map[string]func(*gin.Context) error{
		"/":             s.plainPage("game", "", ""),
		"/g/:id":        s.plainPage("game", "", ""),
		"/g/:id/replay": s.plainPage("replay", "", ""),
		"/race":         s.racePage,
		"/import":       s.plainPage("import", "nav.import", "import.lead"),
		"/learn":        s.plainPage("learn", "nav.learn", "learn.lead"),
		"/assets/:name": s.asset,
	} {
		router.Match([]string{http.MethodGet, http.MethodHead}, path, s.handle(handler))
	}
	return nil
}

func (s *server) render(c *gin.Context, page site.Page) error {
	page.Origin = s.siteURL(c.Request)
	return s.site.Render(c.Writer, c.Request, page)
}

// plainPage shows a page that needs no data, given the keys of its title and description.
func (s *server) plainPage(name, title, description string) func(*gin.Context) error {
	return func(c *gin.Context) error {
		t := s.site.Locale(c.Request).T
		return s.render(c, site.Page{Name: name, Title: t(title), Description: t(description)})
	}
}

func (s *server) asset(c *gin.Context) error {
	s.site.ServeAsset(c.Writer, c.Request)
	return nil
}

func (s *server) racePage(c *gin.Context) error {
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	t := s.site.Locale(c.Request).T
	return s.render(c, site.Page{
		Name: "race", Title: t("nav.race"), Description: t("race.lead"),
		Data: gin.H{"SignedIn": player != nil && player.SignedIn},
	})
}
