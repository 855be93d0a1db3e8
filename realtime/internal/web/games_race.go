package web

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type seatView struct {
	ID     string `json:"id"`
	Player string `json:"player,omitempty"`
}

func (s *server) joinRace(c *gin.Context) (seatView, error) {
	player, err := s.ensurePlayer(c)
	if err != nil {
		return seatView{}, err
	}
	id := c.Param("id")
	viewer, err := s.viewer(c, id, player)
	if err != nil {
		return seatView{}, err
	}
	return s.join(c, id, viewer)
}

func (s *server) join(c *gin.Context, id string, viewer hub.Viewer) (seatView, error) {
	reply, err := s.Hub.Do(c.Request.Context(), hub.Call{GameID: id, Viewer: viewer, Join: true})
	return seatView{ID: id, Player: wire.PlayerID(reply.Seat)}, err
}

func (s *server) configureRace(c *gin.Context) error {
	var request struct {
		boardChoice
		ShowBoards *bool `json:"showBoards"`
	}
	if err := readJSON(c, &request); err != nil {
		return err
	}
	g, err := s.loadGame(c, c.Param("id"))
	if err != nil {
		return err
	}
	// Tried on this copy first, so that only the host can make the server find a board.
	command := game.Command{Verb: game.Configure}
	if err := g.State.Do(g.viewer.Visibility.Seat, command, g.State.Now); err != nil {
		return err
	}
	if request.ShowBoards != nil {
		command.HideBoards = new(!*request.ShowBoards)
	}
	if request.boardChoice != (boardChoice{}) {
		board, err := s.anotherBoard(c, request.boardChoice, g.State.Board)
		if err != nil {
			return err
		}
		command.Board = &board
	}
	if _, err := s.Hub.Do(c.Request.Context(), hub.Call{GameID: g.ID, Viewer: g.viewer, Command: command}); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return nil
}

// anotherBoard returns the chosen board, which unless told otherwise is of the
// size and difficulty nearest to the former one's.
func (s *server) anotherBoard(c *gin.Context, choice boardChoice, former game.Board) (game.Board, error) {
	if err := s.limits.games.take(c); err != nil {
		return game.Board{}, err
	}
	distance := func(size int) int {
		d := size*size - len(former.Solution)
		return max(d, -d)
	}
	size := slices.MinFunc(generator.Sizes(), func(a, b int) int { return distance(a) - distance(b) })
	return s.board(c, choice, size, cmp.Or(former.Difficulty, engine.Hard))
}

// rematch seats the caller in the race that follows. The finished game picks one
// id for all who ask, and whoever finds no game of that id creates it.
func (s *server) rematch(c *gin.Context) (seatView, error) {
	ctx := c.Request.Context()
	g, err := s.loadGame(c, c.Param("id"))
	if err != nil {
		return seatView{}, err
	}
	reply, err := s.Hub.Do(ctx, hub.Call{GameID: g.ID, Viewer: g.viewer, Command: game.Command{Verb: game.Rematch, Game: game.NewID()}})
	if err != nil {
		return seatView{}, err
	}
	id, viewer := reply.Rematch, hub.Viewer{Player: g.viewer.Player}
	if _, viewer.Visibility.Seat, err = s.Store.SeatOf(ctx, id, viewer.Player.ID); errors.Is(err, hub.ErrNotFound) {
		err = s.createRematch(c, id, g)
	}
	if err != nil {
		return seatView{}, err
	}
	seat, err := s.join(c, id, viewer)
	if errors.Is(err, game.ErrAlreadyStarted) {
		return seatView{ID: id}, nil // a latecomer watches
	}
	return seat, err
}

func (s *server) createRematch(c *gin.Context, id string, former *viewedGame) error {
	board, err := s.anotherBoard(c, boardChoice{}, former.State.Board)
	if err != nil {
		return err
	}
	settings := game.Settings{Mode: game.Race, HideBoards: former.State.Settings.HideBoards}
	return s.Store.CreateGame(c.Request.Context(), id, game.New(settings, board, 1, s.Now()), former.viewer.Player.ID)
}
