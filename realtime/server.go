// Package realtime is the Nurikabe Race server: its pages, REST API and game
// sockets behind one [http.Handler].
package realtime

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"runtime"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/cluster"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/socket"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

const (
	pruneEvery = time.Hour
	// goodbyeTimeout is how long clients get to answer the closing of their sockets.
	goodbyeTimeout = 500 * time.Millisecond
)

// The build tag testclock replaces these.
var (
	systemNow     = time.Now
	addTestRoutes = func(*Server) {}
)

// Server is one node of Nurikabe Race.
type Server struct {
	handler http.Handler
	metrics *metrics

	store   *store.Store
	nats    *cluster.NATS
	relay   *cluster.Relay
	hub     *hub.Hub
	parties *hub.Feeds
	sockets *socket.Server
	app     *app.App

	stopChores context.CancelFunc
	chores     sync.WaitGroup
	shutdown   sync.Once
}

// New opens the database, brings its schema up to date and starts a node. ctx
// bounds the start only. The caller must call [Server.Shutdown]. An error that
// lies in config is a [*ConfigError].
func New(ctx context.Context, config Config) (*Server, error) {
	config.Logger = cmp.Or(config.Logger, slog.Default())
	if config.now == nil {
		config.now = systemNow
	}
	baseURL, err := config.baseURL()
	if err = cmp.Or(err, config.validate(), config.SignIn.validate(baseURL)); err != nil {
		return nil, err
	}
	s := &Server{metrics: newMetrics()}
	chores, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.stopChores = stop

	// Generating, importing, hinting and replaying may each take half of the cores.
	workers := max(1, runtime.GOMAXPROCS(0)/2)
	pool := boards.NewPool(workers, config.Logger)
	s.chores.Go(func() { pool.Refill(chores) })

	cases := app.Config{Boards: pool, Importer: boards.NewImporter(workers), Workers: workers, Now: config.now}
	cases.Filter = account.NewFilter(config.BlockedWords)
	if err := s.start(ctx, config, baseURL, cases); err != nil {
		return nil, errors.Join(err, s.Shutdown(ctx))
	}
	addTestRoutes(s)
	s.chores.Go(func() { s.app.KeepGamesFresh(chores, config.Logger) })
	s.chores.Go(func() { s.prune(chores, config.Logger) })
	return s, nil
}

func (s *Server) start(ctx context.Context, config Config, baseURL *url.URL, cases app.Config) (err error) {
	s.store, err = store.Open(ctx, store.Options{Database: config.Database, Exclusive: true, Now: config.now, Log: config.Logger})
	if err != nil {
		return &ConfigError{"Database", err}
	}

	node := hub.Config{Store: s.store, Coach: coach.New(cases.Workers), Now: config.now, Log: config.Logger, OnCommit: s.metrics.observeCommit}
	var hints hub.Hints
	if config.NATS != "" {
		if s.nats, err = cluster.DialNATS(config.NATS, config.Logger); err != nil {
			return &ConfigError{"NATS", err}
		}
		s.relay = cluster.NewRelay(s.nats, config.Logger)
		node.Relay, hints = s.relay, cluster.Hints{Transport: s.nats}
	}
	// The hub tells the feeds, which read through the app, which needs the hub. Nothing is read before a socket opens.
	readParty := func(ctx context.Context, id string) (wire.Frame, error) { return s.app.PartyMessage(ctx, id) }
	if s.parties, err = hub.StartFeeds(readParty, hints, config.Logger); err != nil {
		return err
	}
	node.OnEnd = func(ended game.Settings) {
		if ended.Round != nil {
			s.parties.Changed(ended.Round.Party)
		}
	}
	if s.hub, err = hub.Start(ctx, node); err != nil {
		return err
	}
	s.sockets = socket.NewServer(s.hub, !config.DisableRateLimits)
	s.metrics.watch(s)

	cases.Store, cases.Hub, cases.Announce = s.store, s.hub, s.parties.Changed
	s.app = app.New(cases)
	s.handler, err = web.New(web.Config{
		App: s.app, Auth: auth.New(s.store, config.SignIn.authConfig(baseURL)), Ready: s.hub.Ready, Sockets: s.sockets, Parties: s.parties,
		BaseURL: baseURL, TrustedProxies: config.TrustedProxies, RateLimits: !config.DisableRateLimits,
		Contact: config.Contact, Now: config.now, Log: config.Logger,
	})
	return err
}

func (s *Server) prune(ctx context.Context, log *slog.Logger) {
	for {
		if err := s.store.Prune(ctx); err != nil && ctx.Err() == nil {
			log.Warn("cannot delete expired data", "error", err)
		}
		select {
		case <-time.After(pruneEvery):
		case <-ctx.Done():
			return
		}
	}
}

// Handler returns the whole site, to be served at the root of a host. The
// [http.Server] should have read and write timeouts; they do not affect sockets.
func (s *Server) Handler() http.Handler { return s.handler }

// MetricsHandler returns the node's Prometheus metrics. Keep it off the public address.
func (s *Server) MetricsHandler() http.Handler { return s.metrics.handler() }

// Shutdown saves what is in flight, hands the node's games over, closes its
// sockets and disconnects. Call it after [http.Server.Shutdown], which leaves
// sockets open. Later calls do nothing.
func (s *Server) Shutdown(ctx context.Context) (err error) {
	s.shutdown.Do(func() {
		s.stopChores()
		if s.parties != nil {
			s.parties.Stop()
		}
		if s.hub != nil {
			err = s.hub.Stop(ctx)
		}
		if s.sockets != nil {
			goodbye, cancel := context.WithTimeout(ctx, goodbyeTimeout)
			defer cancel()
			s.sockets.Stop(goodbye)
		}
		if s.relay != nil {
			s.relay.Stop()
			s.nats.Close()
		}
		s.chores.Wait()
		if s.store != nil {
			err = errors.Join(err, s.store.Close())
		}
	})
	return err
}
