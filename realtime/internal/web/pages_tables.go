package web

import (
	"fmt"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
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

func (s *server) leaderboardsPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	view, err := s.readLeaderboard(c, player)
	table := showTable(c, player, view.Table, "")
	return site.Page{
		Name: "leaderboards", Title: l.T("nav.leaderboards"), Description: l.T("leaderboards.scores-lead"),
		Data: gin.H{"Size": view.Size, "Difficulty": view.Difficulty, "Period": view.Period, "Table": table},
	}, err
}

func (s *server) ratingsPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	view, err := s.readRatings(c, player)
	table := showTable(c, player, view, "")
	return site.Page{Name: "ratings", Title: l.T("leaderboards.ratings"), Description: l.T("leaderboards.ratings-lead"), Data: table}, err
}
