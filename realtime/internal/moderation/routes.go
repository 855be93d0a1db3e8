package moderation

import (
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Moderation) addRoutes() {
	w := s.Web
	web.RouteWithBody(w, "POST /reports", s.report).Doc("fileReport",
		"Report a name, a title or a result to the moderators. Makes a guest if need be. A name's target may also be a seat, as GAME/p1. "+
			"A repeated report counts once.")
	web.Route(w, "GET /moderation", s.readCases).Paged().Doc("getCases", "What awaits the moderators, what they can undo, and a page of the log.")
	web.RouteWithBody(w, "POST /moderation/actions", func(r *web.Request, action Action) (web.None, error) {
		return web.Done(s.Moderate(r.Ctx, r.Player, action))
	}).Doc("moderate", "Act as a moderator.")
	w.Page("/report", s.reportPage).Unlisted()
	w.Page("/moderation", s.casesPage).Unlisted()
	web.Extend(w, "account", "Moderator", web.ForCaller(s.IsModerator))
}

func (s *Moderation) report(r *web.Request, subject Subject) (web.None, error) {
	caller, err := r.EnsurePlayer()
	if err != nil {
		return web.Done(err)
	}
	return web.Done(s.Report(r.Ctx, caller, subject))
}

func (s *Moderation) readCases(r *web.Request) (Cases, error) {
	page, err := r.Page()
	if err != nil {
		return Cases{}, err
	}
	return s.Cases(r.Ctx, r.Player, page)
}

// reportPage lists what can be reported of the game, player or puzzle in its
// query, so that other pages need only a link.
func (s *Moderation) reportPage(r *web.Request) (site.Page, error) {
	var items []reportable
	var err error
	switch {
	case r.Query("player") != "":
		items, err = s.reportableName(r.Ctx, r.Player, r.Query("player"))
	case r.Query("puzzle") != "":
		items, err = s.reportableTitle(r.Ctx, r.Query("puzzle"))
	case r.Query("game") != "":
		items, err = s.reportableInGame(r.Ctx, r.Player, r.Query("game"))
	}
	return site.Page{Name: "report", Title: r.T("report.title"), Data: items}, err
}

func (s *Moderation) casesPage(r *web.Request) (site.Page, error) {
	cases, err := s.readCases(r)
	return site.Page{Name: "moderation", Title: r.T("moderation.title"), Data: struct {
		Cases
		Pager web.Pager
	}{cases, web.Pager{Paging: cases.Log.Paging, Links: r.Links("#log")}}}, err
}
