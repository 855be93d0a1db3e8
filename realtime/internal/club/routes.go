package club

import (
	"cmp"
	"net/http"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Clubs) addRoutes() {
	const becomesAccount = " A guest, or a visitor without a login, becomes an account."
	const withQR = "If given, each card has a `qr`."
	w := s.Web
	web.RouteWithBody(w, "POST /clubs", s.create).Replies(http.StatusCreated).Doc("createClub", "Create a club, as its organiser."+becomesAccount)
	web.RouteWithBody(w, "POST /clubs/join", s.join).Doc("joinClub", "Become a member. Joining again changes nothing."+becomesAccount)
	web.Route(w, "GET /me/clubs", web.ForCaller(s.Own)).Doc("listClubs", "The caller's clubs.")
	web.Route(w, "GET /clubs/:id", web.ByID(s.Get)).Doc("getClub",
		"A club with its members. Here and on a club's other routes, a stranger gets `not-found` and a removed member `removed`.")
	web.RouteWithBody(w, "PATCH /clubs/:id", func(r *web.Request, named NameRequest) (web.None, error) {
		return web.Done(s.Rename(r.Ctx, r.Player, r.Param("id"), named.Name))
	}).Doc("renameClub", "Rename a club, as an organiser.")
	web.Route(w, "DELETE /clubs/:id", web.ByID(s.Delete)).Doc("deleteClub", "Delete a club with its sets and tables, as an organiser.")
	web.Route(w, "POST /clubs/:id/invite", web.ByID(s.ReplaceInvite)).Doc("replaceInvite", "Replace a club's invitation, as an organiser.")
	web.Route(w, "POST /clubs/:id/leave", web.ByID(s.Leave)).Doc("leaveClub", "Leave a club, and lose one's points in it.")
	web.RouteWithBody(w, "PATCH /clubs/:id/members/:member", func(r *web.Request, change MemberChange) (web.None, error) {
		return web.Done(s.ChangeMember(r.Ctx, r.Player, r.Param("id"), r.Param("member"), change))
	}).Doc("changeClubMember", "Rename, remove, readmit or appoint a member, as an organiser.")
	web.Route(w, "POST /clubs/:id/members/:member/report", func(r *web.Request) (web.None, error) {
		return web.Done(s.ReportName(r.Ctx, r.Player, r.Param("id"), r.Param("member")))
	}).Doc("reportClubMember", "Report what the club calls a member to the moderators.")
	web.RouteWithBody(w, "POST /clubs/:id/members/:member/race", s.race).Doc("raceClubMember",
		"Begin the caller's one attempt at today's daily, against a member's ghost. A daily that was begun before comes back as it is.")
	web.RouteWithBody(w, "POST /clubs/:id/members/:member/challenge", func(r *web.Request, request RaceRequest) (web.None, error) {
		return web.Done(s.Challenge(r.Ctx, r.Player, r.Param("id"), r.Param("member"), request))
	}).Doc("challengeClubMember", "Ask a member to race the caller's solve of today's daily.")
	web.RouteWithBody(w, "POST /clubs/:id/cards", s.cards).Replies(http.StatusCreated).Query("qr", withQR).Doc("makeCards",
		"Make an account and a member of each name, as an organiser. A bad name refuses them all. If the server fails part way, "+
			"the answer has fewer cards than names.")
	web.Route(w, "POST /clubs/:id/members/:member/card", s.replaceCard).Query("qr", withQR).Doc("replaceCard",
		"Replace a member's card and sign their devices out, as an organiser. It is `not-managed` for an account that the club did not make.")
	web.Route(w, "GET /clubs/:id/daily", s.readDaily).QueryNumber("size", "6, 8 or 10. 8 if absent.").
		Query("day", "Such as 2026-01-31. Today if absent.").Zoned().Doc("getClubDaily", "The members' solves of one daily.")
	web.Route(w, "GET /clubs/:id/season", s.readSeason).Query("season", "Such as 2026-01. This month if absent.").Zoned().
		Doc("getClubSeason", "A month's table.")
	web.Route(w, "GET /clubs/:id/training", func(r *web.Request) (Training, error) {
		return s.Training(r.Ctx, r.Player, r.Param("id"), r.Query("by"))
	}).Query("by", "`daily`, `today` or `all` for a sprint's score. `pace` if absent.").Doc("getClubTraining", "The members' paces and best sprints.")
	web.Route(w, "GET /clubs/:id/record", func(r *web.Request) (Record, error) {
		return s.Record(r.Ctx, r.Player, r.Param("id"), r.Query("a"), r.Query("b"))
	}).Query("a", "A member.").Query("b", "Another.").Doc("getClubRecord", "How one member has done against another.")
}

