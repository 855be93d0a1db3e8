package result

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Results) addPages() {
	s.Web.Page("/leaderboards", s.leaderboardsPage)
	s.Web.Page("/leaderboards/ratings", s.ratingsPage)
	s.Web.Page("/players/:id", s.profilePage).Missing("no-player")
	web.Extend(s.Web, "race", "Record", web.ForCaller(s.ComputerRecord))
}

// ShownTable is a page of a leaderboard as the templates draw it.
type ShownTable[E any] struct {
	web.Pager
	Viewer *player.Player
	Rows   []shownRow[E]
}

type shownRow[E any] struct {
	Entry     E
	Own       bool
	Elsewhere string // the address of the entry's page, if this is another
}

// ShowTable puts the viewer's own row above or below the page, if it is not on it.
func ShowTable[E interface{ Position() Place }](r *web.Request, table Table[E], anchor string) ShownTable[E] {
	shown := ShownTable[E]{Pager: web.Pager{Paging: table.Paging, Links: r.Links(anchor)}, Viewer: r.Player}
	for _, entry := range table.Entries {
		shown.Rows = append(shown.Rows, shownRow[E]{Entry: entry, Own: entry.Position().ID == player.IDOf(r.Player)})
	}
	if table.You == nil {
		return shown
	}
	page := (*table.You).Position().Page
	own := shownRow[E]{Entry: *table.You, Own: true, Elsewhere: shown.Links.With("page", page)}
	if page < table.Page {
		shown.Rows = slices.Insert(shown.Rows, 0, own)
	} else if page > table.Page {
		shown.Rows = append(shown.Rows, own)
	}
	return shown
}

// tabs are the links between the leaderboards' pages. Each passes on the chosen
// board and period, so that the way back to a table finds them.
type tabs struct {
	Open   string // the name of the present tab
	choice url.Values
}

func tabsOf(r *web.Request, open string) tabs {
	t := tabs{open, url.Values{}}
	for _, name := range []string{"size", "difficulty", "period"} {
		if value := r.Query(name); value != "" {
			t.choice.Set(name, value)
		}
	}
	return t
}

// Chosen reports whether the visitor has picked a board.
func (t tabs) Chosen() bool { return t.choice.Has("size") || t.choice.Has("difficulty") }

// Leaderboards links to the overview or to the best scores.
func (t tabs) Leaderboards(view string) string {
	query := maps.Clone(t.choice)
	query.Set("view", view)
	return "/leaderboards?" + query.Encode()
}

func (t tabs) Ratings() string {
	return (&url.URL{Path: "/leaderboards/ratings", RawQuery: t.choice.Encode()}).String()
}

func (t tabs) Daily() string {
	if size, _ := strconv.Atoi(t.choice.Get("size")); slices.Contains(game.DailySizes(), size) {
		return fmt.Sprintf("/daily?size=%d#table", size)
	}
	return "/daily#table"
}

// leaderboardsPage opens on the overview, unless its address names a table.
func (s *Results) leaderboardsPage(r *web.Request) (site.Page, error) {
	scores := tabsOf(r, "scores")
	if view := r.Query("view"); view == "overview" || view == "" && !scores.Chosen() && r.Query("page") == "" {
		return s.overviewPage(r)
	}
	view, err := s.readLeaderboard(r)
	table := ShowTable(r, view.Table, "")
	return site.Page{
		Name: "leaderboards", Title: r.T("nav.leaderboards"), Description: r.T("leaderboards.scores-lead"),
		Data: web.Data{"Tabs": scores, "Links": table.Links, "Size": view.Size, "Difficulty": view.Difficulty, "Period": view.Period, "Table": table},
	}, err
}

func (s *Results) overviewPage(r *web.Request) (site.Page, error) {
	period, err := queryPeriod(r)
	if err != nil {
		return site.Page{}, err
	}
	now, err := r.LocalTime()
	if err != nil {
		return site.Page{}, err
	}
	view, err := s.overview(r.Ctx, r.Player, period, now)
	return site.Page{
		Name: "overview", Title: r.T("nav.leaderboards"), Description: r.T("leaderboards.overview-lead"),
		Data: web.Data{
			"Period": period, "Dailies": view.Dailies, "Scores": view.Scores, "Ratings": view.Ratings,
			"Tabs": tabsOf(r, "overview"), "Links": r.Links(""), "Viewer": r.Player,
		},
	}, err
}

func (s *Results) ratingsPage(r *web.Request) (site.Page, error) {
	view, err := s.readRatings(r)
	return site.Page{
		Name: "ratings", Title: r.T("leaderboards.ratings"), Description: r.T("leaderboards.ratings-lead"),
		Data: struct {
			ShownTable[RatingEntry]
			Tabs tabs
		}{ShowTable(r, view, ""), tabsOf(r, "ratings")},
	}, err
}

type shownChart struct {
	site.Chart
	Size       int
	Difficulty engine.Difficulty
}

func (s *Results) profilePage(r *web.Request) (site.Page, error) {
	view, err := s.readProfile(r)
	charts := kit.Map(view.Times, func(series TimeSeries) shownChart {
		solves := kit.Map(series.Solves, func(solve SolveTime) site.Solve { return site.Solve(solve) })
		return shownChart{site.NewChart(solves), series.Size, series.Difficulty}
	})
	slices.SortStableFunc(charts, func(a, b shownChart) int { return len(b.Dots) - len(a.Dots) })
	return site.Page{Name: "profile", Title: view.Player.Name, Data: struct {
		Profile
		Pager  web.Pager    // of the history
		Charts []shownChart // the most played board first
	}{view, web.Pager{Paging: view.History.Paging, Links: r.Links("#history")}, charts}}, err
}
