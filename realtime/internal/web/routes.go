package web

import (
	"context"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
)

func (s *server) apiRoutes(api *gin.RouterGroup) {
	s.gameRoutes(api)
	s.accountRoutes(api)
	s.tableRoutes(api)
	api.POST("/offline-boards", forAnyone, asJSON(s, s.offlineBoard))
	api.POST("/drills/:technique", forAnyone, asJSON(s, s.drill))
	s.matchRoutes(api)
	s.companyRoutes(api)
	s.puzzleRoutes(api)
	s.partyRoutes(api)
	s.moderationRoutes(api)
}

// A reader answers a request from a player, who is nil without a login. Pages
// use the same readers as the API.
type reader[T any] func(*gin.Context, *account.Player) (T, error)

// asJSON makes a handler of a reader.
func asJSON[T any](s *server, read reader[T]) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		player, err := s.currentPlayer(c)
		if err != nil {
			return err
		}
		value, err := read(c, player)
		if err == nil {
			c.JSON(http.StatusOK, value)
		}
		return err
	})
}

// byID makes a reader of a use case that takes the id in the route.
func byID[T any](useCase func(context.Context, *account.Player, string) (T, error)) reader[T] {
	return func(c *gin.Context, player *account.Player) (T, error) {
		return useCase(c.Request.Context(), player, c.Param("id"))
	}
}
