package web

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

func (s *server) accountRoutes(router *gin.Engine, api *gin.RouterGroup) {
	api.GET("/me", s.handle(asJSON(s.readMe)))
	api.PATCH("/me", s.handle(asJSON(s.rename)))
	api.DELETE("/me", s.handle(s.deleteMe))
	api.GET("/me/export", s.handle(asJSON(s.exportMe)))
	api.POST("/logout", s.handle(s.logOut))
	api.GET("/players/:id", s.handle(asJSON(s.readProfile)))
	api.GET("/games/:id/result", s.handle(asJSON(s.readVerdict)))
	api.GET("/leaderboards", s.handle(asJSON(s.readLeaderboard)))
	api.GET("/ratings", s.handle(asJSON(s.readRatings)))
	api.GET("/daily", s.handle(asJSON(s.readDaily)))
	api.GET("/daily/leaderboard", s.handle(asJSON(s.readDailyLeaderboard)))
	api.GET("/daily/archive", s.handle(asJSON(s.readArchive)))
	api.POST("/match", s.handle(asJSON(s.seekMatch)))
	api.DELETE("/match", s.handle(asJSON(s.cancelMatch)))

	signIn := router.Group("/auth", func(c *gin.Context) { c.Header("Cache-Control", "no-store") })
	signIn.GET("/:provider", s.handle(s.beginSignIn))
	signIn.GET("/:provider/callback", s.handle(s.finishSignIn))
	signIn.POST("/demo", s.handle(s.demoSignIn))
}

// asJSON makes a handler of a function whose value pages use too.
func asJSON[T any](read func(*gin.Context) (T, error)) func(*gin.Context) error {
	return func(c *gin.Context) error {
		value, err := read(c)
		if err == nil {
			c.JSON(http.StatusOK, value)
		}
		return err
	}
}

var (
	errNoLogin    = fault.New(fault.NoLogin, "you have not played or signed in with this browser")
	errLoginEnded = fault.New(fault.LoginChanged, "your login changed during the request; try again")
)

// requirePlayer returns the caller, who must be a guest or signed in.
func (s *server) requirePlayer(c *gin.Context) (*store.Player, error) {
	player, err := s.currentPlayer(c)
	if player == nil && err == nil {
		err = errNoLogin
	}
	return player, err
}

// viewerID returns the caller's id, or "" for a stranger.
func (s *server) viewerID(c *gin.Context) (string, error) {
	player, err := s.currentPlayer(c)
	if player == nil {
		return "", err
	}
	return player.ID, nil
}

// ifMissing returns p in place of [store.ErrNotFound].
func ifMissing(err error, p *fault.Error) error {
	if errors.Is(err, store.ErrNotFound) {
		return p
	}
	return err
}

// queryPage returns the page asked for, from 1.
func queryPage(c *gin.Context) (int, error) {
	page, err := strconv.Atoi(cmp.Or(c.Query("page"), "1"))
	if err != nil || page < 1 || page > store.MaxPage {
		return 0, badRequest("page must be a number from 1 to %d", store.MaxPage)
	}
	return page, nil
}

// viewAll converts a list, and gives an empty one as [] and not null.
func viewAll[T, V any](items []T, view func(T) V) []V {
	views := make([]V, len(items))
	for i, item := range items {
		views[i] = view(item)
	}
	return views
}
