package app

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

type gameStore interface {
	CreateGame(ctx context.Context, id string, g *game.Game, playerIDs ...string) error
	JournalVersion(ctx context.Context) (int, error)
}

// GameRequest asks for a new game.
type GameRequest struct {
	BoardChoice
	Mode       game.Mode `json:"mode"`
	ShowBoards *bool     `json:"showBoards"`
	Day        string    `json:"day"`
	Ghost      *SeatRef  `json:"ghost"`
}

// SeatRef names a seat in a game.
type SeatRef struct {
	Game   string `json:"game"`
	Player string `json:"player"`
}

// Validate refuses fields that do not go together.
func (r GameRequest) Validate() error {
	switch {
	case !slices.Contains([]game.Mode{game.Solo, game.Daily, game.Race, game.Coop}, r.Mode):
		return badRequest("unknown mode %.20q: use solo, daily, race or coop", r.Mode)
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

// Draft is a game that has its board and no player yet.
type Draft struct {
	settings  game.Settings
	board     game.Board
	computers []game.Computer
}

// DraftGame finds the board for a valid request. It comes before [App.CreateGame]
// so that a visitor whose request is refused need not become a guest.
func (a *App) DraftGame(ctx context.Context, player *account.Player, r GameRequest) (d Draft, err error) {
	d.settings = game.Settings{Mode: r.Mode, HideBoards: r.Mode == game.Race && r.ShowBoards != nil && !*r.ShowBoards}
	switch {
	case r.Mode == game.Daily:
		return a.draftDaily(ctx, r.Day, r.sizeOr(DefaultSize))
	case r.Ghost != nil:
		d.board, d.settings.Ghost, err = a.ghost(ctx, player, *r.Ghost)
	default:
		purpose := toPlay
		if d.settings.Rules().Race {
			purpose = toRace
		}
		d.board, err = a.board(ctx, asker{account.IDOf(player), purpose}, r.BoardChoice, defaultBoard)
	}
	return d, err
}

// CreateGame seats a player in a drafted game, and returns its id. For a daily
// that the player has begun before, it returns that game's.
func (a *App) CreateGame(ctx context.Context, player account.Player, d Draft) (string, error) {
	if d.settings.Day != "" {
		return a.startDaily(ctx, player, d)
	}
	if err := checkCompany(player, d); err != nil {
		return "", err
	}
	id := game.NewID()
	return id, a.create(ctx, id, d, player.ID)
}

func checkCompany(player account.Player, d Draft) error {
	if d.settings.Rules().Seats == 1 {
		return nil
	}
	return player.CheckNotBanned()
}

// create stores a game with its players in seat order. If the id is taken, it does nothing.
func (a *App) create(ctx context.Context, id string, d Draft, playerIDs ...string) error {
	if err := a.requireVersion(ctx, d.settings.Rules().Version); err != nil {
		return err
	}
	return a.store.CreateGame(ctx, id, a.newGame(d, len(playerIDs)), playerIDs...)
}

func (a *App) newGame(d Draft, seats int) *game.Game {
	return game.New(d.settings, d.board, seats, a.now(), d.computers...)
}

// requireVersion refuses what a node of an earlier release could not read, for
// as long as one is running.
func (a *App) requireVersion(ctx context.Context, needed int) error {
	if needed == 1 {
		return nil
	}
	version, err := a.store.JournalVersion(ctx)
	if err == nil && version < needed {
		return hub.ErrUpgrading
	}
	return err
}
