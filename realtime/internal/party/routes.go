package party

import (
	"context"
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/socket"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Parties) addRoutes() {
	w := s.Web
	web.RouteWithBody(w, "POST /parties", s.create).Replies(http.StatusCreated).Doc("createParty",
		"Create a party, as its host. Makes a guest if need be. By default it has 5 rounds of 300 seconds on medium boards of size 8.")
	web.Route(w, "GET /parties/:code", s.inParty(s.read)).Doc("getParty", "A party with its standings.")
	web.RouteWithBody(w, "PATCH /parties/:code", withBody(s, s.Configure)).Doc("configureParty",
		"Change a party's settings, as its host. A running round keeps its own.")
	web.Route(w, "POST /parties/:code/join", s.inParty(s.join)).Doc("joinParty",
		"Become a member, and take a seat in a running round. Makes a guest if need be. Joining again changes nothing.")
	web.RouteWithBody(w, "POST /parties/:code/start", s.start).Doc("startRound",
		"Start the next round, as the host. Seats all who play and begins the countdown. While a round runs it changes nothing. "+
			"A board in the body is for this round alone.")
	web.Route(w, "POST /parties/:code/end-round", s.inParty(func(r *web.Request, id string) (*Party, error) {
		return s.EndRound(r.Ctx, r.Player, id)
	})).Doc("endRound", "End the running round, if there is one, as the host. In its countdown it is called off, and is not used up.")
	web.RouteWithBody(w, "POST /parties/:code/series", withBody(s, s.NewSeries)).Doc("newSeries",
		"Wipe the rounds and points and begin again, as the host.")
	web.RouteWithBody(w, "POST /parties/:code/computers", withBody(s, s.AddComputer)).Doc("addPartyComputer",
		"Add the computer of a level, as the host. It plays from the next round on. A party has at most one of each level.")
	web.RouteWithBody(w, "PATCH /parties/:code/members/:member", s.changeMember).Doc("changeMember",
		"Change a member, as the host. Any member may set their own `playing`.")
	web.Route(w, "DELETE /parties/:code/members/:member", s.inParty(func(r *web.Request, id string) (*Party, error) {
		return s.RemoveMember(r.Ctx, r.Player, id, r.IntParam("member"))
	})).Doc("removeMember", "Remove a member, as the host. They cannot join again until the host lets them.")
	web.Route(w, "POST /parties/:code/members/:member/readmit", s.inParty(func(r *web.Request, id string) (*Party, error) {
		return s.ReadmitMember(r.Ctx, r.Player, id, r.IntParam("member"))
	})).Doc("readmitMember", "Let a removed member back in, with their points, as the host.")
	w.API("GET /parties/:code/ws", s.openSocket).ForAnyone().Replies(http.StatusSwitchingProtocols).Doc("openPartySocket",
		"Open a WebSocket that follows the party. It sends the party, with `\"type\":\"party\"` and without `you`, on connecting and after each change. "+
			"A club's party can be followed only through the feed.")
	w.API("GET /parties/:code/qr", s.qrCode).Sends("image/png").Doc("getPartyQRCode", "A QR code of the party's link.")
	w.API("GET /parties/:code/standings.csv", s.standingsCSV).Sends("text/csv").Doc("getStandingsCSV",
		"The standings with each round's points, for the host.")
	web.Route(w, "GET /games/:id/party", web.ByID(s.ofRound)).Doc("getPartyOfRound",
		"The party that a game is a round of. Anyone but a member gets `not-found`.")
	w.Topic("party", func(r *web.Request, code string) (feed.Topic, error) {
		id, err := s.lookUp(r, code)
		if err != nil {
			return feed.Topic{}, err
		}
		return s.topicFor(r.Ctx, id, player.IDOf(r.Player))
	})
	w.Page("/party", s.partiesPage)
	w.Page("/p/:code", s.page("party")).Missing("no-party").Unlisted().NoNotices()
	w.Page("/p/:code/screen", s.page("party-screen")).Missing("no-party").Unlisted().NoNotices()
}

