package club

import (
	"cmp"
	"html/template"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Clubs) addPages() {
	w := s.Web
	w.Page("/clubs", s.clubsPage).Unlisted()
	w.Page("/clubs/:id", ForMembers(s.clubPage)).Unlisted()
	w.Page("/clubs/:id/members", ForMembers(s.membersPage)).Unlisted()
	w.Page("/join/:invite", s.joinPage).Missing("no-invite").Unlisted()
	web.Extend(w, "race", "Clubs", web.ForCaller(s.Own))
	web.Extend(w, "overview", "Clubs", web.ForCaller(s.Own))
	web.Extend(w, "account", "Clubs", web.ForCaller(s.Own))
}

// ForMembers builds a page that only members see. Anyone else is told how to get in, and not whether the page exists.
func ForMembers(build func(*web.Request) (site.Page, error)) func(*web.Request) (site.Page, error) {
	return func(r *web.Request) (site.Page, error) {
		page, err := build(r)
		if !fault.Is(err, fault.NotFound) && !fault.Is(err, fault.Removed) && !fault.Is(err, fault.Banned) {
			return page, err
		}
		return gate(r, fault.From(err).Code), nil
	}
}

// gate is the page for somebody outside a club. It says how to get in, and leads back here.
func gate(r *web.Request, why fault.Code) site.Page {
	data := web.Data{"Code": why, "Return": r.Request.URL.EscapedPath(), "Player": r.Player}
	return site.Page{Name: "club-gate", Status: why.Status(), Title: r.T("club.gate-" + string(why)), Data: data}
}

func partyGate(r *web.Request) site.Page { return gate(r, fault.NotMember) }

// newcomerData is what a form needs that may turn a visitor into an account.
func (s *Clubs) newcomerData(r *web.Request) web.Data {
	signedIn := r.Player != nil && r.Player.SignedIn
	return web.Data{"Player": r.Player, "SignedIn": signedIn, "MustSignIn": !signedIn && !s.accounts.SignUpOpen(), "Return": r.Request.URL.EscapedPath()}
}

func (s *Clubs) clubsPage(r *web.Request) (site.Page, error) {
	own, err := s.Own(r.Ctx, r.Player)
	data := s.newcomerData(r)
	data["Clubs"] = own
	return site.Page{Name: "clubs", Title: r.T("club.title"), Description: r.T("club.lead"), Data: data}, err
}

func (s *Clubs) joinPage(r *web.Request) (site.Page, error) {
	c, err := s.Invited(r.Ctx, r.Param("invite"))
	if err != nil {
		return site.Page{}, err
	}
	data := s.newcomerData(r)
	own := c.find(player.IDOf(r.Player))
	data["ID"], data["Name"], data["Invite"], data["Members"] = c.ID, c.Name, c.Invite, len(c.Present())
	data["Joined"], data["Removed"] = own != nil && !own.Removed, own != nil && own.Removed
	return site.Page{Name: "club-join", Title: r.T("club.join-title", "name", c.title(r)), Description: r.T("club.lead"), Data: data}, nil
}

func (c *Club) title(r *web.Request) string { return cmp.Or(c.Name, r.T("club.unnamed")) }

