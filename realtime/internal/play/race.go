package play

import (
	"context"
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// Seated names a game, and the caller's seat in it unless they only watch.
type Seated struct {
	ID     string `json:"id"` // unguessable: whoever knows it can watch
	Player string `json:"player,omitempty"`
}

// Join seats a player in a game that is open to anyone with its link.
func (s *Games) Join(ctx context.Context, caller player.Player, gameID string) (Seated, error) {
	return s.join(ctx, caller, gameID, false)
}

// join lets those who have played with the group through a locked door: those whom the caller
// knows to be members, and those who had a seat in the game before.
func (s *Games) join(ctx context.Context, caller player.Player, gameID string, member bool) (Seated, error) {
	g, err := s.View(ctx, &caller, gameID)
	if err != nil {
		return Seated{}, err
	}
	if err := caller.CheckNotBanned(); err != nil {
		return Seated{}, err
	}
	if g.Viewer.Visibility.WatchID != "" {
		return Seated{}, fault.New(fault.NotSeated, "this link is only for watching")
	}
	isHost, err := s.checkInGroup(ctx, caller.ID, g.State.Settings.Group)
	if err != nil {
		return Seated{}, err
	}
	locked := g.State.Locked()
	if locked && !member {
		member, err = db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM seats WHERE game_id = ? AND player_id = ?)`,
			g.State.Settings.Previous, caller.ID))
		if err != nil {
			return Seated{}, err
		}
	}
	reply, err := s.Do(ctx, hub.Call{GameID: gameID, Viewer: g.Viewer, Join: true, AsHost: isHost, Server: locked && (member || isHost)})
	return Seated{ID: gameID, Player: wire.PlayerID(reply.Seat)}, err
}

// LobbyChange is what a host changes before the start. Its empty fields change nothing.
type LobbyChange struct {
	BoardChoice
	ShowBoards *bool `json:"showBoards,omitempty"`
}

// Configure changes a lobby for its host.
func (s *Games) Configure(ctx context.Context, caller *player.Player, gameID string, change LobbyChange) error {
	g, err := s.viewAsHost(ctx, caller, gameID)
	if err != nil {
		return err
	}
	command := game.Command{Verb: game.Configure}
	if change.ShowBoards != nil {
		command.HideBoards = new(!*change.ShowBoards)
	}
	if change.BoardChoice != (BoardChoice{}) {
		if command.Board, command.Computers, err = s.anotherBoard(ctx, caller.ID, change.BoardChoice, g.State); err != nil {
			return err
		}
	}
	_, err = s.Do(ctx, hub.Call{GameID: gameID, Viewer: g.Viewer, Command: command})
	return err
}

// anotherBoard returns a new board for a lobby, and by seat its computers with new scripts.
func (s *Games) anotherBoard(ctx context.Context, hostID string, choice BoardChoice, lobby *game.Game) (*game.Board, map[int]game.Computer, error) {
	board, err := s.boardLike(ctx, hostID, choice, lobby.Board)
	if err != nil {
		return nil, nil, err
	}
	seats, levels := computersOf(lobby)
	computers, err := s.DraftComputers(ctx, board, levels)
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

// ComputerRequest asks for a computer as a rival.
type ComputerRequest struct {
	Level int `json:"level"` // from 1 to 5
}

// Validate refuses a level that no computer has.
func (r ComputerRequest) Validate() error {
	if r.Level < 1 || r.Level > game.MaxLevel {
		return fault.Invalid(`"level" must be from 1 to %d`, game.MaxLevel)
	}
	return nil
}

// AddComputer seats a computer in the host's lobby.
func (s *Games) AddComputer(ctx context.Context, caller *player.Player, gameID string, r ComputerRequest) error {
	if err := r.Validate(); err != nil {
		return err
	}
	g, err := s.viewAsHost(ctx, caller, gameID)
	if err != nil {
		return err
	}
	computers, err := s.DraftComputers(ctx, g.State.Board, []int{r.Level})
	if err != nil {
		return err
	}
	_, err = s.Do(ctx, hub.Call{GameID: g.ID, Viewer: g.Viewer, Command: game.Command{
		Verb: game.AddComputer, Board: &g.State.Board, Computers: map[int]game.Computer{0: computers[0]}, Key: game.NewID(),
	}})
	return err
}

// viewAsHost refuses all but a lobby's host, so that nobody else can make the
// server find a board or work out a script.
func (s *Games) viewAsHost(ctx context.Context, caller *player.Player, gameID string) (*Viewed, error) {
	g, err := s.View(ctx, caller, gameID)
	if err != nil {
		return nil, err
	}
	return g, g.State.CheckHost(g.Viewer.Visibility.Seat)
}

// DraftComputers works out the script of a computer of each level.
func (s *Games) DraftComputers(ctx context.Context, board game.Board, levels []int) (computers []game.Computer, err error) {
	for _, level := range levels {
		script, err := work.Get(ctx, s.Work, func(turn context.Context) (game.Script, error) {
			return computer.Script(turn, board, level, rand.Uint64())
		})
		if err != nil {
			return nil, err
		}
		computers = append(computers, game.Computer{Level: level, Script: script})
	}
	return computers, nil
}
