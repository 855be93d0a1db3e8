package web

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// links makes the addresses of other views of the present page.
type links struct {
	here   *url.URL
	anchor string // such as "#table", for a list that is not at the top of its page
}

func (l links) Here() string { return l.here.RequestURI() }

// With changes one parameter. A change of any but the page goes back to the first page.
func (l links) With(name string, value any) string {
	query := l.here.Query()
	query.Del("page")
	query.Set(name, fmt.Sprint(value))
	return "?" + query.Encode() + l.anchor
}

func (l links) Previous(p ranking.Paging) string { return l.With("page", min(p.Page-1, p.Pages)) }
func (l links) Next(p ranking.Paging) string     { return l.With("page", p.Page+1) }

type pager struct {
	ranking.Paging
	Links links
}

// shownTable is a page of a leaderboard as the templates draw it.
type shownTable[E any] struct {
	pager
	Viewer *account.Player
	Rows   []shownRow[E]
}

type shownRow[E any] struct {
	Entry     E
	Own       bool
	Elsewhere string // the address of the entry's page, if this is another
}

type placed interface{ Position() app.Place }

// showTable puts the viewer's own row above or below the page, if it is not on it.
func showTable[E placed](c *gin.Context, viewer *account.Player, table app.Table[E], anchor string) shownTable[E] {
	shown := shownTable[E]{pager: pager{table.Paging, links{c.Request.URL, anchor}}, Viewer: viewer}
	for _, entry := range table.Entries {
		shown.Rows = append(shown.Rows, shownRow[E]{Entry: entry, Own: viewer != nil && entry.Position().ID == viewer.ID})
	}
	if table.You == nil {
		return shown
	}
	page := (*table.You).Position().Page
	own := shownRow[E]{Entry: *table.You, Own: true, Elsewhere: shown.Links.With("page", page)}
	if page < table.Page {
		shown.Rows = append([]shownRow[E]{own}, shown.Rows...)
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

func tabsOf(c *gin.Context, open string) tabs {
	t := tabs{open, url.Values{}}
	for _, name := range []string{"size", "difficulty", "period"} {
		if value := c.Query(name); value != "" {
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
	if size, _ := strconv.Atoi(t.choice.Get("size")); daily.CheckSize(size) == nil {
		return fmt.Sprintf("/daily?size=%d#table", size)
	}
	return "/daily#table"
}

// leaderboardsPage opens on the overview, unless its address names a table.
func (s *server) leaderboardsPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	scores := tabsOf(c, "scores")
	if view := c.Query("view"); view == "overview" || view == "" && !scores.Chosen() && c.Query("page") == "" {
		return s.overviewPage(c, player, l)
	}
	view, err := s.readLeaderboard(c, player)
	table := showTable(c, player, view.Table, "")
	return site.Page{
		Name: "leaderboards", Title: l.T("nav.leaderboards"), Description: l.T("leaderboards.scores-lead"),
		Data: gin.H{"Tabs": scores, "Links": table.Links, "Size": view.Size, "Difficulty": view.Difficulty, "Period": view.Period, "Table": table},
	}, err
}

func (s *server) overviewPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	view, err := s.App.Overview(c.Request.Context(), player, ranking.Period(c.Query("period")))
	return site.Page{
		Name: "overview", Title: l.T("nav.leaderboards"), Description: l.T("leaderboards.overview-lead"),
		Data: struct {
			app.Overview
			Tabs   tabs
			Links  links
			Viewer *account.Player
		}{view, tabsOf(c, "overview"), links{here: c.Request.URL}, player},
	}, err
}

func (s *server) ratingsPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	view, err := s.readRatings(c, player)
	return site.Page{
		Name: "ratings", Title: l.T("leaderboards.ratings"), Description: l.T("leaderboards.ratings-lead"),
		Data: struct {
			shownTable[app.RatingEntry]
			Tabs tabs
		}{showTable(c, player, view, ""), tabsOf(c, "ratings")},
	}, err
}
