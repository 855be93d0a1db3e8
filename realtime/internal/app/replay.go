package app

import (
	"cmp"
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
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

// Replay is a game with every move that the caller may see.
type Replay struct {
	Game     wire.Game      `json:"game"`
	Puzzle   engine.Puzzle  `json:"puzzle"`
	Solution engine.Marks   `json:"solution"`
	Duration game.Millis    `json:"duration"`
	Players  []ReplayPlayer `json:"players"`
}

// ReplayPlayer is a seat with its moves.
type ReplayPlayer struct {
	wire.Player
	Moves []game.PastMove `json:"moves,omitzero"` // absent if the caller may not see the board
}

// loadHistory reads a game whose solution the caller may see, with its moves.
func (a *App) loadHistory(ctx context.Context, player *account.Player, gameID string) (*viewedGame, map[int][]game.PastMove, error) {
	g, err := a.view(ctx, player, gameID)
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

// Replay returns the moves of a game that is over for the player.
func (a *App) Replay(ctx context.Context, player *account.Player, gameID string) (Replay, error) {
	g, history, err := a.loadHistory(ctx, player, gameID)
	if err != nil {
		return Replay{}, err
	}
	state := g.State
	view := Replay{Game: g.Game(), Puzzle: state.Board.Puzzle, Solution: state.Board.Solution}
	for _, seat := range state.Seats() {
		player, moves := ReplayPlayer{Player: g.Player(seat)}, history[seat.Number]
		if g.viewer.Visibility.Board(state, seat.Number) {
			player.Moves = append([]game.PastMove{}, moves...)
		}
		view.Players = append(view.Players, player)
		view.Duration = max(view.Duration, seat.PlayedFor(moves))
	}
	return view, nil
}

// Review goes over a seat's game: unless one is named, the player's own or the first.
func (a *App) Review(ctx context.Context, player *account.Player, of SeatRef) (coach.Review, error) {
	g, history, err := a.loadHistory(ctx, player, of.Game)
	if err != nil {
		return coach.Review{}, err
	}
	seat, err := g.visibleSeat(cmp.Or(of.Player, wire.PlayerID(max(g.viewer.Visibility.Seat, 1))))
	if err != nil {
		return coach.Review{}, err
	}
	if !seat.Done() {
		return coach.Review{}, errStillPlaying
	}
	return a.coach.Review(ctx, g.State.Board, seat, history[seat.Number]), nil
}

// Challenge is a recorded solve that others can race.
type Challenge struct {
	Game   wire.Game
	Solver wire.Player
	Hidden bool // the caller may not have this board yet
}

// Challenge describes the solve of a seat.
func (a *App) Challenge(ctx context.Context, player *account.Player, of SeatRef) (Challenge, error) {
	g, err := a.view(ctx, player, of.Game)
	if err != nil {
		return Challenge{}, err
	}
	seat := g.State.Seat(wire.SeatNumber(of.Player))
	if seat == nil || seat.State != game.StateSolved {
		return Challenge{}, fault.New(fault.NotFound, "there is no such solve to race")
	}
	return Challenge{g.Game(), g.Player(seat), !g.viewer.Visibility.Board(g.State, seat.Number)}, nil
}

func (a *App) ghost(ctx context.Context, player *account.Player, source SeatRef) (game.Board, *game.Ghost, error) {
	g, err := a.view(ctx, player, source.Game)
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
