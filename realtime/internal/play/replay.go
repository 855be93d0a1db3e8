package play

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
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
	// NoErrors says that the moves' errors are left empty: on request, or because there are over two million.
	NoErrors bool `json:"noErrors,omitempty"`
}

// ReplayPlayer is a seat with its moves.
type ReplayPlayer struct {
	wire.Player
	HeadStart []int           `json:"headStart,omitempty"`
	Moves     []game.PastMove `json:"moves,omitzero"` // absent if the caller may not see the board
}

// viewReplay reads a game whose replay the player may have.
func (s *Games) viewReplay(ctx context.Context, caller *player.Player, gameID string) (*Viewed, error) {
	g, err := s.View(ctx, caller, gameID)
	if err != nil {
		return nil, err
	}
	for _, reviews := range s.hooks.reviewers {
		if g.Viewer.Visibility.Replay(g.State) {
			break
		}
		if g.Viewer.Visibility.Moderator, err = reviews(ctx, caller, g); err != nil {
			return nil, err
		}
	}
	switch {
	case g.Viewer.Visibility.Replay(g.State):
		return g, nil
	case g.State.Phase != game.Finished:
		return nil, errStillPlaying
	case !g.State.Started:
		return nil, errNeverStarted
	default:
		return nil, errHidden
	}
}

// WithHistory reads all of a game's moves and calls use, both on the work queue.
func (s *Games) WithHistory(ctx context.Context, gameID string, withErrors bool, use func(turn context.Context, h game.History) error) error {
	return s.Work.Run(ctx, func(turn context.Context) error {
		stored, err := s.Journal.Load(s.DB.Read(ctx), gameID)
		if err != nil {
			return err
		}
		history, err := game.ReadHistory(turn, stored.Journal, withErrors)
		if err != nil {
			return err
		}
		return use(turn, history)
	})
}

// visibleSeat returns the seat of a player whose board the caller may see.
func (g *Viewed) visibleSeat(player string) (*game.Seat, error) {
	seat := g.State.Seat(wire.SeatNumber(player))
	if seat == nil {
		return nil, errNoSuchPlayer
	}
	if !g.Viewer.Visibility.Board(g.State, seat.Number) {
		return nil, errHidden
	}
	return seat, nil
}

// Replay returns a game's moves as the JSON of a [Replay]. Encoding is most of its
// cost, so that is done here, on a worker.
func (s *Games) Replay(ctx context.Context, caller *player.Player, gameID string, withErrors bool) (encoded []byte, err error) {
	g, err := s.viewReplay(ctx, caller, gameID)
	if err != nil {
		return nil, err
	}
	err = s.WithHistory(ctx, g.Viewer.GameID, withErrors, func(_ context.Context, h game.History) (err error) {
		encoded, err = json.Marshal(g.replay(h))
		return err
	})
	return encoded, err
}

func (g *Viewed) replay(history game.History) Replay {
	state := g.State
	replay := Replay{Game: g.Game(), Puzzle: state.Board.Puzzle, Solution: state.Board.Solution, NoErrors: !history.HasErrors}
	for _, seat := range state.Seats() {
		player, moves := ReplayPlayer{Player: g.Player(seat)}, history.Moves[seat.Number]
		if g.Viewer.Visibility.Board(state, seat.Number) {
			player.HeadStart, player.Moves = state.HeadStart(seat), append([]game.PastMove{}, moves...)
		}
		replay.Players = append(replay.Players, player)
		replay.Duration = max(replay.Duration, seat.PlayedFor(moves))
	}
	return replay
}

// Review goes over a seat's game: unless one is named, the player's own or the first.
func (s *Games) Review(ctx context.Context, caller *player.Player, of SeatRef) (review coach.Review, err error) {
	g, err := s.viewReplay(ctx, caller, of.Game)
	if err != nil {
		return coach.Review{}, err
	}
	seat, err := g.visibleSeat(cmp.Or(of.Player, wire.PlayerID(max(g.Viewer.Visibility.Seat, 1))))
	if err != nil {
		return coach.Review{}, err
	}
	if !seat.Done() {
		return coach.Review{}, errStillPlaying
	}
	err = s.WithHistory(ctx, g.Viewer.GameID, false, func(turn context.Context, h game.History) error {
		moves := h.Moves[seat.Number]
		if g.State.Rules.Shared {
			moves = h.Shared
		}
		review = coach.NewReview(turn, g.State.Board, seat, g.State.HeadStart(seat), moves)
		return ctx.Err()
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
func (s *Games) Challenge(ctx context.Context, caller *player.Player, of SeatRef) (Challenge, error) {
	g, err := s.View(ctx, caller, of.Game)
	if err != nil {
		return Challenge{}, err
	}
	seat := g.State.Seat(wire.SeatNumber(of.Player))
	if seat == nil || seat.State != game.StateSolved || g.Seated[seat.Number].Banned {
		return Challenge{}, errNoSolve
	}
	return Challenge{g.Game(), g.Player(seat), !g.Viewer.Visibility.Board(g.State, seat.Number) || g.Viewer.Visibility.Sealed(g.State)}, nil
}

func (s *Games) ghost(ctx context.Context, caller *player.Player, source SeatRef) (game.Board, *game.Ghost, error) {
	g, err := s.View(ctx, caller, source.Game)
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
	if g.Seated[seat.Number].Banned {
		return game.Board{}, nil, errNoSolve
	}
	if g.Viewer.Visibility.Sealed(g.State) { // anyone could watch the challenge
		return game.Board{}, nil, errHidden
	}
	ghost, err := s.record(ctx, g, seat)
	return g.State.Board, ghost, err
}

// GhostOf returns the recorded solve of a seat that has solved. It holds no marks, and it asks nobody's right to it.
func (s *Games) GhostOf(ctx context.Context, gameID string, seat int) (*game.Ghost, error) {
	g, err := s.Load(ctx, gameID)
	if err != nil {
		return nil, err
	}
	return s.record(ctx, g, g.State.Seat(seat))
}

func (s *Games) record(ctx context.Context, g *Viewed, seat *game.Seat) (ghost *game.Ghost, err error) {
	err = s.WithHistory(ctx, g.Viewer.GameID, false, func(_ context.Context, h game.History) error {
		ghost = game.NewGhost(g.ID, g.State.Settings.DailyDay(), seat, h.Moves[seat.Number])
		return nil
	})
	return ghost, err
}
