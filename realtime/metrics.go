package realtime

import (
	"errors"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

type metrics struct {
	registry                      *prometheus.Registry
	moves, solves, failed, fenced prometheus.Counter
	commits                       prometheus.Histogram
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	counter := func(name, help string) prometheus.Counter {
		return promauto.With(registry).NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	return &metrics{
		registry: registry,
		moves:    counter("nurikabe_moves_total", "Moves saved."),
		solves:   counter("nurikabe_solves_total", "Boards solved."),
		failed:   counter("nurikabe_commits_failed_total", "Appends to the journal that the database failed."),
		fenced:   counter("nurikabe_commits_fenced_total", "Appends to the journal that another node came before."),
		commits: promauto.With(registry).NewHistogram(prometheus.HistogramOpts{
			Name: "nurikabe_commit_seconds", Help: "Time that a game waits for an append to its journal.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
		}),
	}
}

// watch adds the gauges of a server that has started.
func (m *metrics) watch(s *Server) {
	gauge := func(name, help string, read func() int) {
		promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	flag := func(name, help string, read func() bool) {
		gauge(name, help, func() int {
			if read() {
				return 1
			}
			return 0
		})
	}
	gauge("nurikabe_games", "Games in this node's memory.", s.hub.Games)
	gauge("nurikabe_sockets", "Open sockets.", s.features.Sockets.Count)
	flag("nurikabe_ready", "1 while the node holds its lease in the database.", s.hub.Ready)
	if s.nats != nil {
		flag("nurikabe_nats_connected", "1 while NATS is within reach.", s.nats.Connected)
	}
}

func (m *metrics) observeCommit(facts []game.Fact, took time.Duration, err error) {
	switch {
	case errors.Is(err, hub.ErrFenced):
		m.fenced.Inc()
	case err != nil:
		m.failed.Inc()
	default:
		m.commits.Observe(took.Seconds())
		for _, f := range facts {
			switch f.Kind {
			case game.Moved:
				m.moves.Inc()
			case game.Solved:
				m.solves.Inc()
			default:
			}
		}
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
