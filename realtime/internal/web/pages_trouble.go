package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// trouble is what an error page shows.
type trouble struct {
	Kind  string // names the messages "trouble.KIND" and "trouble.KIND-text"
	Retry string // where to try again, if that may help
	Back  string // where to go otherwise
}

// missing has the trouble for each route whose address names something that may not exist.
var missing = map[string]string{
	"/g/:id":         "no-game",
	"/g/:id/replay":  "no-game",
	"/c/:id/:player": "no-challenge",
	"/players/:id":   "no-player",
	"/daily":         "no-day",
	"/daily/archive": "no-day",
}

// errorPage shows a failure to a browser.
func (s *server) errorPage(c *gin.Context, p *problem) { s.renderTrouble(c, p, troubleOf(c, p)) }

func (s *server) renderTrouble(c *gin.Context, p *problem, shown trouble) {
	title := s.site.Locale(c.Request).T("trouble." + shown.Kind)
	if err := s.render(c, site.Page{Name: "trouble", Status: p.status, Title: title, Data: shown}); err != nil {
		s.Log.Error("the error page failed", "error", err)
		c.String(p.status, "%s\n", p.Message)
	}
}

func troubleOf(c *gin.Context, p *problem) trouble {
	again := ""
	if c.Request.Method == http.MethodGet {
		again = "?" + c.Request.URL.RawQuery
	}
	switch {
	case p.status == http.StatusTooManyRequests:
		return trouble{Kind: "rate-limited", Retry: again}
	case p.status >= http.StatusInternalServerError:
		return trouble{Kind: "internal", Retry: again}
	case p.status != http.StatusNotFound && c.Request.Method != http.MethodGet:
		return trouble{Kind: "refused"}
	case missing[c.FullPath()] != "":
		return trouble{Kind: missing[c.FullPath()]}
	default:
		return trouble{Kind: "no-page"}
	}
}
