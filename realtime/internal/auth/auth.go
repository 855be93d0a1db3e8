// Package auth says who is asking: it issues guests and signs players in.
//
// A browser holds a random token in a cookie, and the database only its hash. No
// state is kept in memory, so any node can serve any step of a sign-in.
package auth

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

const loginCookie = "nurikabe"

// Config says how players may sign in. With its zero value there are only guests.
type Config struct {
	GitHub, Google, Discord, OIDC Client
	OIDCIssuer                    string
	OIDCName                      string // on the button
	// DemoLogin lets anyone on this machine sign in by typing a name.
	DemoLogin bool

	BaseURL   *url.URL          // the site's public address, if known
	Transport http.RoundTripper // to the providers; the default one if nil
}

// Auth reads and sets login cookies. It is safe for concurrent use.
type Auth struct {
	store     *store.Store
	config    Config
	providers []Provider
}

// New contacts no provider, so that one that is down does not stop the server.
func New(s *store.Store, config Config) *Auth {
	if config.Transport == nil {
		config.Transport = http.DefaultTransport
	}
	return &Auth{store: s, config: config, providers: config.providers()}
}

// Providers returns the providers that are switched on. Callers must not change it.
func (a *Auth) Providers() []Provider { return a.providers }

// Current returns the player behind a request, or nil.
func (a *Auth) Current(r *http.Request) (*account.Player, error) {
	player, _, err := a.lookUp(r)
	return player, err
}

// LoginOf returns the hash by which the store knows a request's login.
func LoginOf(r *http.Request) string { return digest(cookie(r, loginCookie)) }

// Renew is [Auth.Current], and keeps the login of an active player from expiring.
func (a *Auth) Renew(w http.ResponseWriter, r *http.Request) (*account.Player, error) {
	player, stale, err := a.lookUp(r)
	if !stale {
		return player, err
	}
	token := cookie(r, loginCookie)
	if err := a.store.RenewLogin(r.Context(), digest(token)); errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	a.setLogin(w, r, token)
	return player, nil
}

// Ensure returns the player behind a request, who is a new guest of that name if there is none.
func (a *Auth) Ensure(w http.ResponseWriter, r *http.Request, name string) (*account.Player, error) {
	if player, err := a.Renew(w, r); player != nil || err != nil {
		return player, err
	}
	token := rand.Text()
	guest, err := a.store.CreateGuest(r.Context(), name, digest(token))
	if err != nil {
		return nil, err
	}
	a.setLogin(w, r, token)
	return &guest, nil
}

// SignOut ends the request's login, or all of its player's, and clears the cookie.
func (a *Auth) SignOut(w http.ResponseWriter, r *http.Request, everywhere bool) error {
	player, err := a.Current(r)
	switch {
	case player == nil:
	case everywhere:
		err = a.store.RevokeLogins(r.Context(), player.ID)
	default:
		err = a.store.RevokeLogin(r.Context(), LoginOf(r))
	}
	if err == nil {
		a.setCookie(w, r, loginCookie, "", "/", -time.Second)
	}
	return err
}

func (a *Auth) lookUp(r *http.Request) (player *account.Player, stale bool, err error) {
	token := cookie(r, loginCookie)
	if token == "" {
		return nil, false, nil
	}
	found, stale, err := a.store.PlayerByLogin(r.Context(), digest(token))
	if errors.Is(err, store.ErrNotFound) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	return &found, stale, nil
}

func (a *Auth) setLogin(w http.ResponseWriter, r *http.Request, token string) {
	a.setCookie(w, r, loginCookie, token, "/", store.LoginLifetime)
}

// setCookie deletes the cookie if its lifetime is negative.
func (a *Auth) setCookie(w http.ResponseWriter, r *http.Request, name, value, path string, lifetime time.Duration) {
	// The header needs no trusted proxy: forging it only restricts one's own cookie.
	secure := r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" ||
		a.config.BaseURL != nil && a.config.BaseURL.Scheme == "https"
	// Lax, because a provider's callback and a friend's link arrive from other sites.
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: path, MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure,
	})
}

func cookie(r *http.Request, name string) string {
	if c, err := r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}

// digest returns 43 characters that are safe in a URL and reveal nothing of secret.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}
