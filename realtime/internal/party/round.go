package party

import (
	"context"
	"math/rand/v2"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// StartRound starts the next round, on the party's kind of board unless the host
// chooses another. While a round runs it changes nothing, so it is safe to repeat.
func (s *Parties) StartRound(ctx context.Context, caller *player.Player, id string, choice play.BoardChoice) (*Party, error) {
	seen, err := s.hosted(ctx, caller, id)
	if err != nil || seen.Phase() == Racing {
		return seen, err
	}
	if err := seen.CheckStart(); err != nil {
		return nil, err
	}
	board, err := s.nextBoard(ctx, seen, caller.ID, choice)
	if fault.Is(err, fault.LivePuzzle) { // as it is if another request has just started the round
		if p, err := s.Read(ctx, id); err == nil && len(p.Rounds) != len(seen.Rounds) {
			return p, nil
		}
	}
	if err != nil {
		return nil, err
	}
	_, computers := seen.Racers()
	d := play.Draft{Board: board}
	if d.Computers, err = s.games.DraftComputers(ctx, board, kit.Map(computers, func(m Member) int { return m.Computer })); err != nil {
		return nil, err
	}
	// The people are listed under the party's lock, so each who joins is either
	// among them or finds the round running.
	p, err := s.change(ctx, id, func(tx *gorm.DB, p *Party) error {
		if len(p.Rounds) != len(seen.Rounds) {
			return nil // another request has started it
		}
		people, _ := p.Racers()
		d.Settings = p.NextRound(board, rand.Uint64())
		if err := p.Start(game.NewID()); err != nil {
			return err
		}
		return s.games.Insert(tx, p.Latest().GameID, d, kit.Map(people, func(m Member) string { return m.PlayerID })...)
	})
	if err != nil {
		return nil, err
	}
	s.games.Wake(ctx, p.Latest().GameID)
	return p, nil
}

// EndRound ends the running round, if there is one.
func (s *Parties) EndRound(ctx context.Context, caller *player.Player, id string) (*Party, error) {
	p, err := s.hosted(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	if err := s.inRound(ctx, p, hub.Call{Command: game.Command{Verb: game.End}}); err != nil {
		return nil, err
	}
	return s.Read(ctx, id)
}

// countRound scores a round, in the transaction that ends its game.
func (s *Parties) countRound(tx *gorm.DB, id, gameID string, g *game.Game) error {
	seated, err := s.games.Journal.Seated(tx, gameID)
	if err != nil {
		return err
	}
	playerIDs := map[int]string{}
	for seat, p := range seated {
		playerIDs[seat] = p.ID
	}
	_, err = s.changeWithin(tx, id, func(_ *gorm.DB, p *Party) error {
		p.Count(gameID, g, playerIDs)
		return nil
	})
	return fault.Replace(err, fault.NotFound, nil) // the party has been pruned
}

// countOldRound scores a round that ended, uncounted, under the second release.
func (s *Parties) countOldRound(ctx context.Context, gameID string) error {
	g, err := s.games.Load(ctx, gameID)
	if err != nil {
		return fault.Replace(err, fault.NotFound, nil)
	}
	return s.DB.Transact(ctx, func(tx *gorm.DB) error { return s.countRound(tx, g.State.Settings.Round.Party, gameID, g.State) })
}

// inRound makes a call in the running round. If that is over, there is nothing to do.
func (s *Parties) inRound(ctx context.Context, p *Party, c hub.Call) error {
	if p.Phase() != Racing {
		return nil
	}
	c.GameID, c.Server = p.Latest().GameID, true
	_, err := s.games.Do(ctx, c)
	return fault.Replace(err, fault.GameOver, nil)
}

func (s *Parties) seatInRound(ctx context.Context, p *Party, m *Member) error {
	if p.Phase() != Racing || !m.Playing {
		return nil
	}
	viewer, err := s.games.Viewer(ctx, &player.Player{ID: m.PlayerID, Name: m.OwnName}, p.Latest().GameID)
	if err != nil || viewer.Visibility.Seat != 0 {
		return err
	}
	return s.inRound(ctx, p, hub.Call{Viewer: viewer, Join: true})
}

func (s *Parties) removeFromRound(ctx context.Context, p *Party, m Member) error {
	if p.Phase() != Racing {
		return nil
	}
	g, err := s.games.Load(ctx, p.Latest().GameID)
	if err != nil {
		return err
	}
	for _, seat := range g.State.Seats() {
		if !m.Holds(seat, g.Seated[seat.Number].ID) {
			continue
		}
		if err := s.inRound(ctx, p, hub.Call{Command: game.Command{Verb: game.Remove, Target: seat.Number}}); err != nil {
			return err
		}
	}
	return nil
}
