package web

import (
	"cmp"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

func (s *server) companyRoutes(api *gin.RouterGroup) {
	api.GET("/me/computers", asJSON(s, s.readComputerRecord))
	api.GET("/me/follow", asJSON(s, s.readFollowLink))
	api.POST("/me/follow", asJSON(s, s.renewFollowLink))
	api.DELETE("/me/follow", s.handle(s.revokeFollowLink))
	api.GET("/follow/:token", forAnyone, asJSON(s, s.readFollowing))
}

func (s *server) readComputerRecord(c *gin.Context, player *account.Player) (computer.Record, error) {
	return s.App.ComputerRecord(c.Request.Context(), player)
}

func (s *server) readFollowLink(c *gin.Context, player *account.Player) (app.FollowLink, error) {
	return s.App.FollowLink(c.Request.Context(), player)
}

func (s *server) renewFollowLink(c *gin.Context, _ *account.Player) (app.FollowLink, error) {
	if err := s.limits.games.take(c); err != nil {
		return app.FollowLink{}, err
	}
	player, err := s.ensurePlayer(c)
	if err != nil {
		return app.FollowLink{}, err
	}
	return s.App.RenewFollowLink(c.Request.Context(), *player)
}

// revokeFollowLink refuses a caller who has been signed out, whose link still works.
func (s *server) revokeFollowLink(c *gin.Context) error {
	player, err := s.currentPlayer(c)
	if player == nil {
		return cmp.Or[error](err, errNoLogin)
	}
	c.Status(http.StatusNoContent)
	return s.App.RevokeFollowLink(c.Request.Context(), *player)
}

func (s *server) readFollowing(c *gin.Context, _ *account.Player) (app.Following, error) {
	return s.App.Follow(c.Request.Context(), c.Param("token"))
}

func (s *server) racePage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	record, recordErr := s.readComputerRecord(c, player)
	link, linkErr := s.readFollowLink(c, player)
	return site.Page{
		Name: "race", Title: l.T("nav.race"), Description: l.T("race.lead"),
		Data: gin.H{"SignedIn": player != nil && player.SignedIn, "Record": record, "FollowToken": link.Token},
	}, cmp.Or(recordErr, linkErr)
}

// followPage is the game page of the owner's present game, or a page that waits for their first.
func (s *server) followPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	following, err := s.readFollowing(c, player)
	page := site.Page{
		Name: "game", Title: l.T("follow.title", "name", following.Name), Description: l.T("follow.lead"),
		Data: gin.H{"ID": following.Game, "Follow": gin.H{"Token": c.Param("token"), "Name": following.Name, "Game": following.Game}},
	}
	if following.Game == "" {
		page.Name = "follow"
	}
	return page, err
}
