// Package web is what the features' routes and pages share: the router and its guards,
// the caller, limits, errors and rendering. It knows no feature.
package web

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"

	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// Config says how the site is reached.
type Config struct {
	BaseURL        *url.URL      // the site's public address; nil to take it from each request
	NetworkURL     func() string // the site's address on the local network, or ""; may be nil
	TrustedProxies []string      // addresses or networks whose X-Forwarded headers count
	RateLimits     bool
	Now            func() time.Time
	Log            *slog.Logger
}

// Server collects the routes and pages while the features are wired, and then serves them.
type Server struct {
	config  Config
	router  *gin.Engine
	origins *http.CrossOriginProtection
	proxies proxies
	site    *site.Site
	logins  Logins
	ready   func() bool

	operations []*Operation
	pages      map[string]*Page // by route
	extras     map[string][]extra
	topics     map[string]TopicFinder
	notices    []NoticeSource
	today      []func(*Request) ([]TodayItem, error)

	requests, files, upgrades, guests *Limit
	turns                             *turns
	sockets                           *quota

	originWarning, proxyWarning, upgradeWarning rate.Sometimes
}

// New returns a server that has only the probes and the site's files.
func New(config Config) (*Server, error) {
	gin.SetMode(gin.ReleaseMode)
	s := &Server{
		config: config, router: gin.New(), origins: http.NewCrossOriginProtection(),
		pages: map[string]*Page{}, extras: map[string][]extra{}, topics: map[string]TopicFinder{},
	}
	s.addLimits()

	s.originWarning.Interval, s.proxyWarning.Interval, s.upgradeWarning.Interval = time.Minute, time.Hour, 10*time.Minute
	if config.BaseURL != nil {
		if err := s.origins.AddTrustedOrigin(config.BaseURL.Scheme + "://" + config.BaseURL.Host); err != nil {
			return nil, fmt.Errorf("base URL: %w", err)
		}
	}
	s.router.HandleMethodNotAllowed = true
	s.router.RemoteIPHeaders = []string{"X-Forwarded-For"}
	var err error
	s.proxies, err = parseProxies(config.TrustedProxies)
	if err := errors.Join(err, s.router.SetTrustedProxies(config.TrustedProxies)); err != nil {
		return nil, fmt.Errorf("trusted proxies: %w", err)
	}
	s.addProbes() // before the middleware, so that they are neither limited nor logged
	s.router.Use(s.logRequest, s.recoverPanic, s.handle(s.guard), s.handle(checkParameters))
	s.router.NoRoute(s.handle(func(*gin.Context) error { return errNoRoute }))
	s.router.NoMethod(s.handle(func(*gin.Context) error { return errNoMethod }))
	s.addFiles()
	s.Topic("notices", s.findNotices)
	return s, nil
}

// Handler builds the web client and returns the whole site. ready reports whether the node can run games.
func (s *Server) Handler(ready func() bool) (http.Handler, error) {
	built, err := site.Embedded()
	if err != nil {
		return nil, err
	}
	s.site, s.ready = built, ready
	return s.router, nil
}

func (s *Server) addProbes() {
	probe := func(path string, answer gin.HandlerFunc) *Operation {
		s.router.Match([]string{http.MethodGet, http.MethodHead}, path, answer)
		return s.describe(http.MethodGet, path).Sends("text/plain").ForAnyone()
	}
	probe("/healthz", func(c *gin.Context) { c.String(http.StatusOK, "ok\n") }).Doc("getHealth", "Whether the process serves.")
	// Readiness does not depend on NATS: without it a node still runs the games that it
	// owns, and taking every node out of the balancer would stop those too.
	probe("/readyz", func(c *gin.Context) {
		if s.ready() {
			c.String(http.StatusOK, "ready\n")
		} else {
			c.String(http.StatusServiceUnavailable, "the node is stopping, or cannot reach its database\n")
		}
	}).Doc("getReadiness", "Whether a load balancer should send requests here. It is 503 while the node is stopping or cannot reach its database.")
}
