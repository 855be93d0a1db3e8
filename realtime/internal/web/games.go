package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func (s *server) gameRoutes(api *gin.RouterGroup) {
	api.POST("/games", s.handle(s.createGame))
	api.GET("/games/:id", asJSON(s, byID(s.App.Summary)))
	api.PATCH("/games/:id", s.handle(s.configureGame))
	api.POST("/games/:id/join", asJSON(s, s.joinGame))
	api.POST("/games/:id/rematch", asJSON(s, s.rematch))
	api.GET("/games/:id/latest", asJSON(s, byID(s.App.Latest)))
	api.POST("/games/:id/computers", asJSON(s, s.addComputer))
	api.GET("/games/:id/ws", s.handle(s.openSocket))
	api.GET("/games/:id/replay", s.handle(s.readReplay))
	api.GET("/games/:id/review", asJSON(s, s.readReview))
	api.GET("/games/:id/result", asJSON(s, byID(s.App.Report)))
	api.GET("/games/:id/qr", s.handle(s.qrCode))
}

// limitBoard charges the client for a board.
func (s *server) limitBoard(c *gin.Context, choice app.BoardChoice) error {
	if err := s.limits.games.take(c); err != nil || choice.Puzzle == nil {
		return err
	}
	return s.limits.imports.take(c)
}

func (s *server) createGame(c *gin.Context) error {
	request := app.GameRequest{Mode: game.Solo}
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if err := request.Validate(); err != nil {
		return err
	}
	if err := s.limitBoard(c, request.BoardChoice); err != nil {
		return err
	}
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	draft, err := s.App.DraftGame(c.Request.Context(), player, request)
	if err != nil {
		return err
	}
	if player, err = s.ensurePlayer(c); err != nil {
		return err
	}
	id, err := s.App.CreateGame(c.Request.Context(), *player, draft)
	if err != nil {
		return err
	}
	c.Header("Location", "/api/v1/games/"+id)
	c.JSON(http.StatusCreated, gin.H{"id": id})
	return nil
}

func (s *server) configureGame(c *gin.Context) error {
	var change app.LobbyChange
	if err := readJSON(c, &change); err != nil {
		return err
	}
	if err := s.limitBoard(c, change.BoardChoice); err != nil {
		return err
	}
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return s.App.Configure(c.Request.Context(), player, c.Param("id"), change)
}

func (s *server) joinGame(c *gin.Context, _ *account.Player) (app.Seated, error) {
	player, err := s.ensurePlayer(c)
	if err != nil {
		return app.Seated{}, err
	}
	return s.App.Join(c.Request.Context(), *player, c.Param("id"))
}

func (s *server) rematch(c *gin.Context, player *account.Player) (app.Seated, error) {
	if err := s.limits.games.take(c); err != nil {
		return app.Seated{}, err
	}
	return s.App.Rematch(c.Request.Context(), player, c.Param("id"))
}

func (s *server) addComputer(c *gin.Context, player *account.Player) (app.Summary, error) {
	var request struct{ Level int }
	if err := readJSON(c, &request); err != nil {
		return app.Summary{}, err
	}
	if err := s.limits.games.take(c); err != nil {
		return app.Summary{}, err
	}
	if err := s.App.AddComputer(c.Request.Context(), player, c.Param("id"), request.Level); err != nil {
		return app.Summary{}, err
	}
	return s.App.Summary(c.Request.Context(), player, c.Param("id"))
}

func (s *server) readReplay(c *gin.Context) error {
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	replay, err := s.App.Replay(c.Request.Context(), player, c.Param("id"), c.Query("errors") != "false")
	if err == nil {
		c.Data(http.StatusOK, "application/json; charset=utf-8", replay)
	}
	return err
}

func (s *server) readReview(c *gin.Context, player *account.Player) (coach.Review, error) {
	return s.App.Review(c.Request.Context(), player, app.SeatRef{Game: c.Param("id"), Player: c.Query("player")})
}
