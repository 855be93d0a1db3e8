package web

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

func (s *server) openSocket(c *gin.Context) error {
	id := c.Param("id")
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	if c.Query("watch") != "" { // a player's second screen, which must not take their seat
		player = nil
	}
	viewer, err := s.App.Viewer(c.Request.Context(), player, id)
	if err != nil {
		return err
	}
	return s.upgrade(c, func(closed func()) { s.Sockets.Accept(c.Writer, c.Request, viewer.GameID, viewer, closed) })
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
