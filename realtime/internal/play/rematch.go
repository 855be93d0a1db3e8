package play

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// maxRematches bounds the walk from an old game to its group's present one.
const maxRematches = 500

// Latest returns the id of the game that a game's players have moved on to, which
// is its own if they have not.
func (s *Games) Latest(ctx context.Context, caller *player.Player, gameID string) (Seated, error) {
	g, err := s.View(ctx, caller, gameID)
	if err != nil {
		return Seated{}, err
	}
	if g.Viewer.Visibility.WatchID == "" {
		g, err = s.latest(ctx, g)
	}
	return Seated{ID: g.ID}, err
}

func (s *Games) latest(ctx context.Context, g *Viewed) (*Viewed, error) {
	for i := 0; i < maxRematches && g.State.Rematch != ""; i++ {
		next, err := s.Load(ctx, g.State.Rematch)
		if err != nil {
			return g, fault.Replace(err, fault.NotFound, nil)
		}
		g = next
	}
	return g, nil
}

// Rematch seats a player in the game that their group has moved on to. If that is
// over too, or was called off, it creates the one that follows.
func (s *Games) Rematch(ctx context.Context, caller *player.Player, gameID string) (Seated, error) {
	g, err := s.View(ctx, caller, gameID)
	if err != nil {
		return Seated{}, err
	}
	// Checked first, so that only a player who is done can make the server find a board.
	announced := g.State.Rematch
	if err := g.State.CheckRematch(g.Viewer.Visibility.Seat); err != nil {
		return Seated{}, err
	}
	last, err := s.latest(ctx, g)
	if err != nil {
		return Seated{}, err
	}
	id := last.ID
	if last == g || last.State.Phase == game.Finished {
		if id, err = s.createRematch(ctx, *caller, last); err != nil {
			return Seated{}, err
		}
	}
	if last != g && id != announced { // so that those still on this game's page are not sent to one that is over
		if err := s.announceRematch(ctx, g, id); err != nil {
			return Seated{}, err
		}
	}
	seated, err := s.join(ctx, *caller, id, true)
	if fault.Is(err, fault.AlreadyStarted) {
		return Seated{ID: id}, nil // a latecomer watches
	}
	return seated, err
}

// createRematch announces the game only once it exists.
func (s *Games) createRematch(ctx context.Context, caller player.Player, after *Viewed) (id string, err error) {
	former := after.State
	d := Draft{Settings: game.Settings{Mode: former.Settings.Mode, HideBoards: former.Settings.HideBoards, Previous: after.ID}}
	if !former.Started {
		d.Settings.Previous = former.Settings.Previous
	}
	if err := checkMayPlay(caller, d); err != nil {
		return "", err
	}
	if d.Settings.Group, err = s.nextGroup(ctx, caller.ID, after); err != nil {
		return "", err
	}
	if d.Board, err = s.boardLike(ctx, caller.ID, BoardChoice{}, former.Board); err != nil {
		return "", err
	}
	_, levels := computersOf(former)
	if d.Computers, err = s.DraftComputers(ctx, d.Board, levels); err != nil {
		return "", err
	}
	id = cmp.Or(former.Rematch, game.RematchID(after.ID))
	if err := s.DB.Transact(ctx, func(tx *gorm.DB) error { return s.Insert(tx, id, d, caller.ID) }); err != nil {
		return "", err
	}
	return id, s.announceRematch(ctx, after, id)
}

func (s *Games) announceRematch(ctx context.Context, g *Viewed, id string) error {
	_, err := s.Do(ctx, hub.Call{GameID: g.ID, Viewer: g.Viewer, Server: true, Command: game.Command{Verb: game.Rematch, Game: id}})
	return err
}
