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
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/cluster"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// goodbyeTimeout is how long clients get to answer the closing of their sockets.
const goodbyeTimeout = 500 * time.Millisecond

// The build tag testclock replaces these.
var (
	systemNow     = time.Now
	addTestRoutes = func(*Server) {}
	boardSeed     uint64
)

// Server is one node of Nurikabe Race.
type Server struct {
	handler http.Handler
	metrics *metrics

	db       *db.DB
	features *features.All
	nats     *cluster.NATS
	relay    *cluster.Relay
	hub      *hub.Hub

	stopChores context.CancelFunc
	chores     sync.WaitGroup
	shutdown   sync.Once
}

// New opens the database, brings its schema up to date and starts a node. ctx
// bounds the start only. The caller must call [Server.Shutdown]. An error that
// lies in config is a [*ConfigError].
func New(ctx context.Context, config Config) (*Server, error) {
	config.Logger = cmp.Or(config.Logger, slog.Default())
	config.seed = cmp.Or(config.seed, boardSeed)
	if config.now == nil {
		config.now = systemNow
	}
	baseURL, err := config.baseURL()
	if err != nil {
		return nil, err
	}
	if err := config.validate(baseURL); err != nil {
		return nil, err
	}
	s := &Server{metrics: newMetrics()}
	chores, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.stopChores = stop
	if err := s.start(ctx, config, baseURL); err != nil {
		return nil, errors.Join(err, s.Shutdown(ctx))
	}
	addTestRoutes(s)
	chore := func(run func(context.Context)) { s.chores.Go(func() { run(chores) }) }
	chore(s.features.Feed.Run)
	if !config.noChores {
		chore(s.features.Games.Boards.Refill)
		chore(s.features.Jobs.Run)
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, config Config, baseURL *url.URL) (err error) {
	s.db, err = db.Open(ctx, db.Options{Database: config.Database, Exclusive: true, Backups: config.Backups, Now: config.now, Log: config.Logger})
	if err != nil {
		return &ConfigError{"Database", err}
	}
	if err := s.db.Claim(ctx, config.NATS == ""); err != nil {
		return &ConfigError{"Database", err}
	}
	s.features, err = features.New(s.db, features.Config{
		Web:     web.Config{BaseURL: baseURL, NetworkURL: config.NetworkURL, TrustedProxies: config.TrustedProxies, RateLimits: !config.DisableRateLimits},
		Account: config.accountConfig(baseURL), BlockedWords: config.BlockedWords, Seed: config.seed, Log: config.Logger,
	})
	if err != nil {
		return err
	}
	if config.Backups != "" {
		if err := s.addBackups(ctx); err != nil {
			return err
		}
	}
	if err := s.features.Jobs.Prepare(ctx); err != nil {
		return err
	}
	node := hub.Config{OnCommit: s.metrics.observeCommit}
	if config.NATS != "" {
		if s.nats, err = cluster.DialNATS(config.NATS, config.Logger); err != nil {
			return &ConfigError{"NATS", err}
		}
		s.relay = cluster.NewRelay(s.nats, config.Logger)
		node.Relay = s.relay
	}
	if s.hub, err = s.features.StartHub(ctx, node); err != nil {
		return err
	}
	s.metrics.watch(s)
	s.handler, err = s.features.Web.Handler(s.hub.Ready)
	return err
}

func (s *Server) addBackups(ctx context.Context) error {
	const job = "back up"
	s.features.Jobs.Every(job, time.Hour, s.backUp)
	web.Extend(s.features.Web, "privacy", "Backups", func(*web.Request) (bool, error) { return true, nil })
	return jobs.Schedule(s.db.Write(ctx), job, "", s.db.Now()) // a host who has mended the folder sees at once whether it works
}

// backUp leaves a failure to its next turn, since a job that fails is repeated within seconds.
func (s *Server) backUp(ctx context.Context) error {
	if err := s.db.BackUpDaily(ctx); err != nil && ctx.Err() == nil {
		s.features.Log.Error("the daily backup failed, and will be tried again in an hour", "error", err)
	}
	return ctx.Err()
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

		if s.hub != nil {
			err = s.hub.Stop(ctx)
		}
		if s.features != nil {
			goodbye, cancel := context.WithTimeout(ctx, goodbyeTimeout)
			defer cancel()
			s.features.Sockets.Stop(goodbye)
		}
		if s.relay != nil {
			s.relay.Stop()
			s.nats.Close()
		}
		s.chores.Wait()
		if s.features != nil {
			s.features.Close()
		}
		if s.db != nil {
			err = errors.Join(err, s.db.Close())
		}
	})
	return err
}
