package app

import (
	"cmp"
	"context"
	"encoding/json"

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
	errNoSolve      = fault.New(fault.NotFound, "there is no such solve to race")
	errNoSuchPlayer = fault.New(fault.NoSuchPlayer, "the game has no such player")
)

// Replay is a game with every move that the caller may see.
type Replay struct {
	Game     wire.Game      `json:"game"`
	Puzzle   engine.Puzzle  `json:"puzzle"`
	Solution engine.Marks   `json:"solution"`
	Duration game.Millis    `json:"duration"`
	Players  []ReplayPlayer `json:"players"`
	// NoErrors says that the moves' errors are left empty.
	NoErrors bool `json:"noErrors,omitempty"`
}

// ReplayPlayer is a seat with its moves.
type ReplayPlayer struct {
	wire.Player
	HeadStart []int           `json:"headStart,omitempty"`
	Moves     []game.PastMove `json:"moves,omitzero"` // absent if the caller may not see the board
}

// viewReplay reads a game whose replay the player may have.
func (a *App) viewReplay(ctx context.Context, player *account.Player, gameID string) (*viewedGame, error) {
	g, err := a.view(ctx, player, gameID)
	if err == nil && !g.viewer.Visibility.Replay(g.State) {
		g.viewer.Visibility.Moderator, err = a.reviews(ctx, player, g)
	}
	switch {
	case err != nil || g.viewer.Visibility.Replay(g.State):
		return g, err
	case g.State.Phase != game.Finished:
		return nil, errStillPlaying
	case !g.State.Started:
		return nil, errNeverStarted
	default:
		return nil, errHidden
	}
}

// withHistory reads all of a game's moves and calls use, both on a worker.
func (a *App) withHistory(ctx context.Context, g *viewedGame, withErrors bool, use func(game.History)) error {
	release, err := a.takeWorker(ctx)
	if err != nil {
		return err
	}
	defer release()
	stored, err := a.store.LoadGame(ctx, g.viewer.GameID)
	if err != nil {
		return err
	}
	history, err := game.ReadHistory(ctx, stored.Journal, withErrors)
	if err == nil {
		use(history)
	}
	return err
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

// Replay returns a game's moves as the JSON of a [Replay]. Encoding is most of its
// cost, so that is done here, on a worker.
func (a *App) Replay(ctx context.Context, player *account.Player, gameID string, withErrors bool) (encoded []byte, err error) {
	g, err := a.viewReplay(ctx, player, gameID)
	if err != nil {
		return nil, err
	}
	var encodeErr error
	err = a.withHistory(ctx, g, withErrors, func(history game.History) { encoded, encodeErr = json.Marshal(g.replay(history)) })
	return encoded, cmp.Or(err, encodeErr)
}

func (g *viewedGame) replay(history game.History) Replay {
	state := g.State
	replay := Replay{Game: g.Game(), Puzzle: state.Board.Puzzle, Solution: state.Board.Solution, NoErrors: !history.HasErrors}
	for _, seat := range state.Seats() {
		player, moves := ReplayPlayer{Player: g.Player(seat)}, history.Moves[seat.Number]
		if g.viewer.Visibility.Board(state, seat.Number) {
			player.HeadStart, player.Moves = state.HeadStart(seat), append([]game.PastMove{}, moves...)
		}
		replay.Players = append(replay.Players, player)
		replay.Duration = max(replay.Duration, seat.PlayedFor(moves))
	}
	return replay
}

// Review goes over a seat's game: unless one is named, the player's own or the first.
func (a *App) Review(ctx context.Context, player *account.Player, of SeatRef) (review coach.Review, err error) {
	g, err := a.viewReplay(ctx, player, of.Game)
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
	err = a.withHistory(ctx, g, false, func(h game.History) {
		moves := h.Moves[seat.Number]
		if g.State.Rules.Shared {
			moves = h.Shared
		}
		review = coach.NewReview(ctx, g.State.Board, seat, g.State.HeadStart(seat), moves)
	})
	return review, err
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
	if seat == nil || seat.State != game.StateSolved || g.players[seat.Number].Banned {
		return Challenge{}, errNoSolve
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
	if g.players[seat.Number].Banned {
		return game.Board{}, nil, errNoSolve
	}
	var ghost *game.Ghost
	err = a.withHistory(ctx, g, false, func(h game.History) {
		ghost = game.NewGhost(g.ID, g.State.Settings.DailyDay(), seat, h.Moves[seat.Number])
	})
	return g.State.Board, ghost, err
}
