package set

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

const (
	setsOnClubPage = 3
	rowsOnSetPage  = 50
)

func (s *Sets) addPages() {
	w := s.Web
	w.Page("/sets", s.setsPage).Unlisted()
	w.Page("/sets/new", s.newSetPage).Missing("no-set").Unlisted()
	w.Page("/sets/:id", club.ForMembers(s.setPage)).Unlisted()
	w.Page("/sets/:id/report", s.reportPage).Missing("no-set").Unlisted()
	w.Page("/clubs/:id/sets", club.ForMembers(s.clubSetsPage)).Unlisted()
	web.Extend(w, "club", "Sets", func(r *web.Request) (List, error) {
		return s.list(r.Ctx, r.Player, gorm.Expr(`club_id = ?`, r.Param("id")), 1, setsOnClubPage)
	})
}

func listData(r *web.Request, list List) web.Data {
	return web.Data{"Sets": list, "Pager": web.Pager{Paging: list.Paging, Links: r.Links("")}}
}

func (s *Sets) setsPage(r *web.Request) (site.Page, error) {
	list, err := s.readOwn(r)
	return site.Page{Name: "sets", Title: r.T("set.title"), Description: r.T("set.lead"), Data: listData(r, list)}, err
}

func (s *Sets) clubSetsPage(r *web.Request) (site.Page, error) {
	view, err := s.clubs.Get(r.Ctx, r.Player, r.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	list, err := s.readOfClub(r)
	data := listData(r, list)
	data["Club"], data["Tab"] = view, "sets"
	return site.Page{Name: "club-sets", Title: cmp.Or(view.Name, r.T("club.unnamed")), Data: data}, err
}

func (s *Sets) newSetPage(r *web.Request) (site.Page, error) {
	own, err := s.clubs.Own(r.Ctx, r.Player)
	if err != nil {
		return site.Page{}, err
	}
	data := web.Data{"Clubs": slices.DeleteFunc(own.Clubs, func(c club.Listing) bool { return !c.Organiser }), "Club": r.Query("club"), "From": nil}
	if id := r.Query("from"); id != "" {
		from, err := owned(s.DB.Read(r.Ctx), r.Player, id)
		if err != nil {
			return site.Page{}, err
		}
		data["From"] = from.Set
	}
	return site.Page{Name: "set-new", Title: r.T("set.new"), Description: r.T("set.lead"), Data: data}, nil
}

func titleOf(r *web.Request, set Summary) string { return cmp.Or(set.Title, r.T("set.untitled")) }

func (s *Sets) setPage(r *web.Request) (site.Page, error) {
	view, err := s.Get(r.Ctx, r.Player, r.Param("id"))
	if err != nil {
		return site.Page{}, err
	}
	data := web.Data{"Set": view, "Title": titleOf(r, view.Summary), "Now": s.Now().UTC(), "Rows": nil, "Solvers": 0, "Club": nil}
	if view.Closes != nil {
		standings, err := s.Standings(r.Ctx, r.Player, view.ID)
		if err != nil && !errors.Is(err, errSealed) {
			return site.Page{}, err
		}
		data["Rows"], data["Solvers"] = leaders(standings.Rows), len(standings.Rows)
	}
	own, err := s.clubs.Own(r.Ctx, r.Player)
	if i := slices.IndexFunc(own.Clubs, func(c club.Listing) bool { return c.ID == view.Club }); i >= 0 {
		data["Club"] = own.Clubs[i]
	}
	return site.Page{Name: "set", Title: titleOf(r, view.Summary), Description: r.T("set.count", "count", view.Count), Data: data}, err
}

// leaders returns the first rows, and the caller's own.
func leaders(rows []Standing) (shown []Standing) {
	for i, row := range rows {
		if i < rowsOnSetPage || row.You {
			shown = append(shown, row)
		}
	}
	return shown
}

// mapCell is a cell of a map of stalls that has a clue or a count.
type mapCell struct {
	X, Y    int
	Clue    string
	Stalled int
	Heat    int // from 0 to 3
}

// Map returns what the report's page draws on a puzzle's grid.
func (p PuzzleReport) Map() (cells []mapCell) {
	most := max(1, slices.Max(p.Stalled))
	for i, clue := range p.Puzzle.Clues {
		cell := mapCell{X: i % p.Size, Y: i / p.Size, Stalled: p.Stalled[i], Heat: (3*p.Stalled[i] + most - 1) / most}
		switch {
		case clue == engine.AnySize:
			cell.Clue = "?"
		case clue != 0:
			cell.Clue = strconv.Itoa(clue)
		case cell.Stalled == 0:
			continue
		}
		cells = append(cells, cell)
	}
	return cells
}

func (s *Sets) reportPage(r *web.Request) (site.Page, error) {
	report, err := s.Report(r.Ctx, r.Player, r.Param("id"))
	title := titleOf(r, report.Summary)
	return site.Page{Name: "set-report", Title: r.T("set.report") + " · " + title, Data: web.Data{"Report": report, "Title": title}}, err
}
