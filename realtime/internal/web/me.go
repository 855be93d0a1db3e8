package web

import (
	"cmp"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

func (s *server) accountRoutes(api *gin.RouterGroup) {
	api.GET("/me", asJSON(s, s.readMe))
	api.PATCH("/me", asJSON(s, s.rename))
	api.DELETE("/me", s.handle(s.deleteMe))
	api.GET("/me/export", asJSON(s, s.exportMe))
	api.POST("/logout", s.handle(s.logOut))
	api.GET("/players/:id", asJSON(s, s.readProfile))
}

var errNoLogin = fault.New(fault.NoLogin, "you have not played or signed in with this browser")

type meView struct {
	app.Me
	// CanSignIn says whether this site has any way to sign in.
	CanSignIn bool `json:"canSignIn"`
}

func (s *server) canSignIn(c *gin.Context) bool {
	return len(s.Auth.Providers()) > 0 || s.Auth.OffersDemo(c.Request)
}

func (s *server) readMe(c *gin.Context, player *account.Player) (meView, error) {
	me, err := s.App.Me(c.Request.Context(), player)
	return meView{me, s.canSignIn(c)}, err
}

func (s *server) rename(c *gin.Context, _ *account.Player) (meView, error) {
	var request struct{ Name string }
	if err := readJSON(c, &request); err != nil {
		return meView{}, err
	}
	name, err := s.App.CleanName(request.Name)
	if err != nil {
		return meView{}, err
	}
	player, err := s.ensurePlayer(c)
	if err != nil {
		return meView{}, err
	}
	me, err := s.App.Rename(c.Request.Context(), *player, name)
	return meView{me, s.canSignIn(c)}, err
}

func (s *server) deleteMe(c *gin.Context) error {
	player, err := s.currentPlayer(c)
	if player == nil {
		return cmp.Or[error](err, errNoLogin)
	}
	if err := s.App.Delete(c.Request.Context(), *player); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return s.Auth.SignOut(c.Writer, c.Request, false)
}

func (s *server) exportMe(c *gin.Context, player *account.Player) (app.Export, error) {
	if player == nil {
		return app.Export{}, errNoLogin
	}
	export, err := s.App.Export(c.Request.Context(), *player, func(gameID string) string {
		return s.siteURL(c.Request) + "/api/v1/games/" + gameID + "/replay"
	})
	if err == nil {
		c.Header("Content-Disposition", `attachment; filename="nurikabe-race.json"`)
	}
	return export, err
}

func (s *server) logOut(c *gin.Context) error {
	var request struct{ Everywhere bool }
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if _, err := s.currentPlayer(c); err != nil {
		return err
	}
	if err := s.Auth.SignOut(c.Writer, c.Request, request.Everywhere); err != nil {
		return err
	}
	s.App.RefreshSoon(c.Request.Context())
	c.Status(http.StatusNoContent)
	return nil
}

func (s *server) readProfile(c *gin.Context, player *account.Player) (app.Profile, error) {
	page, err := queryPage(c)
	if err != nil {
		return app.Profile{}, err
	}
	return s.App.Profile(c.Request.Context(), player, c.Param("id"), page)
}
