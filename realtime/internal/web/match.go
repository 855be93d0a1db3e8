package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

func (s *server) matchRoutes(api *gin.RouterGroup) {
	api.POST("/match", asJSON(s, s.seekMatch))
	api.DELETE("/match", asJSON(s, s.cancelMatch))
}

type matchView struct {
	Status string `json:"status"`
	Game   string `json:"game,omitempty"`
	Waited int    `json:"waited"` // seconds
	Others int    `json:"others"`
}

func (s *server) seekMatch(c *gin.Context, _ *account.Player) (matchView, error) {
	player, err := s.ensurePlayer(c)
	if err != nil {
		return matchView{}, err
	}
	search, err := s.App.SeekMatch(c.Request.Context(), *player)
	return viewMatch("waiting", search), err
}

func (s *server) cancelMatch(c *gin.Context, player *account.Player) (matchView, error) {
	search, err := s.App.CancelMatch(c.Request.Context(), player)
	return viewMatch("cancelled", search), err
}

func viewMatch(status string, search app.Search) matchView {
	if search.GameID != "" {
		status = "matched"
	}
	return matchView{Status: status, Game: search.GameID, Waited: int(search.Waited.Seconds()), Others: search.Others}
}
