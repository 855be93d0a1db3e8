package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	stdlog "log"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime"
	"github.com/nurikabe-race/nurikabe/realtime/admin"
)

const (
	// drainTimeout is how long requests may hold up the hand-over of games.
	drainTimeout    = time.Second
	shutdownTimeout = 10 * time.Second
)

type serveCommand struct {
	Addr           string     `env:"NURIKABE_ADDR" placeholder:"ADDR" help:"The address to listen on (default: 127.0.0.1:8080, or :443 with --domain). Use :8080 to let other machines in."`
	Database       string     `default:"nurikabe.db" env:"NURIKABE_DATABASE" placeholder:"FILE|URL" help:"A SQLite file (default: nurikabe.db) or a postgres:// URL."`
	Backups        string     `env:"NURIKABE_BACKUPS" placeholder:"FOLDER|off" help:"Where a SQLite file is backed up daily (default: backups/ beside it)."`
	NATS           string     `name:"nats" env:"NURIKABE_NATS" placeholder:"URL" help:"The NATS server that joins several nodes."`
	BaseURL        string     `name:"base-url" env:"NURIKABE_BASE_URL" placeholder:"URL" help:"The site's public address."`
	TrustedProxies []string   `env:"NURIKABE_TRUSTED_PROXIES" placeholder:"CIDR" help:"The proxies whose X-Forwarded-For and -Proto are believed."`
	RateLimits     bool       `default:"true" env:"NURIKABE_RATE_LIMITS" help:"Limit each client. Set =false for load tests."`
	MetricsAddr    string     `env:"NURIKABE_METRICS_ADDR" placeholder:"ADDR" help:"A private address for /metrics and /debug/pprof/."`
	LogLevel       slog.Level `default:"info" env:"NURIKABE_LOG_LEVEL" help:"debug, info, warn or error."`
	LogFormat      string     `default:"text" enum:"text,json" env:"NURIKABE_LOG_FORMAT" help:"text or json."`

	HTTPS  httpsFlags  `embed:"" group:"HTTPS"`
	SignIn signInFlags `embed:"" group:"Sign-in"`
	Public publicFlags `embed:"" group:"A public site"`
}

// flagOf names the flag behind each field of realtime.Config.
var flagOf = map[string]string{
	"Database":       "--database",
	"Backups":        "--backups",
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
	if err := c.HTTPS.validate(); err != nil {
		return err
	}
	public, err := listen(ctx, "--addr", listenAddress(c.Addr, c.HTTPS.Domain))
	if err != nil {
		return err
	}
	defer public.Close()
	config, err := c.config(public.Addr(), log)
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

	node, err := realtime.New(ctx, config)
	if bad, ok := errors.AsType[*realtime.ConfigError](err); ok {
		return fmt.Errorf("%s: %w", flagOf[bad.Field], bad.Err)
	}
	if err != nil {
		return err
	}

	failed := make(chan error, 2)
	site := httpServer(node.Handler(), log)
	site.WriteTimeout = 30 * time.Second
	if c.HTTPS.Domain == "" {
		go func() { failed <- site.Serve(public) }()
	} else {
		go func() { failed <- c.HTTPS.serve(ctx, site, public, config) }()
	}
	if private != nil {
		monitor := httpServer(monitorHandler(node), log) // a profile takes as long as it is asked to
		defer monitor.Close()
		go func() { failed <- monitor.Serve(private) }()
		log.Info("serving metrics", "address", private.Addr().String())
	}
	log.Info("serving", "address", public.Addr().String(), "version", buildVersion())
	logSignUp(config.SignIn, log)
	fmt.Fprintln(con.stdout, "Nurikabe Race is at", c.whereabouts(public.Addr(), config.BaseURL))

	select {
	case err = <-failed:
	case <-ctx.Done():
		log.Info("stopping")
	}
	return errors.Join(err, shutDown(context.WithoutCancel(ctx), site, node))
}

func listenAddress(given, domain string) string {
	if domain != "" {
		return cmp.Or(given, ":443")
	}
	return cmp.Or(given, "127.0.0.1:8080")
}

func (c *serveCommand) config(listening net.Addr, log *slog.Logger) (config realtime.Config, err error) {
	config = realtime.Config{
		Database: c.Database, NATS: c.NATS, NetworkURL: func() string { return networkURL(listening) },
		TrustedProxies: c.TrustedProxies, DisableRateLimits: !c.RateLimits, Contact: c.Public.Contact, Logger: log,
	}
	if c.Backups != "off" {
		config.Backups = cmp.Or(c.Backups, admin.DefaultBackups(c.Database))
	}
	if config.BaseURL, err = c.HTTPS.baseURL(c.BaseURL, listening); err != nil {
		return config, err
	}
	if config.SignIn, err = c.SignIn.config(listening); err != nil {
		return config, err
	}
	config.BlockedWords, err = c.Public.blockedWords()
	return config, err
}

// whereabouts ends the start-up line. Scripts read its first address.
func (c *serveCommand) whereabouts(listening net.Addr, baseURL string) string {
	if c.HTTPS.Domain != "" {
		return baseURL
	}
	here := "http://" + reachable(listening)
	if network := networkURL(listening); network != "" && baseURL == "" {
		return here + " on this computer, and at " + network + " on its network"
	}
	return here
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
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("%s: %w: a port under 1024 needs root, or CAP_NET_BIND_SERVICE as in deploy/nurikabe.service", flag, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return listener, nil
}

func httpServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       15 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          stdlog.New(serverLog{log}, "", 0),
	}
}

// serverLog takes the complaints of an [http.Server]. Broken connections are left out: scanners
// cause them all day, and each names a visitor's address.
type serverLog struct{ *slog.Logger }

func (l serverLog) Write(line []byte) (int, error) {
	if !bytes.Contains(line, []byte("TLS handshake error")) && !bytes.HasPrefix(line, []byte("http2: ")) {
		l.Warn(string(bytes.TrimSpace(line)))
	}
	return len(line), nil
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