func (s *Clubs) membersPage(r *web.Request) (site.Page, error) {
	c, err := s.Open(r.Ctx, r.Player, r.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	view := c.View(r.Player.ID)
	data := web.Data{"Club": view, "You": c.find(r.Player.ID), "Tab": "members", "SignUpOpen": s.accounts.SignUpOpen()}
	if view.Organiser {
		picture, err := r.QRCode("/join/" + c.Invite)
		if err != nil {
			return site.Page{}, err
		}
		data["Link"], data["QR"] = r.ShareURL()+"/join/"+c.Invite, template.URL(picture) //nolint:gosec // the server has drawn it
	}
	return site.Page{Name: "club-members", Title: c.title(r), Data: data}, nil
}

// clubPage costs the same however old the club is. Other features add to it with [web.Extend].
func (s *Clubs) clubPage(r *web.Request) (site.Page, error) {
	c, err := s.Open(r.Ctx, r.Player, r.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	today, day, err := askedDay(r)
	if err != nil {
		return site.Page{}, err
	}
	now, err := r.LocalTime()
	if err != nil {
		return site.Page{}, err
	}
	data := web.Data{"Club": c.View(r.Player.ID), "You": r.Player.ID, "Tab": "today", "Links": r.Links(""), "Zone": now.Location().String()}
	for _, add := range []func(*web.Request, *Club, web.Data, string, string) error{s.addWeek, s.addSeason, s.addRecord, s.addTraining} {
		if err := add(r, c, data, today, min(day, today)); err != nil {
			return site.Page{}, err
		}
	}
	data["Party"], err = s.partyOn(s.DB.Read(r.Ctx), c.ID)
	return site.Page{Name: "club", Title: c.title(r), Data: data}, err
}

// ownAttempt is how the visitor stands with the daily on show.
type ownAttempt struct {
	GameID string
	Over   bool
}

func (s *Clubs) addWeek(r *web.Request, c *Club, data web.Data, today, day string) error {
	conn := s.DB.Read(r.Ctx)
	size, err := result.QuerySize(r, game.DailySizes())
	if r.Query("size") == "" {
		size, err = c.usualSize(conn, day)
	}
	if err != nil {
		return err
	}
	w, err := c.week(conn, day, size)
	if err != nil {
		return err
	}
	waiting := slices.DeleteFunc(c.Present(), func(m Member) bool {
		return slices.ContainsFunc(w.Last.Rows, func(row DailyRow) bool { return row.ID == m.ID })
	})
	data["Week"], data["Waiting"], data["Solved"] = w, waiting, !slices.ContainsFunc(waiting, func(m Member) bool { return m.ID == r.Player.ID })
	data["Day"], data["IsToday"], data["Size"], data["Sizes"] = day, day == today, size, game.DailySizes()
	data["Earlier"], data["Later"] = calendar.After(day, -gridDays), min(calendar.After(day, gridDays), today)
	// An attempt that ended with no result was never opened, and does not count as begun.
	data["Own"], err = db.Optional[ownAttempt](conn.Raw(`SELECT a.game_id, r.game_id IS NOT NULL AS "over" FROM attempts a
		JOIN games ON id = a.game_id LEFT JOIN results r ON r.game_id = a.game_id
		WHERE a.player_id = ? AND a.day = ? AND size = ? AND (ended_at IS NULL OR r.game_id IS NOT NULL)`, r.Player.ID, day, size))
	return err
}

func (s *Clubs) addSeason(r *web.Request, c *Club, data web.Data, today, _ string) (err error) {
	season := cmp.Or(r.Query("season"), seasonOf(today))
	if err := checkSeason(season); err != nil {
		return err
	}
	first := season + "-01"
	data["SeasonBefore"], data["SeasonAfter"] = "", ""
	if before := seasonOf(calendar.After(first, -1)); before >= seasonOf(calendar.After(lastFinalDay(c.Founded), 1)) {
		data["SeasonBefore"] = before
	}
	if season < seasonOf(today) {
		data["SeasonAfter"] = seasonOf(calendar.After(first, 31))
	}
	data["Season"], err = c.season(s.DB.Read(r.Ctx), season)
	return err
}

func (s *Clubs) addRecord(r *web.Request, c *Club, data web.Data, _, _ string) error {
	first, second := cmp.Or(r.Query("a"), r.Player.ID), r.Query("b")
	data["A"], data["B"], data["Record"] = first, second, nil
	names := c.Names()
	if first == second || names[first] == "" || names[second] == "" {
		return nil
	}
	record, err := c.record(s.DB.Read(r.Ctx), first, second)
	data["Record"], data["NameA"], data["NameB"] = record, names[first], names[second]
	return err
}
