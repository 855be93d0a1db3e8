package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

func (s *server) offlineBoard(c *gin.Context, _ *account.Player) (app.OfflineBoard, error) {
	var choice app.BoardChoice
	if err := readJSON(c, &choice); err != nil {
		return app.OfflineBoard{}, err
	}
	if err := s.limits.offline.take(c); err != nil {
		return app.OfflineBoard{}, err
	}
	return s.App.OfflineBoard(c.Request.Context(), choice)
}

func (s *server) worker(c *gin.Context) error { return s.site.ServeWorker(c.Writer, c.Request) }

func (s *server) manifest(c *gin.Context) error { return s.site.ServeManifest(c.Writer, c.Request) }
