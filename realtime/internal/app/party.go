package app

import (
	"cmp"
	"context"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
)

type partyStore interface {
	CreateParty(ctx context.Context, p *party.Party) (created bool, err error)
	FindParty(ctx context.Context, code, playerID string) (PartyRef, error)
	PartyOfRound(ctx context.Context, gameID, playerID string) (id string, err error)
	Party(ctx context.Context, id string) (*party.Party, error)
	ChangeParty(ctx context.Context, id string, change func(*party.Party) (*RoundGame, error)) (*party.Party, error)
	Memberships(ctx context.Context, playerID string) ([]Membership, error)
}

// PartyChange changes a party's settings. Its empty fields change nothing.
type PartyChange struct {
	Rounds     *int              `json:"rounds"`
	Locked     *bool             `json:"locked"`
	Size       *int              `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Style      string            `json:"style"`
	Limit      *int              `json:"limit"`
	Handicap   *bool             `json:"handicap"`
	ShowBoards *bool             `json:"showBoards"`
}

func (c PartyChange) applyTo(s party.Settings) party.Settings {
	return party.Settings{
		Rounds: *cmp.Or(c.Rounds, &s.Rounds), Locked: *cmp.Or(c.Locked, &s.Locked),
		Size: *cmp.Or(c.Size, &s.Size), Difficulty: cmp.Or(c.Difficulty, s.Difficulty), Style: cmp.Or(c.Style, s.Style),
		Limit: *cmp.Or(c.Limit, &s.Limit), Handicap: *cmp.Or(c.Handicap, &s.Handicap), ShowBoards: *cmp.Or(c.ShowBoards, &s.ShowBoards),
	}
}

// PartyRequest asks for a new party.
type PartyRequest struct {
	PartyChange
	Playing *bool `json:"playing"` // whether the host races, as they do by default
}

// Validate refuses settings that are out of range.
func (r PartyRequest) Validate() error {
	s := r.applyTo(party.DefaultSettings())
	return cmp.Or(s.Validate(), boardsOf(s).Validate())
}

func boardsOf(s party.Settings) boards.Kind {
	return boards.Kind{Size: s.Size, Difficulty: s.Difficulty, Style: s.Style}
}

// CreateParty makes the party of a valid request, with a player as its host.
func (a *App) CreateParty(ctx context.Context, host account.Player, r PartyRequest) (Party, error) {
	for {
		p, err := party.New(host, r.Playing == nil || *r.Playing, r.applyTo(party.DefaultSettings()))
		if err != nil {
			return Party{}, err
		}
		if created, err := a.store.CreateParty(ctx, p); created || err != nil {
			return describeParty(p, &host), err
		}
	}
}

// JoinParty makes a player a member, and seats them in a running round. Joining
// again changes nothing, but gives a seat that an earlier failure did not.
func (a *App) JoinParty(ctx context.Context, player account.Player, id string) (Party, error) {
	p, err := a.readParty(ctx, id)
	if err == nil && p.MemberOf(player.ID) == nil {
		p, err = a.changeParty(ctx, id, func(p *party.Party) error { return p.Join(player) })
	}
	if err != nil {
		return Party{}, err
	}
	return describeParty(p, &player), a.seatInRound(ctx, p, p.MemberOf(player.ID))
}

// ConfigureParty changes a party's settings for its host.
func (a *App) ConfigureParty(ctx context.Context, player *account.Player, id string, c PartyChange) (Party, error) {
	return a.changeAsHost(ctx, player, id, func(p *party.Party) error {
		s := c.applyTo(p.Settings)
		if err := boardsOf(s).Validate(); err != nil {
			return err
		}
		return p.Configure(s)
	})
}

// SeriesRequest asks for a new series.
type SeriesRequest struct {
	KeepPlayers *bool `json:"keepPlayers"` // true by default
}

// NewSeries begins a party afresh, under the same code.
func (a *App) NewSeries(ctx context.Context, player *account.Player, id string, r SeriesRequest) (Party, error) {
	return a.changeAsHost(ctx, player, id, func(p *party.Party) error { return p.NewSeries(r.KeepPlayers == nil || *r.KeepPlayers) })
}

// PartyComputer asks for a computer as a member.
type PartyComputer struct {
	Level int `json:"level"`
}

// AddPartyComputer adds a computer, which plays from the next round on.
func (a *App) AddPartyComputer(ctx context.Context, player *account.Player, id string, r PartyComputer) (Party, error) {
	return a.changeAsHost(ctx, player, id, func(p *party.Party) error {
		if r.Level < 1 || r.Level > game.MaxLevel {
			return badRequest(`"level" must be from 1 to %d`, game.MaxLevel)
		}
		return p.AddComputer(r.Level)
	})
}

// ChangeMember renames a member, makes them the host, or says whether they play.
func (a *App) ChangeMember(ctx context.Context, player *account.Player, id string, number int, c party.MemberChange) (Party, error) {
	if c.Name != nil && *c.Name != "" {
		name, err := a.CleanName(*c.Name)
		if err != nil {
			return Party{}, err
		}
		c.Name = &name
	}
	var changed *party.Member
	p, err := a.changeParty(ctx, id, func(p *party.Party) (err error) {
		if err = p.Change(account.IDOf(player), number, c); err == nil {
			changed, err = p.Member(number)
		}
		return err
	})
	if err == nil && c.Playing != nil {
		err = a.seatInRound(ctx, p, changed)
	}
	if err == nil && c.Name != nil {
		err = a.refreshRound(ctx, p)
	}
	if err != nil {
		return Party{}, err
	}
	return describeParty(p, player), nil
}

// RemoveMember takes a member out of a party and its running round.
func (a *App) RemoveMember(ctx context.Context, player *account.Player, id string, number int) (Party, error) {
	p, err := a.hostedParty(ctx, player, id)
	if err != nil {
		return Party{}, err
	}
	// The round comes first: should the rest fail, the host sees the member and tries again.
	if m, err := p.Member(number); err == nil && number != p.Host() {
		if err := a.removeFromRound(ctx, p, *m); err != nil {
			return Party{}, err
		}
	}
	return a.changeAsHost(ctx, player, id, func(p *party.Party) error { return p.Remove(number) })
}

func (a *App) hostedParty(ctx context.Context, player *account.Player, id string) (*party.Party, error) {
	p, err := a.readParty(ctx, id)
	if err != nil {
		return nil, err
	}
	return p, p.CheckHost(account.IDOf(player))
}

func (a *App) changeAsHost(ctx context.Context, player *account.Player, id string, change func(*party.Party) error) (Party, error) {
	// This also counts a round that has ended, and keeps others' requests off the writer.
	if _, err := a.hostedParty(ctx, player, id); err != nil {
		return Party{}, err
	}
	p, err := a.changeParty(ctx, id, func(p *party.Party) error {
		if err := p.CheckHost(player.ID); err != nil {
			return err
		}
		return change(p)
	})
	if err != nil {
		return Party{}, err
	}
	return describeParty(p, player), nil
}

// changeParty commits a change, and then tells the party's sockets.
func (a *App) changeParty(ctx context.Context, id string, change func(*party.Party) error) (*party.Party, error) {
	p, err := a.store.ChangeParty(ctx, id, func(p *party.Party) (*RoundGame, error) { return nil, change(p) })
	if err == nil {
		a.announce(id)
	}
	return p, err
}
