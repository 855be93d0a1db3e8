package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

func badRequest(format string, args ...any) *fault.Error {
	return fault.New(fault.BadRequest, format, args...)
}

var (
	errNoRoute  = fault.New(fault.NotFound, "there is nothing at this address")
	errNoMethod = fault.New(fault.BadMethod, "this address does not take that method")
)

// handle adapts a handler that returns its error. The client is told what
// [fault.From] makes of it, and the log gets the cause of each fault of the server.
func (s *server) handle(handler func(*gin.Context) error) gin.HandlerFunc {
	return func(c *gin.Context) {
		err := handler(c)
		if err == nil {
			return
		}
		told := fault.From(err)
		if told.Code.Status() >= http.StatusInternalServerError && err.Error() != told.Message && !errors.Is(err, context.Canceled) {
			s.Log.Error("request failed", "route", c.FullPath(), "error", err)
		}
		s.report(c, told)
	}
}

// report answers with JSON under /api/, and elsewhere with a page.
func (s *server) report(c *gin.Context, e *fault.Error) {
	c.Abort()
	if strings.HasPrefix(c.Request.URL.Path, "/api/") {
		c.JSON(e.Code.Status(), gin.H{"error": e})
	} else {
		s.showError(c, e)
	}
}
