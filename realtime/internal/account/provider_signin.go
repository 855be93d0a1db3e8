package account

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// Why a sign-in did not happen. It has then changed nothing: the browser keeps
// its login and its games.
var (
	ErrNoProvider = fault.New(fault.NoProvider, "this site has no such way to sign in")
	ErrDenied     = fault.New(fault.SignInDenied, "the sign-in was declined")
	ErrExpired    = fault.New(fault.SignInExpired, "the sign-in has expired, was used already, or began in another browser")
	ErrProvider   = fault.New(fault.SignInFailed, "the sign-in provider failed")
)

const flowCookiePath = "/auth/"

// flowCookie names a cookie for each sign-in, so that two tabs do not get in
// each other's way.
func flowCookie(state string) string { return "nurikabe-sign-in-" + digest(state)[:12] }

func (s *Accounts) provider(id string) (Provider, error) {
	at := slices.IndexFunc(s.providers, func(p Provider) bool { return p.ID == id })
	if at < 0 {
		return Provider{}, ErrNoProvider
	}
	return s.providers[at], nil
}

func (p Provider) callback(site string) string { return site + "/auth/" + p.ID + "/callback" }

// Begin starts a sign-in and returns the provider's page to send the browser to.
// site is this site's address, and returnTo a path from [ReturnPath].
func (s *Accounts) Begin(w http.ResponseWriter, r *http.Request, providerID, site, returnTo string) (string, error) {
	return s.begin(w, r, site, signIn{Provider: providerID, ReturnTo: returnTo})
}

func (s *Accounts) begin(w http.ResponseWriter, r *http.Request, site string, pending signIn) (string, error) {
	p, err := s.provider(pending.Provider)
	if err != nil {
		return "", err
	}
	f := flow(rand.Text())
	address, err := p.authURL(r.Context(), f, p.callback(site))
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrProvider, err)
	}
	pending.State, pending.ExpiresAt = f.state(), s.Now().Add(signInLifetime).UnixMilli()
	if err := s.DB.Write(r.Context()).Create(&pending).Error; err != nil {
		return "", err
	}
	s.setCookie(w, r, flowCookie(f.state()), string(f), flowCookiePath, signInLifetime)
	return address, nil
}

// Finish takes a provider's callback and logs the browser in, or adds the identity to its
// account if the sign-in began for that. Even on an error it returns the path to go back to.
// name is for a new account that was no guest.
func (s *Accounts) Finish(w http.ResponseWriter, r *http.Request, providerID, site, name string) (returnTo string, err error) {
	p, err := s.provider(providerID)
	if err != nil {
		return "/", err
	}
	query := r.URL.Query()
	state := query.Get("state")
	f := flow(cookie(r, flowCookie(state)))
	if f == "" || f.state() != state {
		return "/", ErrExpired
	}
	s.setCookie(w, r, flowCookie(state), "", flowCookiePath, -time.Second)
	pending, err := s.takeSignIn(r.Context(), state, p.ID)
	returnTo = ReturnPath(pending.ReturnTo)
	switch refusal := query.Get("error"); {
	case errors.Is(err, db.ErrNotFound), pending.AddsTo != "" && pending.AddsTo != loginOf(r):
		return returnTo, ErrExpired
	case err != nil:
		return returnTo, err
	case refusal == "access_denied":
		return returnTo, ErrDenied
	case refusal != "" || query.Get("code") == "":
		return returnTo, fmt.Errorf("%w: the callback has no code, and the error %.40q", ErrProvider, refusal)
	}
	subject, err := p.identify(r.Context(), s.config.Transport, f, p.callback(site), query.Get("code"))
	if err != nil {
		return returnTo, fmt.Errorf("%w: %w", ErrProvider, err)
	}
	identity := Identity{Provider: p.realm, Subject: subject}
	if pending.AddsTo != "" {
		return returnTo, fault.Replace(s.AddIdentity(r.Context(), browserOf(r), identity), fault.NoLogin, ErrExpired)
	}
	return returnTo, s.admit(w, r, Proof{Identity: identity, Name: name})
}

// admit replaces the browser's login with a new one, to the account of a proved identity.
func (s *Accounts) admit(w http.ResponseWriter, r *http.Request, proof Proof) error {
	token := rand.Text()
	proof.OldToken, proof.NewToken, proof.Device = loginOf(r), digest(token), deviceName(r.UserAgent())
	if _, err := s.SignIn(r.Context(), proof); err != nil {
		return err
	}
	s.setLogin(w, r, token)
	return nil
}

// ReturnPath returns path if it leads to a page of this site, and otherwise "/".
func ReturnPath(path string) string {
	// Browsers read a backslash as a slash, and skip tabs and line ends.
	odd := func(r rune) bool { return r == '\\' || r <= ' ' || r >= unicode.MaxASCII }
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.HasPrefix(path, "/auth/") ||
		len(path) > 1000 || strings.ContainsFunc(path, odd) {
		return "/"
	}
	return path
}

// signInLifetime is how long a player may stay at a provider.
const signInLifetime = 15 * time.Minute

// A signIn waits in the database for its callback, so that any node can take that.
type signIn struct {
	State     string `gorm:"primaryKey"`
	Provider  string
	ReturnTo  string
	AddsTo    string // the login whose account gains the identity; empty for a sign-in
	ExpiresAt int64
}

// takeSignIn uses up a sign-in. It returns [db.ErrNotFound] for one that is unknown or
// used, and also for an expired one, whose ReturnTo may still be known.
func (s *Accounts) takeSignIn(ctx context.Context, state, provider string) (signIn, error) {
	taken, err := db.Value[signIn](s.DB.Write(ctx).Raw(`DELETE FROM sign_ins WHERE state = ? AND provider = ? RETURNING *`, state, provider))
	if err != nil || taken.ExpiresAt > s.Now().UnixMilli() {
		return taken, err
	}
	return taken, db.ErrNotFound
}
