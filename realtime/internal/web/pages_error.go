package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// errorPage is what an error page shows.
type errorPage struct {
	Kind  string // names the messages "error-page.KIND" and "error-page.KIND-text"
	Retry string // where to try again, if that may help
	Back  string // where to go otherwise
}

// missing has the kind of error page for each route whose address names something that may not exist.
var missing = map[string]string{
	"/g/:id":          "no-game",
	"/g/:id/replay":   "no-game",
	"/c/:id/:player":  "no-challenge",
	"/p/:code":        "no-party",
	"/p/:code/screen": "no-party",
	"/follow/:token":  "no-follow",
	"/puzzles/:id":    "no-puzzle",
	"/players/:id":    "no-player",
	"/daily":          "no-day",
	"/daily/archive":  "no-day",
}

// showError shows a failure to a browser.
func (s *server) showError(c *gin.Context, p *fault.Error) { s.renderError(c, p, errorPageOf(c, p)) }

func (s *server) renderError(c *gin.Context, p *fault.Error, shown errorPage) {
	title := s.site.Locale(c.Request).T("error-page." + shown.Kind)
	page := site.Page{Name: "error", Status: p.Code.Status(), Title: title, Data: shown}
	if page.Status < http.StatusTooManyRequests { // the other errors call for less work, not more
		page.Viewer = s.viewerIfKnown(c)
	}
	if err := s.render(c, page); err != nil {
		s.Log.Error("the error page failed", "error", err)
		c.String(p.Code.Status(), "%s\n", p.Message)
	}
}

func errorPageOf(c *gin.Context, p *fault.Error) errorPage {
	again := ""
	if c.Request.Method == http.MethodGet {
		again = "?" + c.Request.URL.RawQuery
	}
	switch {
	case p.Code.Status() == http.StatusTooManyRequests:
		return errorPage{Kind: "rate-limited", Retry: again}
	case p.Code.Status() >= http.StatusInternalServerError:
		return errorPage{Kind: "internal", Retry: again}
	case p.Code.Status() != http.StatusNotFound && c.Request.Method != http.MethodGet:
		return errorPage{Kind: "refused"}
	case missing[c.FullPath()] != "":
		return errorPage{Kind: missing[c.FullPath()]}
	default:
		return errorPage{Kind: "no-page"}
	}
}
