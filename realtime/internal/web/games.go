package web

import (
	"cmp"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	defaultSize       = 8
	defaultDifficulty = engine.Medium
)

func (s *server) gameRoutes(api *gin.RouterGroup) {
	api.POST("/games", s.handle(s.createGame))
	api.GET("/games/:id", s.handle(asJSON(s.readGame)))
	api.PATCH("/games/:id", s.handle(s.configureRace))
	api.POST("/games/:id/join", s.handle(asJSON(s.joinRace)))
	api.POST("/games/:id/rematch", s.handle(asJSON(s.rematch)))
	api.GET("/games/:id/ws", s.handle(s.openSocket))
	api.GET("/games/:id/replay", s.handle(asJSON(s.readReplay)))
	api.GET("/games/:id/review", s.handle(asJSON(s.readReview)))
	api.GET("/games/:id/qr", s.handle(s.qrCode))
}

// boardChoice asks for a generated board, or brings a puzzle.
type boardChoice struct {
	Size       *int              `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Puzzle     *string           `json:"puzzle"`
}

func (b boardChoice) size(fallback int) int { return *cmp.Or(b.Size, &fallback) }

// board returns the chosen board, which unless told otherwise is like the given one.
func (s *server) board(c *gin.Context, choice boardChoice, size int, difficulty engine.Difficulty) (game.Board, error) {
	if choice.Puzzle == nil {
		return s.Pool.Take(c.Request.Context(), choice.size(size), cmp.Or(choice.Difficulty, difficulty))
	}
	if choice.Size != nil {
		return game.Board{}, badRequest(`give either "size" or "puzzle", not both`)
	}
	if err := s.limits.imports.take(c); err != nil {
		return game.Board{}, err
	}
	return s.Importer.Import(c.Request.Context(), *choice.Puzzle)
}

type newGame struct {
	boardChoice
	Mode       game.Mode  `json:"mode"`
	ShowBoards *bool      `json:"showBoards"`
	Day        string     `json:"day"`
	Ghost      *ghostSeat `json:"ghost"`
}

func (r newGame) validate() error {
	switch {
	case r.Mode != game.Solo && r.Mode != game.Daily && r.Mode != game.Race:
		return badRequest("unknown mode %.20q: use solo, daily or race", r.Mode)
	case r.Ghost != nil && (r.Mode != game.Solo || r.Puzzle != nil):
		return badRequest(`a "ghost" needs the mode solo, and brings its own puzzle`)
	case r.Mode == game.Daily && r.Puzzle != nil:
		return badRequest(`a daily cannot have a "puzzle" of your own`)
	case r.Mode != game.Daily && r.Day != "":
		return badRequest(`only a daily has a "day"`)
	default:
		return nil
	}
}

func (s *server) createGame(c *gin.Context) error {
	request := newGame{Mode: game.Solo}
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if err := request.validate(); err != nil {
		return err
	}
	if err := s.limits.games.take(c); err != nil {
		return err
	}
	create := s.createOnBoard
	if request.Mode == game.Daily {
		create = s.createOnDay
	}
	id, err := create(c, request)
	if err != nil {
		return err
	}
	c.Header("Location", "/api/v1/games/"+id)
	c.JSON(http.StatusCreated, gin.H{"id": id})
	return nil
}

func (s *server) createOnDay(c *gin.Context, request newGame) (string, error) {
	player, err := s.ensurePlayer(c)
	if err != nil {
		return "", err
	}
	return s.createDaily(c, player, request.size(defaultSize), request.Day)
}

func (s *server) createOnBoard(c *gin.Context, request newGame) (id string, err error) {
	settings := game.Settings{Mode: request.Mode}
	if request.Mode == game.Race && request.ShowBoards != nil {
		settings.HideBoards = !*request.ShowBoards
	}
	var board game.Board
	if request.Ghost != nil {
		board, settings.Ghost, err = s.ghost(c, *request.Ghost)
	} else {
		board, err = s.board(c, request.boardChoice, defaultSize, defaultDifficulty)
	}
	if err != nil {
		return "", err
	}
	player, err := s.ensurePlayer(c)
	if err != nil {
		return "", err
	}
	id = game.NewID()
	return id, s.Store.CreateGame(c.Request.Context(), id, game.New(settings, board, 1, s.Now()), player.ID)
}