// find returns the id of the route's party, if the caller may see it.
func (s *Parties) find(r *web.Request) (string, error) {
	id, err := s.lookUp(r, r.Param("code"))
	if err != nil {
		return "", err
	}
	_, err = s.checkAccess(r.Ctx, id, player.IDOf(r.Player))
	return id, err
}

// lookUp returns the id of the party whose code a person has typed. Wrong codes use up a limit.
// While that is spent, a right code is refused like a wrong one, except to those
// who have joined: one guesser must not end a whole classroom's party.
func (s *Parties) lookUp(r *web.Request, typed string) (string, error) {
	code, _ := ParseCode(typed) // what cannot be a code is empty, and finds nothing
	found, err := db.Optional[struct {
		ID     string
		Joined bool
	}](s.DB.Read(r.Ctx).Raw(`SELECT id, EXISTS (SELECT 1 FROM party_members WHERE party_id = id AND player_id = ?) AS joined
		FROM parties WHERE code = ?`, player.IDOf(r.Player), code))
	if err != nil {
		return "", err
	}
	if found == nil || !found.Joined && s.wrongCodes.Spent(r) {
		if err := s.wrongCodes.Take(r); err != nil {
			return "", err
		}
	}
	if found == nil {
		return "", ErrNotFound
	}
	return found.ID, nil
}

// inParty makes a handler of something that is done in the route's party, and that answers with the party.
func (s *Parties) inParty(act func(r *web.Request, id string) (*Party, error)) func(*web.Request) (View, error) {
	return func(r *web.Request) (View, error) {
		id, err := s.find(r)
		if err != nil {
			return View{}, err
		}
		p, err := act(r, id)
		if err != nil {
			return View{}, err
		}
		return p.View(r.Player), nil
	}
}

func withBody[B any](s *Parties, useCase func(context.Context, *player.Player, string, B) (*Party, error)) func(*web.Request, B) (View, error) {
	return func(r *web.Request, body B) (View, error) {
		return s.inParty(func(r *web.Request, id string) (*Party, error) { return useCase(r.Ctx, r.Player, id, body) })(r)
	}
}

func (s *Parties) read(r *web.Request, id string) (*Party, error) { return s.Read(r.Ctx, id) }

func (s *Parties) create(r *web.Request, request CreateRequest) (View, error) {
	if err := request.applyTo(DefaultSettings()).Validate(); err != nil {
		return View{}, err
	}
	if err := s.games.NewGames.Take(r); err != nil {
		return View{}, err
	}
	host, err := r.EnsurePlayer()
	if err != nil {
		return View{}, err
	}
	p, err := s.Create(r.Ctx, host, request)
	if err != nil {
		return View{}, err
	}
	r.Header("Location", web.APIPrefix+"/parties/"+p.Code)
	return p.View(&host), nil
}

func (s *Parties) join(r *web.Request, id string) (*Party, error) {
	caller, err := r.EnsurePlayer()
	if err != nil {
		return nil, err
	}
	return s.Join(r.Ctx, caller, id)
}

func (s *Parties) start(r *web.Request, choice play.BoardChoice) (View, error) {
	if err := s.games.ChargeBoard(r, choice); err != nil {
		return View{}, err
	}
	return withBody(s, s.StartRound)(r, choice)
}

func (s *Parties) changeMember(r *web.Request, change MemberChange) (View, error) {
	return s.inParty(func(r *web.Request, id string) (*Party, error) {
		return s.ChangeMember(r.Ctx, r.Player, id, r.IntParam("member"), change)
	})(r)
}

func (s *Parties) openSocket(r *web.Request) error {
	id, err := s.lookUp(r, r.Param("code"))
	if err != nil {
		return err
	}
	if _, err := s.checkAccess(r.Ctx, id, ""); err != nil { // this socket is nobody's, so a sign-out would not end it
		return err
	}
	topics := []socket.Subscription{{Topic: s.Topic(id), Ends: hub.Vanished}}
	return r.Upgrade(func(closed func()) { s.Sockets.Follow(r.Writer, r.Request, s.Feed, topics, closed) })
}

func (s *Parties) qrCode(r *web.Request) error {
	view, err := s.inParty(s.read)(r)
	if err != nil {
		return err
	}
	return r.SendQRCode("/p/" + view.Code)
}
