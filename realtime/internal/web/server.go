// Package web serves the pages and the REST API, and upgrades sockets. A handler
// decodes its request, calls a use case of package app, and renders the answer.
package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/socket"
)

// Config is what the handlers work with.
type Config struct {
	App     *app.App
	Auth    *auth.Auth
	Ready   func() bool // whether the node can run games
	Sockets *socket.Server
	Parties socket.Feeds // by a party's id

	BaseURL        *url.URL // the site's public address; nil to take it from each request
	TrustedProxies []string // addresses or networks whose X-Forwarded-For counts
	RateLimits     bool
	Contact        string // how to reach the host, for the privacy page
	Now            func() time.Time
	Log            *slog.Logger
}

type server struct {
	Config
	origins *http.CrossOriginProtection
	limits  *limits
	site    *site.Site

	originWarning, proxyWarning rate.Sometimes
}

// New returns the handler of the whole site.
func New(config Config) (*gin.Engine, error) {
	s := &server{Config: config, origins: http.NewCrossOriginProtection(), limits: newLimits(config.RateLimits, config.Now)}
	s.originWarning.Interval, s.proxyWarning.Interval = time.Minute, time.Hour
	if s.BaseURL != nil {
		if err := s.origins.AddTrustedOrigin(s.BaseURL.Scheme + "://" + s.BaseURL.Host); err != nil {
			return nil, fmt.Errorf("base URL: %w", err)
		}
	}

	gin.SetMode(gin.ReleaseMode)
	router := gin.New()
	router.HandleMethodNotAllowed = true
	router.RemoteIPHeaders = []string{"X-Forwarded-For"}
	if err := router.SetTrustedProxies(s.TrustedProxies); err != nil {
		return nil, fmt.Errorf("trusted proxies: %w", err)
	}

	// Probes come before the middleware, so that they are neither limited nor logged.
	probe := []string{http.MethodGet, http.MethodHead}
	router.Match(probe, "/healthz", func(c *gin.Context) { c.String(http.StatusOK, "ok\n") })
	router.Match(probe, "/readyz", s.ready)

	router.Use(s.logRequest, s.recoverPanic, s.handle(s.guard), s.handle(checkParameters))
	router.NoRoute(s.handle(func(*gin.Context) error { return errNoRoute }))
	router.NoMethod(s.handle(func(*gin.Context) error { return errNoMethod }))

	api := router.Group("/api/v1", func(c *gin.Context) { c.Header("Cache-Control", "no-store") })
	s.apiRoutes(api)
	s.signInRoutes(router)
	if err := s.pageRoutes(router); err != nil {
		return nil, err
	}
	return router, nil
}

// ready does not depend on NATS: without it a node still runs the games that it
// owns, and taking every node out of the balancer would stop those too.
func (s *server) ready(c *gin.Context) {
	if s.Ready() {
		c.String(http.StatusOK, "ready\n")
	} else {
		c.String(http.StatusServiceUnavailable, "the node is stopping, or cannot reach its database\n")
	}
}

// siteURL returns the site's public address, without a trailing slash.
func (s *server) siteURL(r *http.Request) string {
	switch {
	case s.BaseURL != nil:
		return s.BaseURL.Scheme + "://" + s.BaseURL.Host
	case r.TLS != nil:
		return "https://" + r.Host
	default:
		return "http://" + r.Host
	}
}
