package set

import (
	"context"
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Sets) addRoutes() {
	w := s.Web
	web.RouteWithBody(w, "POST /sets", s.create).Replies(http.StatusCreated).Doc("createSet",
		"Create a collection or, with `closes`, a contest. Makes a guest if need be. A puzzle that cannot be played is left out and named. "+
			"If none can, the request is refused like a pasted puzzle in a new game.")
	web.Route(w, "GET /sets/:id", web.ByID(s.Get)).Doc("getSet", "A set with the caller's progress. Holds no clues. A club's set is for its members.")
	web.RouteWithBody(w, "PATCH /sets/:id", func(r *web.Request, c Change) (View, error) {
		return s.Change(r.Ctx, r.Player, r.Param("id"), c)
	}).Doc("changeSet", "Change a set, as its owner.")
	web.Route(w, "DELETE /sets/:id", web.ByID(s.Delete)).Doc("deleteSet", "Delete a set, as its owner or an organiser of its club.")
	web.Route(w, "POST /sets/:id/puzzles/:n/start", s.start).Doc("startSetPuzzle",
		"The caller's game of a puzzle, counted from 1. Makes a guest if need be. In a contest it is always their one attempt, "+
			"and a new one is `not-open` outside their time. A collection gives a new game in place of one that ended unsolved.")
	web.Route(w, "POST /sets/:id/close", web.ByID(s.Close)).Doc("closeSet", "End a contest now, as its owner.")
	web.Route(w, "GET /sets/:id/standings", web.ByID(s.Standings)).Doc("getSetStandings",
		"A set's solvers, best first. It is `hidden` if the owner keeps it until the close. A collection's is for its owner and organisers.")
	web.Route(w, "GET /sets/:id/sheet", s.sheet).Doc("getSetSheet",
		"A set's puzzles with their solutions. Until a contest closes it is `hidden` to all but the owner.")
	web.Route(w, "GET /sets/:id/report", web.ByID(s.Report)).Doc("getSetReport",
		"Who did what, for the owner and, unless it is a contest that has not closed, the club's organisers.")
	w.API("GET /sets/:id/report.csv", s.reportCSV).Sends("text/csv").Doc("getSetReportCSV", "The report as a spreadsheet.")
	w.Topic("report", s.findReportTopic)
	web.Route(w, "GET /me/sets", s.readOwn).Paged().Doc("listSets", "The sets that the caller has made or begun.")
	web.Route(w, "GET /clubs/:id/sets", s.readOfClub).Paged().Doc("listClubSets", "A club's sets.")
	web.Route(w, "GET /games/:id/set", web.ByID(s.OfGame)).Doc("getSetOfGame", "The set that a game is the caller's attempt in.")
}

func (s *Sets) create(r *web.Request, request CreateRequest) (Created, error) {
	if err := s.games.Imports.Take(r); err != nil {
		return Created{}, err
	}
	draft, err := s.Draft(r.Ctx, r.Player, request, func() error { return s.games.Checks.Take(r) })
	if err != nil {
		return Created{}, err
	}
	caller, err := r.EnsurePlayer()
	if err != nil {
		return Created{}, err
	}
	return s.Create(r.Ctx, caller, draft)
}

// start spares a contest's members the limit on new games, since a whole school may start from one
// address, and each has one attempt at a puzzle.
func (s *Sets) start(r *web.Request) (Started, error) {
	return s.Start(r.Ctx, r.Player, r.Param("id"), r.IntParam("n"), func(in Set) (player.Player, error) {
		if !in.contest() || in.ClubID == "" {
			if err := s.games.NewGames.Take(r); err != nil {
				return player.Player{}, err
			}
		}
		return r.EnsurePlayer()
	})
}

func (s *Sets) sheet(r *web.Request) (Sheet, error) {
	if err := s.games.Checks.Take(r); err != nil {
		return Sheet{}, err
	}
	return s.Sheet(r.Ctx, r.Player, r.Param("id"))
}

func (s *Sets) reportCSV(r *web.Request) error {
	report, err := s.Report(r.Ctx, r.Player, r.Param("id"))
	if err != nil {
		return err
	}
	return r.SendCSV("report.csv", report.table())
}

const reportTopic = "report/"

// findReportTopic sends only a number that changes with a set's report, so a follower who has since lost the right to it learns nothing.
func (s *Sets) findReportTopic(r *web.Request, id string) (feed.Topic, error) {
	set, err := open(s.DB.Read(r.Ctx), r.Player, id)
	if err != nil {
		return feed.Topic{}, err
	}
	if !set.seesReport(s.Now()) {
		return feed.Topic{}, errNotOwner
	}
	return feed.Topic{Key: reportTopic + id, Read: func(ctx context.Context) (any, error) {
		version, err := db.Value[int64](s.DB.Read(ctx).Raw(`SELECT COALESCE(SUM(2 * tries + LENGTH(stalls) + CASE state WHEN ? THEN 0 ELSE 1 END), 0)
			FROM set_attempts WHERE set_id = ?`, game.StatePlaying, id))
		return map[string]any{"type": "report", "version": version}, err
	}}, nil
}

func (s *Sets) readOwn(r *web.Request) (List, error) {
	page, err := r.Page()
	if err != nil {
		return List{}, err
	}
	return s.Own(r.Ctx, r.Player, page)
}

func (s *Sets) readOfClub(r *web.Request) (List, error) {
	page, err := r.Page()
	if err != nil {
		return List{}, err
	}
	return s.OfClub(r.Ctx, r.Player, r.Param("id"), page)
}
