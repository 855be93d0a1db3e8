package web

import (
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
)

func (s *server) openSocket(c *gin.Context) error {
	player, err := s.socketPlayer(c)
	if errors.Is(err, errSignedOut) || errors.Is(err, errOtherAccount) {
		return s.upgrade(c, func(closed func()) { s.Sockets.RefuseLogin(c.Writer, c.Request, err, closed) })
	}
	if err != nil {
		return err
	}
	viewer, err := s.App.Viewer(c.Request.Context(), player, c.Param("id"))
	if err != nil {
		return err
	}
	if player != nil {
		viewer.Login = auth.LoginOf(c.Request)
	}
	return s.upgrade(c, func(closed func()) { s.Sockets.Accept(c.Writer, c.Request, viewer.GameID, viewer, closed) })
}

func (s *server) socketPlayer(c *gin.Context) (*account.Player, error) {
	if c.Query("watch") != "" { // a player's second screen, which must not take their seat
		return nil, nil
	}
	return s.currentPlayer(c)
}

// upgrade calls accept if the request may become a socket.
func (s *server) upgrade(c *gin.Context, accept func(closed func())) error {
	// An upgrade is a GET, which the check would let through as harmless.
	asWrite := *c.Request
	asWrite.Method = http.MethodPost
	if err := s.checkOrigin(&asWrite); err != nil {
		return err
	}
	if !c.IsWebsocket() {
		c.Header("Upgrade", "websocket")
		c.JSON(http.StatusUpgradeRequired, gin.H{"error": badRequest("this address takes a WebSocket connection")})
		return nil
	}
	release, err := s.limits.sockets.take(c)
	if err != nil {
		return err
	}
	accept(release)
	return nil
}
