package party

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Hooks let another feature have a say in parties. Each may be nil. All but Board run with the party locked.
type Hooks struct {
	// Created may refuse or change a new party that names a club or a set.
	Created func(tx *gorm.DB, p *Party, r CreateRequest) error
	// Joined may refuse a person who joins, or name them.
	Joined func(tx *gorm.DB, p *Party, joiner *Member) error
	// Changed follows each change. counted says that it counted the latest round.
	Changed func(tx *gorm.DB, p *Party, counted bool) error
	// Board returns the next round's board, or nil to leave it to the party's settings.
	Board func(ctx context.Context, p *Party) (*game.Board, error)
}

// AddHooks must be called while the server is wired.
func (s *Parties) AddHooks(h Hooks) { s.hooks = append(s.hooks, h) }

// created lets the hooks change a party that has just been stored.
func (s *Parties) created(tx *gorm.DB, p *Party, r CreateRequest) (*Party, error) {
	if r.Club == "" && r.Set == "" {
		return p, nil
	}
	return s.changeWithin(tx, p.ID, func(tx *gorm.DB, p *Party) error {
		for _, h := range s.hooks {
			if h.Created == nil {
				continue
			}
			if err := h.Created(tx, p, r); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Parties) admit(tx *gorm.DB, p *Party, joiner player.Player) error {
	if err := p.Join(joiner); err != nil {
		return err
	}
	for _, h := range s.hooks {
		if h.Joined == nil {
			continue
		}
		if err := h.Joined(tx, p, p.MemberOf(joiner.ID)); err != nil {
			return err
		}
	}
	return nil
}

// changed takes the rounds as they were before the change.
func (s *Parties) changed(tx *gorm.DB, p *Party, before []Round) error {
	counted := len(before) == len(p.Rounds) && p.Latest().Counted && !before[len(before)-1].Counted
	for _, h := range s.hooks {
		if h.Changed == nil {
			continue
		}
		if err := h.Changed(tx, p, counted); err != nil {
			return err
		}
	}
	return nil
}

// nextBoard returns the board that the host chooses, or else a hook's, or else one of the party's kind.
func (s *Parties) nextBoard(ctx context.Context, p *Party, hostID string, choice play.BoardChoice) (game.Board, error) {
	for _, h := range s.hooks {
		if h.Board == nil || choice != (play.BoardChoice{}) {
			continue
		}
		board, err := h.Board(ctx, p)
		if err != nil {
			return game.Board{}, err
		}
		if board != nil {
			return *board, nil
		}
	}
	return s.games.Board(ctx, play.Asker{PlayerID: hostID, Purpose: play.ToRace}, choice, p.Settings.boards())
}
