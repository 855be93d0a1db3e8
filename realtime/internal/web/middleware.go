package web

import (
	"context"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

const (
	maxBody        = 64 << 10
	requestTimeout = 25 * time.Second
)

// logRequest logs the route's pattern and never the address, which can hold a
// game's id or an OAuth code.
func (s *Server) logRequest(c *gin.Context) {
	start := time.Now()
	c.Next()
	level := slog.LevelDebug
	if c.Writer.Status() >= http.StatusInternalServerError {
		level = slog.LevelWarn
	}
	s.config.Log.Log(c.Request.Context(), level, "request",
		"method", c.Request.Method, "route", c.FullPath(), "status", c.Writer.Status(), "took", time.Since(start))
}

func (s *Server) recoverPanic(c *gin.Context) {
	defer func() {
		if cause := recover(); cause != nil {
			s.config.Log.Error("request panicked", "route", c.FullPath(), "cause", cause, "stack", string(debug.Stack()))
			s.report(c, fault.ErrInternal)
		}
	}()
	c.Next()
}

// guard applies what holds for every request.
func (s *Server) guard(c *gin.Context) error {
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "same-origin") // a game's address is its key
	dropForwardedPorts(c.Request.Header)
	if err := s.limitOf(c).take(c); err != nil {
		return err
	}
	s.warnOfProxy(c)
	if err := s.checkOrigin(c.Request); err != nil {
		return err
	}
	// Postgres rejects these in a query, and no id holds them.
	if !db.Storable(c.Request.URL.Path) {
		return errNoRoute
	}
	ctx, cancel := context.WithTimeout(work.ForClient(c.Request.Context(), client(c).String()), requestTimeout)
	defer cancel()
	endTurn, err := s.turns.await(ctx, client(c))
	if err != nil {
		return err
	}
	defer endTurn()
	c.Request = c.Request.WithContext(work.OnWaiting(ctx, endTurn))
	c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, maxBody)
	c.Next()
	return nil
}
