package realtime

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"golang.org/x/net/idna"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

// Config says how to run a server. Only Database is required.
type Config struct {
	// Database is the path of a SQLite file, which is created if need be, or a
	// postgres:// URL.
	Database string
	// Backups is a folder in which a SQLite file is backed up each day and before each
	// migration. A copy is kept for a week. Without a folder there are none.
	Backups string
	// NATS is the URL of the NATS server that joins this node to others. It
	// needs Postgres.
	NATS string
	// BaseURL is the site's public address, such as https://nurikabe.example.com.
	// Without it, links use the host of each request.
	BaseURL string
	// NetworkURL returns the site's address on the local network, such as http://192.168.1.5:8080,
	// or "". Without a BaseURL, a browser on the server's own machine puts it in invitations. It may be nil.
	NetworkURL func() string
	// TrustedProxies lists the addresses and networks whose X-Forwarded-For and
	// X-Forwarded-Proto headers are believed.
	TrustedProxies []string
	// DisableRateLimits lifts the limits on each client, for load tests.
	DisableRateLimits bool
	// SignIn says how players sign in. With its zero value, anyone can make an account, and there is no provider.
	SignIn SignIn
	// Contact tells players how to reach the host, on the privacy page: an e-mail
	// address, a web address or any text.
	Contact string
	// BlockedWords are refused in names and titles, beside the built-in ones. A *
	// at either end of one lets it match inside a longer word.
	BlockedWords []string
	// Logger receives the server's logs. The default is [slog.Default].
	Logger *slog.Logger

	// Tests set these.
	now      func() time.Time
	seed     uint64
	noChores bool // neither stock boards nor run jobs
}

// ConfigError says that a field of [Config] cannot be used.
type ConfigError struct {
	Field string // such as "Database"
	Err   error
}

func (e *ConfigError) Error() string { return e.Field + ": " + e.Err.Error() }

// Unwrap returns the cause.
func (e *ConfigError) Unwrap() error { return e.Err }

// validate finds what can be found before anything is opened or created.
func (c *Config) validate(baseURL *url.URL) error {
	if c.NATS != "" && !db.IsPostgres(c.Database) {
		return &ConfigError{"NATS", errors.New("nodes cannot share a SQLite file: several nodes need a postgres:// database")}
	}
	if c.Backups != "" && db.IsPostgres(c.Database) {
		return &ConfigError{"Backups", errors.New("only a SQLite file is backed up here: back up Postgres with pg_dump")}
	}
	if file, err := os.Stat(c.Backups); err == nil && !file.IsDir() {
		return &ConfigError{"Backups", fmt.Errorf("%s is not a folder", c.Backups)}
	}
	for _, proxy := range c.TrustedProxies {
		_, addressErr := netip.ParseAddr(proxy)
		if _, networkErr := netip.ParsePrefix(proxy); addressErr != nil && networkErr != nil {
			return &ConfigError{"TrustedProxies", fmt.Errorf("%q is neither an address nor a network such as 10.0.0.0/8", proxy)}
		}
	}
	return c.SignIn.validate(baseURL)
}

// baseURL returns nil if there is none.
func (c *Config) baseURL() (*url.URL, error) {
	if c.BaseURL == "" {
		return nil, nil
	}
	u, err := url.Parse(c.BaseURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		u.User != nil || u.Path != "" && u.Path != "/" || u.RawQuery != "" || u.Fragment != "" {
		return nil, &ConfigError{"BaseURL", errors.New("expected a scheme and a host with no path, such as https://nurikabe.example.com")}
	}
	// A browser writes an origin in lower-case ASCII, and without the scheme's own port.
	host, port := strings.ToLower(u.Hostname()), u.Port()
	if ascii, err := idna.Lookup.ToASCII(host); err == nil {
		host = ascii
	}
	if u.Scheme == "http" && port == "80" || u.Scheme == "https" && port == "443" {
		port = ""
	}
	u.Host, u.Path = strings.TrimSuffix(net.JoinHostPort(host, port), ":"), ""
	return u, nil
}
