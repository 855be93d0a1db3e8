package app

import (
	"context"
	"encoding/json"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Party is a party as anyone with its code may see it. It holds no player's id.
type Party struct {
	Code   string      `json:"code"`
	Phase  party.Phase `json:"phase"`
	Over   bool        `json:"over"`
	Series int         `json:"series"`
	Round  int         `json:"round"` // 0 before the first
	Game   string      `json:"game"`  // the latest round's
	party.Settings
	Host      int              `json:"host"`
	Members   []PartyMember    `json:"members"`
	Standings []party.Standing `json:"standings"`
	You       int              `json:"you,omitempty"`
}

// PartyMember is a member as the others see them.
type PartyMember struct {
	Member   int    `json:"member"`
	Name     string `json:"name"`
	Renamed  bool   `json:"renamed,omitempty"` // by the host, whose name for them stands
	Playing  bool   `json:"playing"`
	Computer int    `json:"computer,omitempty"`
}

func describeParty(p *party.Party, player *account.Player) Party {
	names := party.Names(p.Members)
	described := Party{
		Code: p.Code, Phase: p.Phase(), Over: p.Phase() == party.Over, Series: p.Series, Round: len(p.Rounds),
		Game: p.Latest().GameID, Settings: p.Settings, Host: p.Host(), Standings: p.Standings(),
		Members: mapAll(p.Present(), func(m party.Member) PartyMember {
			return PartyMember{m.Number, names[m.Number], m.Alias != "", m.Playing, m.Computer}
		}),
	}
	if own := p.MemberOf(account.IDOf(player)); own != nil {
		described.You = own.Number
	}
	return described
}

// PartyRef names a party that exists.
type PartyRef struct {
	ID, Code string
	Known    bool // the player who asked has joined it before
}

// FindParty looks up a code as a person typed it.
func (a *App) FindParty(ctx context.Context, player *account.Player, typed string) (PartyRef, error) {
	code, err := party.ParseCode(typed)
	if err != nil {
		return PartyRef{}, err
	}
	return a.store.FindParty(ctx, code, account.IDOf(player))
}

// Party returns a party.
func (a *App) Party(ctx context.Context, player *account.Player, id string) (Party, error) {
	p, err := a.readParty(ctx, id)
	if err != nil {
		return Party{}, err
	}
	return describeParty(p, player), nil
}

// PartyMessage returns a party as its socket sends it.
func (a *App) PartyMessage(ctx context.Context, id string) (wire.Frame, error) {
	described, err := a.Party(ctx, nil, id)
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Type string `json:"type"`
		Party
	}{"party", described})
}

// PartyForHost returns a party to its host alone.
func (a *App) PartyForHost(ctx context.Context, player *account.Player, id string) (Party, error) {
	p, err := a.hostedParty(ctx, player, id)
	if err != nil {
		return Party{}, err
	}
	return describeParty(p, player), nil
}

// PartyOfRound returns the party that a game is a round of. It is for members
// alone, since anyone can be given a game to watch.
func (a *App) PartyOfRound(ctx context.Context, player *account.Player, gameID string) (Party, error) {
	id, err := a.store.PartyOfRound(ctx, gameID, account.IDOf(player))
	if err != nil {
		return Party{}, fault.Replace(err, fault.NotFound, errNoRound)
	}
	return a.Party(ctx, player, id)
}

var errNoRound = fault.New(fault.NotFound, "that game is no round of a party of yours")

// Membership is a player's place in a party.
type Membership struct {
	Code string
	Host bool
}

// Memberships lists the parties of a player that were used last.
func (a *App) Memberships(ctx context.Context, player *account.Player) ([]Membership, error) {
	return a.store.Memberships(ctx, account.IDOf(player))
}
