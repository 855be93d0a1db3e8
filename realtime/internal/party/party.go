// Package party lets a group play a series of rounds for points, under one code.
// Each round is a game of its own.
package party

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Parties runs the use cases. They take a party's id, which unlike its code is never used again.
type Parties struct {
	kit.Kit
	games      *play.Games
	wrongCodes *web.Limit
	hooks      []Hooks
	privacy    Privacy
}

// New adds the feature.
func New(k kit.Kit, games *play.Games) *Parties {
	s := &Parties{Kit: k, games: games, wrongCodes: k.Web.Limit("wrong party codes", 0.2, 60), privacy: allPublic}
	games.AddSource(game.FromParty, play.Source{Names: namesByPlayer, Ended: s.countRound})
	k.Jobs.HandleAtStart("count round", s.countOldRound)
	k.Jobs.Every("prune parties", time.Hour, func(ctx context.Context) error {
		return k.DB.Write(ctx).Exec(`DELETE FROM parties WHERE used_at < ?`, k.Now().Add(-Lifetime).UnixMilli()).Error
	})
	k.Players.OnChange(s.playerChanged)
	k.Players.Declare(player.Table{
		Name:  "party_members",
		Merge: s.mergeMembers,
		Export: map[string]string{
			"parties": `SELECT code, alias, playing, host, removed FROM party_members JOIN parties ON id = party_id WHERE player_id = ? ORDER BY used_at`,
			"party scores": `SELECT code, round, score.points, place, seconds FROM party_scores score JOIN parties ON id = score.party_id
				JOIN party_members own ON own.party_id = id AND number = member WHERE player_id = ? ORDER BY used_at, round`,
		},
		Keeps: `EXISTS (SELECT 1 FROM party_members WHERE player_id = players.id)`,
	})
	k.Web.AddNotices(web.NoticeSource{Follows: s.expectsRound, Read: s.roundNotices})
	s.addRoutes()
	return s
}

// CreateRequest asks for a new party.
type CreateRequest struct {
	SettingsChange
	Playing *bool  `json:"playing,omitempty"` // whether the host races, as they do by default
	Club    string `json:"club,omitempty"`    // one that the host organises: only its members may join, and the rounds count for its season
	Set     string `json:"set,omitempty"`     // a collection or a closed contest, whose puzzles are the rounds of the first series
}

// Create makes a party with a player as its host.
func (s *Parties) Create(ctx context.Context, host player.Player, r CreateRequest) (*Party, error) {
	for {
		p, err := NewParty(host, r.Playing == nil || *r.Playing, r.applyTo(DefaultSettings()))
		if err != nil {
			return nil, err
		}
		var codeWasFree bool
		err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
			if codeWasFree, err = db.InsertNew(tx, s.rowOf(p)); !codeWasFree {
				return err
			}
			if err := saveMembers(tx, p, nil); err != nil {
				return err
			}
			p, err = s.created(tx, p, r)
			return err
		})
		if err != nil || codeWasFree {
			return p, err
		}
	}
}

// Join makes a player a member, and seats them in a running round. Joining
// again changes nothing, but gives a seat that an earlier failure did not.
func (s *Parties) Join(ctx context.Context, caller player.Player, id string) (*Party, error) {
	p, err := s.Read(ctx, id)
	if err != nil {
		return nil, err
	}
	if p.MemberOf(caller.ID) == nil {
		if p, err = s.change(ctx, id, func(tx *gorm.DB, p *Party) error { return s.admit(tx, p, caller) }); err != nil {
			return nil, err
		}
	}
	return p, s.seatInRound(ctx, p, p.MemberOf(caller.ID))
}

// Configure changes a party's settings for its host.
func (s *Parties) Configure(ctx context.Context, caller *player.Player, id string, c SettingsChange) (*Party, error) {
	return s.changeAsHost(ctx, caller, id, func(p *Party) error { return p.Configure(c.applyTo(p.Settings)) })
}

// SeriesRequest asks for a new series.
type SeriesRequest struct {
	KeepPlayers *bool `json:"keepPlayers,omitempty"` // true by default
}

// NewSeries begins a party afresh, under the same code.
func (s *Parties) NewSeries(ctx context.Context, caller *player.Player, id string, r SeriesRequest) (*Party, error) {
	return s.changeAsHost(ctx, caller, id, func(p *Party) error { return p.NewSeries(r.KeepPlayers == nil || *r.KeepPlayers) })
}

// ComputerRequest asks for a computer as a member.
type ComputerRequest struct {
	Level int `json:"level"` // 1 to 10
}

// AddComputer adds a computer, which plays from the next round on.
func (s *Parties) AddComputer(ctx context.Context, caller *player.Player, id string, r ComputerRequest) (*Party, error) {
	return s.changeAsHost(ctx, caller, id, func(p *Party) error {
		if r.Level < 1 || r.Level > game.MaxLevel {
			return fault.Invalid(`"level" must be from 1 to %d`, game.MaxLevel)
		}
		return p.AddComputer(r.Level)
	})
}

// ChangeMember renames a member, makes them the host, or says whether they play.
func (s *Parties) ChangeMember(ctx context.Context, caller *player.Player, id string, number int, c MemberChange) (*Party, error) {
	if c.Name != nil && *c.Name != "" {
		name, err := s.Filter.Name(*c.Name)
		if err != nil {
			return nil, err
		}
		c.Name = &name
	}
	p, err := s.change(ctx, id, func(tx *gorm.DB, p *Party) error {
		if err := p.Change(player.IDOf(caller), number, c); err != nil || c.Name == nil || p.Phase() != Racing {
			return err
		}
		return s.games.RefreshPlayers(tx, p.Latest().GameID)
	})
	if err != nil || c.Playing == nil {
		return p, err
	}
	changed, err := p.Member(number)
	if err != nil {
		return nil, err
	}
	return p, s.seatInRound(ctx, p, changed)
}

// RemoveMember takes a member out of a party and its running round.
func (s *Parties) RemoveMember(ctx context.Context, caller *player.Player, id string, number int) (*Party, error) {
	p, err := s.hosted(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	// The round comes first: should the rest fail, the host sees the member and tries again.
	if m, err := p.Member(number); err == nil && number != p.Host() {
		if err := s.removeFromRound(ctx, p, *m); err != nil {
			return nil, err
		}
	}
	return s.changeAsHost(ctx, caller, id, func(p *Party) error { return p.Remove(number) })
}

// ReadmitMember lets a removed member back in. A round from which they were removed goes on without them.
func (s *Parties) ReadmitMember(ctx context.Context, caller *player.Player, id string, number int) (*Party, error) {
	return s.changeAsHost(ctx, caller, id, func(p *Party) error { return p.Readmit(number) })
}

// hosted reads a party for its host.
func (s *Parties) hosted(ctx context.Context, caller *player.Player, id string) (*Party, error) {
	p, err := s.Read(ctx, id)
	if err != nil {
		return nil, err
	}
	return p, p.CheckHost(player.IDOf(caller))
}

func (s *Parties) changeAsHost(ctx context.Context, caller *player.Player, id string, change func(*Party) error) (*Party, error) {
	if _, err := s.hosted(ctx, caller, id); err != nil { // keeps others' requests off the writer
		return nil, err
	}
	return s.change(ctx, id, func(_ *gorm.DB, p *Party) error {
		if err := p.CheckHost(caller.ID); err != nil {
			return err
		}
		return change(p)
	})
}