// NameRequest brings a club's name.
type NameRequest struct {
	Name string `json:"name"` // up to 60 characters
}

func (s *Clubs) create(r *web.Request, named NameRequest) (Membership, error) {
	name, err := s.Filter.Title(named.Name)
	if err != nil {
		return Membership{}, err
	}
	if err := s.games.NewGames.Take(r); err != nil {
		return Membership{}, err
	}
	caller, err := s.newcomer(r)
	if err != nil {
		return Membership{}, err
	}
	return s.Create(r.Ctx, caller, name)
}

func (s *Clubs) join(r *web.Request, invitation Invitation) (Membership, error) {
	c, err := s.Invited(r.Ctx, invitation.Invite)
	if err != nil {
		return Membership{}, err
	}
	caller, err := s.newcomer(r)
	if err != nil {
		return Membership{}, err
	}
	return s.Join(r.Ctx, caller, c)
}

// newcomer returns a caller who is an account, or may become one.
func (s *Clubs) newcomer(r *web.Request) (player.Player, error) {
	if r.Player == nil || !r.Player.SignedIn {
		if err := s.accounts.AllowSignUp(r); err != nil {
			return player.Player{}, err
		}
	}
	return r.EnsurePlayer()
}

func (s *Clubs) race(r *web.Request, request RaceRequest) (play.Seated, error) {
	if err := s.games.NewGames.Take(r); err != nil {
		return play.Seated{}, err
	}
	return s.Race(r.Ctx, r.Player, r.Param("id"), r.Param("member"), request)
}

// CardsRequest brings a class list.
type CardsRequest struct {
	Names []string `json:"names"`
}

func (s *Clubs) cards(r *web.Request, request CardsRequest) (Cards, error) {
	// The right comes first, so that a pupil cannot spend the school's limit.
	if _, err := Organiser(s.DB.Read(r.Ctx), r.Param("id"), player.IDOf(r.Player)); err != nil {
		return Cards{}, err
	}
	names, err := cleanNames(s.Filter, request.Names)
	if err != nil {
		return Cards{}, err
	}
	for range names {
		if err := s.newCards.Take(r); err != nil {
			return Cards{}, err
		}
	}
	made, err := s.MakeCards(r.Ctx, r.Player, r.Param("id"), names)
	for i := range made.Cards {
		drawCode(r, &made.Cards[i])
	}
	return made, err
}

func (s *Clubs) replaceCard(r *web.Request) (Card, error) {
	card, err := s.ReplaceCard(r.Ctx, r.Player, r.Param("id"), r.Param("member"))
	drawCode(r, &card)
	return card, err
}

// drawCode never fails, since the card's code would be lost. It can be typed.
func drawCode(r *web.Request, card *Card) {
	if r.Query("qr") != "" {
		card.QR, _ = r.QRCode(account.CodePath(card.Code))
	}
}

// askedDay returns today in the visitor's zone, and the day that the query names, which is today by default.
func askedDay(r *web.Request) (today, day string, err error) {
	now, err := r.LocalTime()
	if err != nil {
		return "", "", err
	}
	today = calendar.LocalDay(now)
	day = cmp.Or(r.Query("day"), today)
	if _, err := time.Parse(time.DateOnly, day); err != nil || day < "2000" {
		return "", "", fault.Invalid("day must be a date such as %s", today)
	}
	return today, day, nil
}

func (s *Clubs) readDaily(r *web.Request) (DailyTable, error) {
	_, day, err := askedDay(r)
	if err != nil {
		return DailyTable{}, err
	}
	size, err := result.QuerySize(r, game.DailySizes())
	if err != nil {
		return DailyTable{}, err
	}
	return s.Daily(r.Ctx, r.Player, r.Param("id"), day, size)
}

func (s *Clubs) readSeason(r *web.Request) (Season, error) {
	today, _, err := askedDay(r)
	if err != nil {
		return Season{}, err
	}
	return s.Season(r.Ctx, r.Player, r.Param("id"), cmp.Or(r.Query("season"), seasonOf(today)))
}
