package pace

import (
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Paces) addRoutes() {
	w := s.Web
	web.Route(w, "GET /me/pace", web.ForCaller(s.Own)).Doc("getPace", "The caller's rating for solving alone. It is 1500 before the first solve.")
	web.Route(w, "GET /games/:id/pace", web.ByID(s.Change)).Doc("getPaceChange", "What a solve did to the caller's pace. It is empty for any other game.")
	web.Route(w, "GET /players/:id/pace", web.ByID(s.Profile)).Doc("getPaceProfile", "A player's pace over time. Refused like their profile.")
	web.Route(w, "GET /paces", s.readTable).Paged().Doc("getPaces", "The signed-in players with ten solves or more, the fastest first.")
	w.Page("/leaderboards/pace", s.tablePage)
	web.Extend(w, "overview", "Paces", s.leaders)
}

// leadersShown is as many as the overview's other tables have.
const leadersShown = 3

func (s *Paces) leaders(r *web.Request) (result.Table[Entry], error) {
	table, err := s.Table(r.Ctx, r.Player, 1)
	table.Entries = table.Entries[:min(len(table.Entries), leadersShown)]
	return table, err
}

func (s *Paces) readTable(r *web.Request) (result.Table[Entry], error) {
	page, err := r.Page()
	if err != nil {
		return result.Table[Entry]{}, err
	}
	return s.Table(r.Ctx, r.Player, page)
}

func (s *Paces) tablePage(r *web.Request) (site.Page, error) {
	table, err := s.readTable(r)
	if err != nil {
		return site.Page{}, err
	}
	own, err := s.Own(r.Ctx, r.Player)
	return site.Page{
		Name: "paces", Title: r.T("leaderboards.pace"), Description: r.T("leaderboards.pace-lead"),
		Data: web.Data{"Table": result.ShowTable(r, table, ""), "Tabs": result.Tabs(r, "pace"), "Own": own, "Listed": table.You != nil},
	}, err
}
