package account

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

const loginCookie = "nurikabe"

// loginOf returns the hash by which the database knows a request's login.
func loginOf(r *http.Request) string { return digest(cookie(r, loginCookie)) }

func (s *Accounts) current(r *web.Request) (*player.Player, error) {
	p, _, err := s.lookUp(r)
	return p, err
}

// renew is like current, and keeps the login of an active player from expiring.
func (s *Accounts) renew(r *web.Request) (*player.Player, error) {
	p, stale, err := s.lookUp(r)
	if !stale {
		return p, err
	}
	if err := s.RenewLogin(r.Ctx, loginOf(r.Request)); err != nil {
		return nil, fault.Replace(err, fault.NotFound, nil)
	}
	s.setLogin(r.Writer, r.Request, cookie(r.Request, loginCookie))
	return p, nil
}

func (s *Accounts) lookUp(r *web.Request) (p *player.Player, stale bool, err error) {
	if cookie(r.Request, loginCookie) == "" {
		return nil, false, nil
	}
	found, stale, err := s.ByLogin(r.Ctx, loginOf(r.Request))
	if err != nil {
		return nil, false, fault.Replace(err, fault.NotFound, nil)
	}
	s.translateName(r.Ctx, &found, r.Locale().Tag)
	return &found, stale, nil
}

func (s *Accounts) newGuest(r *web.Request) (player.Player, error) {
	token := rand.Text()
	guest, err := s.createGuest(r.Ctx, player.RandomName(r.Locale().Tag), Browser{digest(token), deviceName(r.Request.UserAgent())})
	if err != nil {
		return guest, err
	}
	s.setLogin(r.Writer, r.Request, token)
	return guest, nil
}

func (s *Accounts) setLogin(w http.ResponseWriter, r *http.Request, token string) {
	s.setCookie(w, r, loginCookie, token, "/", LoginLifetime)
}

func (s *Accounts) clearLogin(r *web.Request) {
	s.setCookie(r.Writer, r.Request, loginCookie, "", "/", -time.Second)
}

// setCookie deletes the cookie if its lifetime is negative.
func (s *Accounts) setCookie(w http.ResponseWriter, r *http.Request, name, value, path string, lifetime time.Duration) {
	// The header needs no trusted proxy: forging it only restricts one's own cookie.
	secure := r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" ||
		s.config.BaseURL != nil && s.config.BaseURL.Scheme == "https"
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
