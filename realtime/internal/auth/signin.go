package auth

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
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

func (a *Auth) provider(id string) (Provider, error) {
	at := slices.IndexFunc(a.providers, func(p Provider) bool { return p.ID == id })
	if at < 0 {
		return Provider{}, ErrNoProvider
	}
	return a.providers[at], nil
}

func (p Provider) callback(site string) string { return site + "/auth/" + p.ID + "/callback" }

// Begin starts a sign-in and returns the provider's page to send the browser to.
// site is this site's address, and returnTo a path from [ReturnPath].
func (a *Auth) Begin(w http.ResponseWriter, r *http.Request, providerID, site, returnTo string) (string, error) {
	p, err := a.provider(providerID)
	if err != nil {
		return "", err
	}
	f := flow(rand.Text())
	address, err := p.authURL(r.Context(), f, p.callback(site))
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrProvider, err)
	}
	if err := a.store.BeginSignIn(r.Context(), f.state(), p.ID, returnTo); err != nil {
		return "", err
	}
	a.setCookie(w, r, flowCookie(f.state()), string(f), flowCookiePath, store.SignInLifetime)
	return address, nil
}

// Finish takes a provider's callback and logs the browser in. Even on an error
// it returns the path to go back to. name is for a new account that was no guest.
func (a *Auth) Finish(w http.ResponseWriter, r *http.Request, providerID, site, name string) (returnTo string, err error) {
	p, err := a.provider(providerID)
	if err != nil {
		return "/", err
	}
	query := r.URL.Query()
	state := query.Get("state")
	f := flow(cookie(r, flowCookie(state)))
	if f == "" || f.state() != state {
		return "/", ErrExpired
	}
	a.setCookie(w, r, flowCookie(state), "", flowCookiePath, -time.Second)
	returnTo, err = a.store.TakeSignIn(r.Context(), state, p.ID)
	returnTo = ReturnPath(returnTo)
	switch refusal := query.Get("error"); {
	case errors.Is(err, store.ErrNotFound):
		return returnTo, ErrExpired
	case err != nil:
		return returnTo, err
	case refusal == "access_denied":
		return returnTo, ErrDenied
	case refusal != "" || query.Get("code") == "":
		return returnTo, fmt.Errorf("%w: the callback has no code, and the error %.40q", ErrProvider, refusal)
	}
	subject, err := p.identify(r.Context(), a.config.Transport, f, p.callback(site), query.Get("code"))
	if err != nil {
		return returnTo, fmt.Errorf("%w: %w", ErrProvider, err)
	}
	return returnTo, a.admit(w, r, store.SignInRequest{Provider: p.realm, Subject: subject, Name: name})
}

// admit replaces the browser's login with a new one, to the account of a proved identity.
func (a *Auth) admit(w http.ResponseWriter, r *http.Request, signIn store.SignInRequest) error {
	token := rand.Text()
	signIn.OldToken, signIn.NewToken = LoginOf(r), digest(token)
	if _, err := a.store.SignIn(r.Context(), signIn); err != nil {
		return err
	}
	a.setLogin(w, r, token)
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
