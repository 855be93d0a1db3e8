package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// GameRequest asks for a new game: by default a solo game on a medium board of size 8.
type GameRequest struct {
	BoardChoice
	Mode       game.Mode `json:"mode,omitempty"`
	ShowBoards *bool     `json:"showBoards,omitempty"` // whether a race's watchers and finished players see the boards live, as they do by default
	Day        string    `json:"day,omitempty"`        // a past daily to play unranked; leave it out for today's
	Zone       string    `json:"zone,omitempty"`       // the time zone whose day is a daily's today, such as America/Los_Angeles; UTC by default
	Ghost      *SeatRef  `json:"ghost,omitempty"`      // a recorded solve to race against, in a solo game on its board
}

// SeatRef names a seat in a game.
type SeatRef struct {
	Game   string `json:"game"`
	Player string `json:"player"` // such as "p1"
}

// validate refuses fields that do not go together.
func (r GameRequest) validate() error {
	switch {
	case !slices.Contains([]game.Mode{game.Solo, game.Daily, game.Race, game.Coop}, r.Mode):
		return fault.Invalid("unknown mode %.20q: use solo, daily, race or coop", r.Mode)
	case r.Ghost != nil && (r.Mode != game.Solo || r.Puzzle != nil):
		return fault.Invalid(`a "ghost" needs the mode solo, and brings its own puzzle`)
	case r.Mode == game.Daily && r.Puzzle != nil:
		return fault.Invalid(`a daily cannot have a "puzzle" of your own`)
	case r.Mode != game.Daily && r.Day != "":
		return fault.Invalid(`only a daily has a "day"`)
	default:
		return nil
	}
}

// Draft is a game that has its board and no player yet.
type Draft struct {
	Settings  game.Settings
	Board     game.Board
	Computers []game.Computer
}

// Draft finds the board for a request. It comes before [Games.Create] so that a
// visitor whose request is refused need not become a guest.
func (s *Games) Draft(ctx context.Context, caller *player.Player, r GameRequest) (d Draft, err error) {
	r.Mode = cmp.Or(r.Mode, game.Solo)
	if err := r.validate(); err != nil {
		return d, err
	}
	if mode, found := s.hooks.modes[r.Mode]; found {
		return mode.Draft(ctx, caller, r)
	}
	d.Settings = game.Settings{Mode: r.Mode, HideBoards: r.Mode == game.Race && r.ShowBoards != nil && !*r.ShowBoards}
	if r.Ghost != nil {
		d.Board, d.Settings.Ghost, err = s.ghost(ctx, caller, *r.Ghost)
		return d, err
	}
	purpose := ToPlay
	if d.Settings.Rules().Race {
		purpose = ToRace
	}
	d.Board, err = s.Board(ctx, Asker{player.IDOf(caller), purpose}, r.BoardChoice, defaultBoard)
	return d, err
}

// Create seats a player in a drafted game, and returns its id. For a daily that
// the player has begun before, it returns that game's.
func (s *Games) Create(ctx context.Context, caller player.Player, d Draft) (string, error) {
	if mode, found := s.hooks.modes[d.Settings.Mode]; found {
		return mode.Create(ctx, caller, d)
	}
	if err := checkMayPlay(caller, d); err != nil {
		return "", err
	}
	id := game.NewID()
	return id, s.DB.Transact(ctx, func(tx *gorm.DB) error { return s.Insert(tx, id, d, caller.ID) })
}

// checkMayPlay lets a banned player play only alone.
func checkMayPlay(p player.Player, d Draft) error {
	if d.Settings.Rules().Seats == 1 {
		return nil
	}
	return p.CheckNotBanned()
}

// Insert stores a game with its players in seat order. If the id is taken, it does nothing.
func (s *Games) Insert(tx *gorm.DB, id string, d Draft, playerIDs ...string) error {
	g := game.New(d.Settings, d.Board, len(playerIDs), s.Now(), d.Computers...)
	created, err := s.Journal.Create(tx, id, g, playerIDs)
	if err != nil {
		return fmt.Errorf("create a game: %w", err)
	}
	if !created {
		return nil
	}
	return s.keepSecret(tx, id, g.Secret())
}
