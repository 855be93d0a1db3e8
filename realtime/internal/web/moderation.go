package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
)

func (s *server) moderationRoutes(api *gin.RouterGroup) {
	api.POST("/reports", s.handle(s.fileReport))
	api.GET("/moderation", asJSON(s, s.readCases))
	api.POST("/moderation/actions", s.handle(s.moderate))
}

func (s *server) fileReport(c *gin.Context) error {
	var subject moderation.Subject
	if err := readJSON(c, &subject); err != nil {
		return err
	}
	player, err := s.ensurePlayer(c)
	if err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return s.App.FileReport(c.Request.Context(), *player, subject)
}

func (s *server) readCases(c *gin.Context, player *account.Player) (app.Cases, error) {
	page, err := queryPage(c)
	if err != nil {
		return app.Cases{}, err
	}
	return s.App.Cases(c.Request.Context(), player, page)
}

func (s *server) moderate(c *gin.Context) error {
	var action moderation.Action
	if err := readJSON(c, &action); err != nil {
		return err
	}
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return s.App.Moderate(c.Request.Context(), player, action)
}
