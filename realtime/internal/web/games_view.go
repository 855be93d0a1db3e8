package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// viewer says who a player, who may be nil, is to a game.
func (s *server) viewer(c *gin.Context, gameID string, player *store.Player) (hub.Viewer, error) {
	ctx := c.Request.Context()
	var v hub.Viewer
	if !game.ValidID(gameID) {
		return v, hub.ErrNotFound
	}
	if player != nil {
		v.Player = hub.Player{ID: player.ID, Name: player.Name}
	}
	mode, seat, err := s.Store.SeatOf(ctx, gameID, v.Player.ID)
	v.Visibility.Seat = seat
	if err != nil || mode != game.Daily || seat != 0 || player == nil {
		return v, err
	}
	daily, err := s.replayGame(c, gameID)
	if err != nil {
		return v, err
	}
	v.Visibility.FinishedDaily, err = s.Store.FinishedDaily(ctx, player.ID, daily.State.Settings.Day, daily.State.Board.Puzzle.Width)
	return v, err
}

func (s *server) currentViewer(c *gin.Context, gameID string) (hub.Viewer, error) {
	player, err := s.currentPlayer(c)
	if err != nil {
		return hub.Viewer{}, err
	}
	return s.viewer(c, gameID, player)
}

// viewedGame is a game as its journal has it, with the caller who looks at it.
type viewedGame struct {
	wire.View
	journal []game.Fact
	viewer  hub.Viewer
}

func (s *server) replayGame(c *gin.Context, id string) (*viewedGame, error) {
	stored, err := s.Store.LoadGame(c.Request.Context(), id)
	if err != nil {
		return nil, err
	}
	state, err := game.Replay(stored.Journal, nil)
	if err != nil {
		return nil, err
	}
	name := func(seat int) string { return stored.Players[seat].Name }
	return &viewedGame{View: wire.View{ID: id, State: state, Name: name}, journal: stored.Journal}, nil
}

// loadGame reads a game for the caller. It neither wakes the game nor starts its clock.
func (s *server) loadGame(c *gin.Context, id string) (*viewedGame, error) {
	viewer, err := s.currentViewer(c, id)
	if err != nil {
		return nil, err
	}
	g, err := s.replayGame(c, id)
	if err != nil {
		return nil, err
	}
	g.viewer = viewer
	return g, nil
}

// gameSummary holds neither clues nor marks. Connections are not journalled, so
// no player in it is connected.
type gameSummary struct {
	Phase   game.Phase    `json:"phase"`
	Game    wire.Game     `json:"game"`
	Players []wire.Player `json:"players"`
	You     string        `json:"you,omitempty"`
}

func (g *viewedGame) summary() gameSummary {
	summary := gameSummary{Phase: g.State.Phase, Game: g.Game(), Players: g.Players()}
	if seat := g.State.Seat(g.viewer.Visibility.Seat); seat != nil {
		summary.You = wire.PlayerID(seat.Number)
	}
	return summary
}

func (s *server) readGame(c *gin.Context) (gameSummary, error) {
	g, err := s.loadGame(c, c.Param("id"))
	if err != nil {
		return gameSummary{}, err
	}
	return g.summary(), nil
}
