package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

// All quick matches are of one kind, so that few players still find each other.
const (
	matchSize       = 8
	matchDifficulty = engine.Medium
)

type matchView struct {
	Status string `json:"status"`
	Game   string `json:"game,omitempty"`
	Waited int    `json:"waited"` // seconds
	Others int    `json:"others"`
}

var errBanned = fault.New(fault.Banned, "the site's operator has barred this account from quick match")

func (s *server) seekMatch(c *gin.Context) (matchView, error) {
	ctx := c.Request.Context()
	player, err := s.ensurePlayer(c)
	if err != nil {
		return matchView{}, err
	}
	if player.Banned {
		return matchView{}, errBanned
	}
	wait, err := s.Store.SeekMatch(ctx, player.ID, func() (game.Board, error) { return s.Pool.Take(ctx, matchSize, matchDifficulty) })
	return viewMatch("waiting", wait), ifMissing(err, errLoginEnded)
}

func (s *server) cancelMatch(c *gin.Context) (matchView, error) {
	var wait store.Wait
	player, err := s.currentPlayer(c)
	if player != nil {
		wait.GameID, err = s.Store.LeaveQueue(c.Request.Context(), player.ID)
	}
	return viewMatch("cancelled", wait), ifMissing(err, errLoginEnded)
}

func viewMatch(status string, wait store.Wait) matchView {
	if wait.GameID != "" {
		status = "matched"
	}
	return matchView{Status: status, Game: wait.GameID, Waited: int(wait.Waited.Seconds()), Others: wait.Others}
}
