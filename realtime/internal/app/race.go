package app

import (
	"context"
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Seated names a game, and the caller's seat in it unless they only watch.
type Seated struct {
	ID     string `json:"id"`
	Player string `json:"player,omitempty"`
}

// Join seats a player in a game that is open to anyone with its link.
func (a *App) Join(ctx context.Context, player account.Player, gameID string) (Seated, error) {
	g, err := a.view(ctx, &player, gameID)
	if err != nil {
		return Seated{}, err
	}
	if err := player.CheckNotBanned(); err != nil {
		return Seated{}, err
	}
	if g.viewer.Visibility.WatchID != "" {
		return Seated{}, fault.New(fault.NotSeated, "this link is only for watching")
	}
	isHost, err := a.checkInGroup(ctx, player.ID, g.State.Settings.Group)
	if err != nil {
		return Seated{}, err
	}
	reply, err := a.hub.Do(ctx, hub.Call{GameID: gameID, Viewer: g.viewer, Join: true, AsHost: isHost})
	return Seated{ID: gameID, Player: wire.PlayerID(reply.Seat)}, err
}

// LobbyChange is what a host changes before the start. Its empty fields change nothing.
type LobbyChange struct {
	BoardChoice
	ShowBoards *bool `json:"showBoards"`
}

// Configure changes a lobby for its host.
func (a *App) Configure(ctx context.Context, player *account.Player, gameID string, change LobbyChange) error {
	g, err := a.viewAsHost(ctx, player, gameID)
	if err != nil {
		return err
	}
	command := game.Command{Verb: game.Configure}
	if change.ShowBoards != nil {
		command.HideBoards = new(!*change.ShowBoards)
	}
	if change.BoardChoice != (BoardChoice{}) {
		if command.Board, command.Computers, err = a.anotherBoard(ctx, player.ID, change.BoardChoice, g.State); err != nil {
			return err
		}
	}
	_, err = a.hub.Do(ctx, hub.Call{GameID: gameID, Viewer: g.viewer, Command: command})
	return err
}

// anotherBoard returns a new board for a lobby, and by seat its computers with new scripts.
func (a *App) anotherBoard(ctx context.Context, hostID string, choice BoardChoice, lobby *game.Game) (*game.Board, map[int]game.Computer, error) {
	board, err := a.boardLike(ctx, hostID, choice, lobby.Board)
	if err != nil {
		return nil, nil, err
	}
	seats, levels := computersOf(lobby)
	computers, err := a.draftComputers(ctx, board, levels)
	bySeat := map[int]game.Computer{}
	for i, c := range computers {
		bySeat[seats[i]] = c
	}
	return &board, bySeat, err
}

func computersOf(g *game.Game) (seats, levels []int) {
	for _, s := range g.Seats() {
		if s.Computer != 0 {
			seats, levels = append(seats, s.Number), append(levels, s.Computer)
		}
	}
	return seats, levels
}

// AddComputer seats a computer in the host's lobby.
func (a *App) AddComputer(ctx context.Context, player *account.Player, gameID string, level int) error {
	if level < 1 || level > game.MaxLevel {
		return badRequest("level must be a number from 1 to %d", game.MaxLevel)
	}
	g, err := a.viewAsHost(ctx, player, gameID)
	if err != nil {
		return err
	}
	computers, err := a.draftComputers(ctx, g.State.Board, []int{level})
	if err != nil {
		return err
	}
	_, err = a.hub.Do(ctx, hub.Call{GameID: g.ID, Viewer: g.viewer, Command: game.Command{
		Verb: game.AddComputer, Board: &g.State.Board, Computers: map[int]game.Computer{0: computers[0]}, Key: game.NewID(),
	}})
	return err
}

// viewAsHost refuses all but a lobby's host, so that nobody else can make the
// server find a board or work out a script.
func (a *App) viewAsHost(ctx context.Context, player *account.Player, gameID string) (*viewedGame, error) {
	g, err := a.view(ctx, player, gameID)
	if err != nil {
		return nil, err
	}
	return g, g.State.Do(g.viewer.Visibility.Seat, game.Command{Verb: game.Configure}, g.State.Now) // on this copy only
}

// draftComputers works out the script of a computer of each level.
func (a *App) draftComputers(ctx context.Context, board game.Board, levels []int) (computers []game.Computer, err error) {
	if len(levels) == 0 {
		return nil, nil
	}
	if err := a.requireVersion(ctx, game.Command{Verb: game.AddComputer}.Version()); err != nil {
		return nil, err
	}
	release, err := a.takeWorker(ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	for _, level := range levels {
		script, err := computer.Script(ctx, board, level, rand.Uint64())
		if err != nil {
			return nil, err
		}
		computers = append(computers, game.Computer{Level: level, Script: script})
	}
	return computers, nil
}
