package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

var (
	errNoRoute  = fault.New(fault.NotFound, "there is nothing at this address")
	errNoMethod = fault.New(fault.BadMethod, "this address does not take that method")
)

// Failure is the body of a refusal or a failure. api.md has each code's status and cause.
type Failure struct {
	Error *fault.Error `json:"error"`
}

// handle adapts a handler that returns its error. The client is told what
// [fault.From] makes of it, and the log gets the cause of each fault of the server.
func (s *Server) handle(handler func(*gin.Context) error) gin.HandlerFunc {
	return func(c *gin.Context) {
		err := handler(c)
		if err == nil {
			return
		}
		told := fault.From(err)
		if told.Code.Status() >= http.StatusInternalServerError && err.Error() != told.Message && !errors.Is(err, context.Canceled) {
			s.config.Log.Error("request failed", "route", c.FullPath(), "error", err)
		}
		s.report(c, told)
	}
}

// report answers with JSON under /api/, and elsewhere with a page.
func (s *Server) report(c *gin.Context, e *fault.Error) {
	c.Abort()
	if strings.HasPrefix(c.Request.URL.Path, "/api/") {
		c.JSON(e.Code.Status(), Failure{e})
	} else {
		s.newRequest(c).ShowError(e, s.errorPageOf(c, e))
	}
}
