package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// problem is a failure as the client is told of it.
type problem struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (p *problem) Error() string { return p.Message }

func fail(status int, code, format string, args ...any) *problem {
	return &problem{status, code, fmt.Sprintf(format, args...)}
}

func badRequest(format string, args ...any) *problem {
	return fail(http.StatusBadRequest, "bad-request", format, args...)
}

var (
	errNoRoute  = fail(http.StatusNotFound, "not-found", "there is nothing at this address")
	errNoMethod = fail(http.StatusMethodNotAllowed, "bad-method", "this address does not take that method")
	errInternal = fail(http.StatusInternalServerError, "internal", "something went wrong on the server")
	// errUnavailable stands for any error without a code, which comes from the database.
	errUnavailable = fail(http.StatusServiceUnavailable, "unavailable", "the server cannot reach its data just now; try again")
)

// refusalStatus has the status for each refusal that is no plain conflict.
var refusalStatus = map[string]int{
	"bad-request":        http.StatusBadRequest,
	"bad-puzzle":         http.StatusBadRequest,
	"not-seated":         http.StatusForbidden,
	"not-host":           http.StatusForbidden,
	"removed":            http.StatusForbidden,
	"hidden":             http.StatusForbidden,
	"not-found":          http.StatusNotFound,
	"no-such-player":     http.StatusNotFound,
	"no-solution":        http.StatusUnprocessableEntity,
	"multiple-solutions": http.StatusUnprocessableEntity,
	"solver-timeout":     http.StatusUnprocessableEntity,
	"nothing-to-shade":   http.StatusUnprocessableEntity,
	"busy":               http.StatusServiceUnavailable,
	"unavailable":        http.StatusServiceUnavailable,
}

// handle adapts a handler that returns its error. A *problem or a *game.Refusal
// is shown to the client; any other error is only logged.
func (s *server) handle(handler func(*gin.Context) error) gin.HandlerFunc {
	return func(c *gin.Context) {
		if err := handler(c); err != nil {
			s.report(c, s.asProblem(c, err))
		}
	}
}

func (s *server) asProblem(c *gin.Context, err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	if r, ok := errors.AsType[*game.Refusal](err); ok {
		status, listed := refusalStatus[r.Code]
		if !listed {
			status = http.StatusConflict
		}
		return &problem{status, r.Code, r.Message}
	}
	if !errors.Is(err, context.Canceled) {
		s.Log.Error("request failed", "route", c.FullPath(), "error", err)
	}
	return errUnavailable
}

// report answers with JSON under /api/, and elsewhere with a page.
func (s *server) report(c *gin.Context, p *problem) {
	c.Abort()
	if strings.HasPrefix(c.Request.URL.Path, "/api/") {
		c.JSON(p.status, gin.H{"error": p})
	} else {
		s.errorPage(c, p)
	}
}
