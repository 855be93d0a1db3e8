package web

import (
	"context"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	maxBody        = 64 << 10
	requestTimeout = 25 * time.Second
)

// logRequest logs the route's pattern and never the address, which can hold a
// game's id or an OAuth code.
func (s *server) logRequest(c *gin.Context) {
	start := time.Now()
	c.Next()
	level := slog.LevelDebug
	if c.Writer.Status() >= http.StatusInternalServerError {
		level = slog.LevelWarn
	}
	s.Log.Log(c.Request.Context(), level, "request",
		"method", c.Request.Method, "route", c.FullPath(), "status", c.Writer.Status(), "took", time.Since(start))
}

func (s *server) recoverPanic(c *gin.Context) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("request panicked", "route", c.FullPath(), "cause", cause, "stack", string(debug.Stack()))
			s.report(c, fault.ErrInternal)
		}
	}()
	c.Next()
}

// guard applies what holds for every request.
func (s *server) guard(c *gin.Context) error {
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "same-origin") // a game's address is its key
	if err := s.limits.requests.take(c); err != nil {
		return err
	}
	s.warnOfProxy(c)
	if err := s.checkOrigin(c.Request); err != nil {
		return err
	}
	// Postgres rejects these in a query, and no id holds them.
	if path := c.Request.URL.Path; !utf8.ValidString(path) || strings.ContainsRune(path, 0) {
		return errNoRoute
	}
	ctx, cancel := context.WithTimeout(c.Request.Context(), requestTimeout)
	defer cancel()
	c.Request = c.Request.WithContext(ctx)
	c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, maxBody)
	c.Next()
	return nil
}
