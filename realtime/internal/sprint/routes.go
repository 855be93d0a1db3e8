package sprint

import (
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// StartRequest asks for a run.
type StartRequest struct {
	Daily bool `json:"daily,omitempty"` // today's shared sprint
}

func (s *Sprints) addRoutes() {
	w, limit := s.Web, s.Web.Limit("new sprints", 5, 4*web.School)
	web.RouteWithBody(w, "POST /sprints", func(r *web.Request, request StartRequest) (Sprint, error) {
		if err := limit.Take(r); err != nil {
			return Sprint{}, err
		}
		caller, err := r.EnsurePlayer()
		if err != nil {
			return Sprint{}, err
		}
		return s.Start(r.Ctx, caller, request.Daily)
	}).Replies(http.StatusCreated).Doc("startSprint",
		"Begin a sprint, whose clock runs at once. Makes a guest if need be. For the shared sprint, asking again returns the same run.")
	web.Route(w, "GET /sprints", web.ForCaller(s.Overview)).Doc("getSprints", "The caller's bests and unfinished sprint, and the site's tables.")
	web.Route(w, "GET /sprints/:id", web.ByID(s.Get)).Doc("getSprint", "How one of the caller's sprints stands.")
	web.RouteWithBody(w, "POST /sprints/:id/marks", func(r *web.Request, m Mark) (Marked, error) {
		return s.Mark(r.Ctx, r.Player, r.Param("id"), m)
	}).Doc("markSprint", "Answer the next position. A repeated `n` changes nothing. Refuses with `game-over` or `out-of-order`, "+
		"and at no cost with `bad-cell` or `clue-cell`.")
	web.Route(w, "GET /sprints/:id/review", web.ByID(s.Review)).Doc("reviewSprint", "A sprint's misses. It is `still-playing` until the sprint is over.")
	w.Page("/sprint", s.page)
}

func (s *Sprints) page(r *web.Request) (site.Page, error) {
	s.bank.restock() // positions are then ready by the time that Start is pressed
	overview, err := s.Overview(r.Ctx, r.Player)
	return site.Page{
		Name: "sprint", Title: r.T("sprint.title"), Description: r.T("sprint.lead"),
		Data: web.Data{"Overview": overview, "ViewerID": player.IDOf(r.Player), "Viewer": r.Player, "Links": r.Links("")},
	}, err
}
