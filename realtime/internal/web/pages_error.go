package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// ErrorPage is what an error page shows.
type ErrorPage struct {
	Kind  string // names the messages "error-page.KIND" and "error-page.KIND-text"
	Retry string // where to try again, if that may help
	Back  string // where to go otherwise
}

// ShowError shows a failure to a browser.
func (r *Request) ShowError(e *fault.Error, shown ErrorPage) {
	page := site.Page{Name: "error", Status: e.Code.Status(), Title: r.T("error-page." + shown.Kind), Data: shown}
	r.forAnyone = true
	if page.Status < http.StatusTooManyRequests && r.Identify() == nil { // the other errors call for less work, not more
		page.Viewer = r.viewer()
	}
	if err := r.render(page); err != nil {
		r.server.config.Log.Error("the error page failed", "error", err)
		r.String(e.Code.Status(), "%s\n", e.Message)
	}
}

func (s *Server) errorPageOf(c *gin.Context, e *fault.Error) ErrorPage {
	again := ""
	if c.Request.Method == http.MethodGet {
		again = "?" + c.Request.URL.RawQuery
	}
	switch page := s.pages[c.FullPath()]; {
	case e.Code.Status() == http.StatusTooManyRequests:
		return ErrorPage{Kind: "rate-limited", Retry: again}
	case e.Code.Status() >= http.StatusInternalServerError:
		return ErrorPage{Kind: "internal", Retry: again}
	case e.Code.Status() != http.StatusNotFound && c.Request.Method != http.MethodGet:
		return ErrorPage{Kind: "refused"}
	case page != nil && page.missing != "":
		return ErrorPage{Kind: page.missing}
	default:
		return ErrorPage{Kind: "no-page"}
	}
}
