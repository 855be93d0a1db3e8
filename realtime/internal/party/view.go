package party

import (
	"cmp"
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// View is a party as one caller sees it. It holds no player's id.
type View struct {
	Code   string `json:"code"`
	Phase  Phase  `json:"phase"`
	Over   bool   `json:"over"`
	Series int    `json:"series"`
	Round  int    `json:"round"` // 0 before the first
	Game   string `json:"game"`  // the latest round's
	Settings
	Host      int          `json:"host"` // a member's number
	Members   []MemberView `json:"members"`
	Standings []Standing   `json:"standings"`
	You       int          `json:"you,omitempty"` // the caller's number
	// Removed is for the host alone: those whom they can let back in.
	Removed []MemberView `json:"removed,omitempty"`
}

// MemberView is a member as the others see them.
type MemberView struct {
	Member   int    `json:"member"`
	Name     string `json:"name"`
	Renamed  bool   `json:"renamed,omitempty"` // by the host, whose name for them stands
	Playing  bool   `json:"playing"`
	Computer int    `json:"computer,omitempty"` // its level
}

// View returns the party as a caller sees it.
func (p *Party) View(caller *player.Player) View {
	names := Names(p.Members)
	view := View{
		Code: p.Code, Phase: p.Phase(), Over: p.Phase() == Over, Series: p.Series, Round: len(p.Rounds),
		Game: p.Latest().GameID, Settings: p.Settings, Host: p.Host(), Standings: p.standings(names),
		Members: kit.Map(p.Present(), func(m Member) MemberView {
			return MemberView{m.Number, names[m.Number], m.Alias != "", m.Playing, m.Computer}
		}),
	}
	if own := p.MemberOf(player.IDOf(caller)); own != nil {
		view.You = own.Number
	}
	for _, m := range p.Members {
		if m.Removed && !m.Barred && view.You != 0 && view.You == view.Host {
			view.Removed = append(view.Removed, MemberView{Member: m.Number, Name: cmp.Or(m.Alias, m.OwnName)})
		}
	}
	return view
}

const topicPrefix = "party/"

// Topic is a party as all of its followers see it. It checks nobody's access.
func (s *Parties) Topic(id string) feed.Topic {
	return feed.Topic{Key: topicPrefix + id, Read: func(ctx context.Context) (any, error) {
		p, err := s.Read(ctx, id)
		if err != nil {
			return nil, err
		}
		return struct {
			Type string `json:"type"`
			View
		}{"party", p.View(nil)}, nil
	}}
}

// ofRound returns the party that a game is a round of. It is for members
// alone, since anyone can be given a game to watch.
func (s *Parties) ofRound(ctx context.Context, caller *player.Player, gameID string) (View, error) {
	errNoRound := fault.New(fault.NotFound, "that game is no round of a party of yours")
	if !db.Storable(gameID) {
		return View{}, errNoRound
	}
	id, err := db.One[string](s.DB.Read(ctx).Raw(`SELECT party_id FROM games JOIN party_members ON source = '`+game.FromParty+`/' || party_id
		WHERE id = ? AND player_id = ? AND NOT removed`, gameID, player.IDOf(caller)))
	if err != nil {
		return View{}, fault.Replace(err, fault.NotFound, errNoRound)
	}
	p, err := s.Read(ctx, id)
	if err != nil {
		return View{}, err
	}
	if p.Private && p.MemberOf(player.IDOf(caller)) == nil {
		return View{}, errNoRound
	}
	return p.View(caller), nil
}

// partiesPage lists the ten parties of the caller that were used last.
func (s *Parties) partiesPage(r *web.Request) (site.Page, error) {
	own, err := db.All[struct {
		Code string
		Host bool
	}](s.DB.Read(r.Ctx).Raw(`SELECT code, host FROM party_members JOIN parties ON id = party_id
		WHERE player_id = ? AND NOT removed ORDER BY used_at DESC, code LIMIT 10`, player.IDOf(r.Player)))
	return site.Page{Name: "parties", Title: r.T("party.title"), Description: r.T("party.lead"), Data: own}, err
}

// page returns the builder of a page about the party whose code is in the route.
func (s *Parties) page(name string) func(*web.Request) (site.Page, error) {
	return func(r *web.Request) (site.Page, error) {
		view, err := s.inParty(s.read)(r)
		if fault.Is(err, fault.NotMember) {
			return s.privacy.Gate(r), nil
		}
		data := web.Data{"Code": view.Code, "You": view.You, "Name": "", "Banned": false}
		if r.Player != nil {
			data["Name"], data["Banned"] = r.Player.Name, r.Player.Banned
		}
		return site.Page{Name: name, Title: r.T("party.title") + " " + view.Code, Description: r.T("party.lead"), Data: data}, err
	}
}
