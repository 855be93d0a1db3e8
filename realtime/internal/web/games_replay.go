package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

var (
	errHidden       = fault.New(fault.Hidden, "you may not see this board yet")
	errStillPlaying = fault.New(fault.StillPlaying, "this game is not over yet")
	errNeverStarted = fault.New(fault.NotStarted, "this game ended before it started")
	errNotSolved    = fault.New(fault.NotSolved, "that player has not solved the board")
	errNoSuchPlayer = fault.New(fault.NoSuchPlayer, "the game has no such player")
)

type replayView struct {
	Game     wire.Game      `json:"game"`
	Puzzle   engine.Puzzle  `json:"puzzle"`
	Solution engine.Marks   `json:"solution"`
	Duration game.Millis    `json:"duration"`
	Players  []replayPlayer `json:"players"`
}

type replayPlayer struct {
	wire.Player
	Moves []game.PastMove `json:"moves,omitzero"` // absent if the caller may not see the board
}

// loadHistory reads a game whose solution the caller may see, with its moves.
func (s *server) loadHistory(c *gin.Context) (*viewedGame, map[int][]game.PastMove, error) {
	g, err := s.loadGame(c, c.Param("id"))
	switch {
	case err != nil:
		return nil, nil, err
	case g.viewer.Visibility.Solution(g.State):
		history, err := game.History(g.journal)
		return g, history, err
	case g.State.Phase != game.Finished:
		return nil, nil, errStillPlaying
	case !g.State.Started:
		return nil, nil, errNeverStarted
	default:
		return nil, nil, errHidden
	}
}

// visibleSeat returns the seat of a player whose board the caller may see.
func (g *viewedGame) visibleSeat(player string) (*game.Seat, error) {
	seat := g.State.Seat(wire.SeatNumber(player))
	if seat == nil {
		return nil, errNoSuchPlayer
	}
	if !g.viewer.Visibility.Board(g.State, seat.Number) {
		return nil, errHidden
	}
	return seat, nil
}

func (s *server) readReplay(c *gin.Context) (replayView, error) {
	g, history, err := s.loadHistory(c)
	if err != nil {
		return replayView{}, err
	}
	state := g.State
	view := replayView{Game: g.Game(), Puzzle: state.Board.Puzzle, Solution: state.Board.Solution}
	for _, seat := range state.Seats() {
		player, moves := replayPlayer{Player: g.Player(seat)}, history[seat.Number]
		if g.viewer.Visibility.Board(state, seat.Number) {
			player.Moves = append([]game.PastMove{}, moves...)
		}
		view.Players = append(view.Players, player)
		view.Duration = max(view.Duration, seat.PlayedFor(moves))
	}
	return view, nil
}

func (s *server) readReview(c *gin.Context) (coach.Review, error) {
	g, history, err := s.loadHistory(c)
	if err != nil {
		return coach.Review{}, err
	}
	seat, err := g.visibleSeat(c.DefaultQuery("player", wire.PlayerID(max(g.viewer.Visibility.Seat, 1))))
	if err != nil {
		return coach.Review{}, err
	}
	if !seat.Done() {
		return coach.Review{}, errStillPlaying
	}
	return s.Coach.Review(c.Request.Context(), g.State.Board, seat, history[seat.Number]), nil
}

// ghostSeat names a recorded solve.
type ghostSeat struct {
	Game   string `json:"game"`
	Player string `json:"player"`
}

func (s *server) ghost(c *gin.Context, source ghostSeat) (game.Board, *game.Ghost, error) {
	g, err := s.loadGame(c, source.Game)
	if err != nil {
		return game.Board{}, nil, err
	}
	seat, err := g.visibleSeat(source.Player)
	if err != nil {
		return game.Board{}, nil, err
	}
	if seat.State != game.StateSolved {
		return game.Board{}, nil, errNotSolved
	}
	history, err := game.History(g.journal)
	if err != nil {
		return game.Board{}, nil, err
	}
	return g.State.Board, game.NewGhost(g.ID, seat, history[seat.Number]), nil
}
