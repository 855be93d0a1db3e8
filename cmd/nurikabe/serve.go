package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime"
)

const (
	// drainTimeout is how long requests may hold up the hand-over of games.
	drainTimeout    = time.Second
	shutdownTimeout = 10 * time.Second
)

type serveCommand struct {
	Addr           string     `default:"127.0.0.1:8080" env:"NURIKABE_ADDR" help:"The address to listen on. Use :8080 to let other machines in."`
	Database       string     `default:"nurikabe.db" env:"NURIKABE_DATABASE" placeholder:"FILE|URL" help:"A SQLite file (default: nurikabe.db) or a postgres:// URL."`
	NATS           string     `name:"nats" env:"NURIKABE_NATS" placeholder:"URL" help:"The NATS server that joins several nodes."`
	BaseURL        string     `name:"base-url" env:"NURIKABE_BASE_URL" placeholder:"URL" help:"The site's public address."`
	TrustedProxies []string   `env:"NURIKABE_TRUSTED_PROXIES" placeholder:"CIDR" help:"The proxies whose X-Forwarded-For is believed."`
	RateLimits     bool       `default:"true" env:"NURIKABE_RATE_LIMITS" help:"Limit each client. Set =false for load tests."`
	MetricsAddr    string     `env:"NURIKABE_METRICS_ADDR" placeholder:"ADDR" help:"A private address for /metrics and /debug/pprof/."`
	LogLevel       slog.Level `default:"info" env:"NURIKABE_LOG_LEVEL" help:"debug, info, warn or error."`
	LogFormat      string     `default:"text" enum:"text,json" env:"NURIKABE_LOG_FORMAT" help:"text or json."`

	SignIn signInFlags `embed:"" group:"Sign-in"`
	Public publicFlags `embed:"" group:"A public site"`
}

// flagOf names the flag behind each field of realtime.Config.
var flagOf = map[string]string{
	"Database":       "--database",
	"NATS":           "--nats",
	"BaseURL":        "--base-url",
	"TrustedProxies": "--trusted-proxies",

	"SignIn.GitHub":     "--github-client-id and --github-client-secret",
	"SignIn.Google":     "--google-client-id and --google-client-secret",
	"SignIn.Discord":    "--discord-client-id and --discord-client-secret",
	"SignIn.OIDC":       "--oidc-client-id and --oidc-client-secret",
	"SignIn.OIDCIssuer": "--oidc-issuer",
	"SignIn.Demo":       "--demo-login",
}

func (c *serveCommand) Run(ctx context.Context, con *console) error {
	log := c.logger(con)
	public, err := listen(ctx, "--addr", c.Addr)
	if err != nil {
		return err
	}
	defer public.Close()
	signIn, err := c.SignIn.config(public.Addr())
	if err != nil {
		return err
	}
	blocked, err := c.Public.blockedWords()
	if err != nil {
		return err
	}
	var private net.Listener
	if c.MetricsAddr != "" {
		if private, err = listen(ctx, "--metrics-addr", c.MetricsAddr); err != nil {
			return err
		}
		defer private.Close()
	}

	node, err := realtime.New(ctx, realtime.Config{
		Database: c.Database, NATS: c.NATS, BaseURL: c.BaseURL, SignIn: signIn,
		TrustedProxies: c.TrustedProxies, DisableRateLimits: !c.RateLimits, Logger: log,
		Contact: c.Public.Contact, BlockedWords: blocked,
	})
	if bad, ok := errors.AsType[*realtime.ConfigError](err); ok {
		return fmt.Errorf("%s: %w", flagOf[bad.Field], bad.Err)
	}
	if err != nil {
		return err
	}

	failed := make(chan error, 2)
	site := httpServer(node.Handler(), log)
	site.WriteTimeout = 30 * time.Second
	go func() { failed <- site.Serve(public) }()
	if private != nil {
		monitor := httpServer(monitorHandler(node), log) // a profile takes as long as it is asked to
		defer monitor.Close()
		go func() { failed <- monitor.Serve(private) }()
		log.Info("serving metrics", "address", private.Addr().String())
	}
	log.Info("serving", "address", public.Addr().String(), "version", buildVersion())
	fmt.Fprintf(con.stdout, "Nurikabe Race is at http://%s\n", reachable(public.Addr()))

	select {
	case err = <-failed:
	case <-ctx.Done():
		log.Info("stopping")
	}
	return errors.Join(err, shutDown(context.WithoutCancel(ctx), site, node))
}

func (c *serveCommand) logger(con *console) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(con.stderr, options))
	}
	return slog.New(slog.NewTextHandler(con.stderr, options))
}

func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return listener, nil
}

// reachable returns an address at which a browser on this machine finds a listener.
func reachable(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("127.0.0.1:%d", tcp.Port)
	}
	return address.String()
}

func httpServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       15 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

func monitorHandler(node *realtime.Server) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/metrics", node.MetricsHandler())
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux // without /debug/pprof/cmdline, which can hold the database's password
}

func shutDown(ctx context.Context, site *http.Server, node *realtime.Server) error {
	ctx, cancel := context.WithTimeout(ctx, shutdownTimeout)
	defer cancel()
	draining, stopDraining := context.WithTimeout(ctx, drainTimeout)
	defer stopDraining()
	var err error
	if site.Shutdown(draining) != nil {
		err = site.Close()
	}
	return errors.Join(err, node.Shutdown(ctx))
}
