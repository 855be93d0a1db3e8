package app

import (
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// maxUnfinished bounds the games that are read for one list.
const maxUnfinished = 20

// OpenSeat is a player's seat in a game that has not ended.
type OpenSeat struct {
	GameID string
	Seat   int
}

// UnfinishedGame is a game that a player can go back to.
type UnfinishedGame struct {
	Game       string            `json:"game"`
	Mode       game.Mode         `json:"mode"`
	Kind       game.Kind         `json:"kind"`
	Phase      game.Phase        `json:"phase"`
	Day        string            `json:"day,omitempty"`
	Size       int               `json:"size"` // the width
	Height     int               `json:"height"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Marked     int               `json:"marked"`
	At         time.Time         `json:"at"` // when something last happened in it
}

// Unfinished returns the newest of a player's unfinished games of every kind,
// the one last played first.
func (a *App) Unfinished(ctx context.Context, player *account.Player) ([]UnfinishedGame, error) {
	open, err := a.openGames(ctx, account.IDOf(player))
	games := mapAll(open, func(viewed *viewedGame) UnfinishedGame {
		g := viewed.State
		return UnfinishedGame{
			Game: viewed.ID, Mode: g.Settings.Mode, Kind: g.Rules.Kind, Phase: g.Phase, Day: g.Settings.Day,
			Size: g.Board.Puzzle.Width, Height: g.Board.Puzzle.Height, Difficulty: g.Board.Difficulty,
			Marked: g.Seat(viewed.viewer.Visibility.Seat).Grid.Marked, At: g.Wall(g.Now).UTC(),
		}
	})
	slices.SortStableFunc(games, func(a, b UnfinishedGame) int { return b.At.Compare(a.At) })
	return games, err
}

// openGames reads the newest games in which a player still plays, as that player.
func (a *App) openGames(ctx context.Context, playerID string) (games []*viewedGame, err error) {
	seats, err := a.store.OpenSeats(ctx, playerID, maxUnfinished)
	if err != nil {
		return nil, err
	}
	for _, open := range seats {
		g, err := a.load(ctx, open.GameID, hub.Viewer{GameID: open.GameID, Player: hub.Player{ID: playerID}, Visibility: wire.Visibility{Seat: open.Seat}})
		if fault.Is(err, fault.Unreadable) {
			continue // one damaged game must not take the player's front page with it
		} else if err != nil {
			return nil, err
		}
		if seat := g.State.Seat(open.Seat); seat != nil && !seat.Done() && g.State.Phase != game.Finished {
			games = append(games, g)
		}
	}
	return games, nil
}
