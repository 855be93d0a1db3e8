// Package authtest stands in for GitHub, Google, Discord and a browser in tests
// of signing in. The stand-ins answer at the providers' real addresses, but
// within the process: nothing reaches the network.
package authtest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"
	"golang.org/x/oauth2"
)

// The registration that every stand-in knows, and the details of every user.
const (
	ClientID     = "the-client"
	ClientSecret = "the-client-secret"
	RealName     = "Real Name"
	Email        = "private@example.com"
)

// Providers is an [http.RoundTripper] that plays the three providers. It passes
// on requests for loopback addresses and refuses all others. Its fields may be
// changed between sign-ins.
type Providers struct {
	// User is the numeric id of whoever consents. Profiles lack an id if it is empty.
	User string
	// Deny makes the user refuse consent.
	Deny bool
	// Broken is an address, such as "api.github.com/user", that answers 500.
	Broken string
	// Claims replace those of Google's ID token. A nil value removes its claim.
	Claims jwt.MapClaims
	// Signer signs Google's ID tokens, at first with the key that is published.
	Signer *mockoidc.Keypair

	mux    *http.ServeMux
	mu     sync.Mutex
	grants map[string]grant // by code, and then by access token
}

type grant struct {
	user    string
	request url.Values
}

// NewProviders returns the stand-ins, with user 1001 ready to consent.
func NewProviders(t testing.TB) *Providers {
	t.Helper()
	key, err := mockoidc.DefaultKeypair()
	if err != nil {
		t.Fatal(err)
	}
	keys, err := key.JWKS()
	if err != nil {
		t.Fatal(err)
	}
	p := &Providers{User: "1001", Signer: key, mux: http.NewServeMux(), grants: map[string]grant{}}
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET github.com/login/oauth/authorize":     p.consent,
		"POST github.com/login/oauth/access_token": p.gitHubToken,
		"GET api.github.com/user":                  p.profile(func(id string) any { return json.Number(id) }),

		"GET accounts.google.com/o/oauth2/auth":  p.consent,
		"POST oauth2.googleapis.com/token":       p.googleToken,
		"GET www.googleapis.com/oauth2/v3/certs": func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, json.RawMessage(keys)) },

		"GET discord.com/api/oauth2/authorize": p.consent,
		"POST discord.com/api/oauth2/token":    p.discordToken,
		"GET discord.com/api/users/@me":        p.profile(func(id string) any { return id }),
	} {
		p.mux.Handle(pattern, handler)
	}
	return p
}

var loopback = &http.Transport{DisableKeepAlives: true}

// RoundTrip answers one request.
func (p *Providers) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.URL.Hostname() == "127.0.0.1" {
		return loopback.RoundTrip(r)
	}
	r = r.Clone(r.Context())
	r.Host = r.URL.Host
	if _, pattern := p.mux.Handler(r); pattern == "" {
		return nil, fmt.Errorf("no stand-in for %s %s%s", r.Method, r.Host, r.URL.Path)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	w := httptest.NewRecorder()
	switch {
	case r.Host+r.URL.Path == p.Broken:
		http.Error(w, "broken", http.StatusInternalServerError)
	case r.Host == "discord.com" && !strings.HasSuffix(r.URL.Path, "/authorize") && !strings.HasPrefix(r.UserAgent(), "DiscordBot ("):
		http.Error(w, "a User-Agent of the wrong form", http.StatusForbidden)
	default:
		p.mux.ServeHTTP(w, r)
	}
	return w.Result(), nil
}

func (p *Providers) consent(w http.ResponseWriter, r *http.Request) {
	request := r.URL.Query()
	if request.Get("client_id") != ClientID || request.Get("response_type") != "code" || request.Get("code_challenge_method") != "S256" {
		http.Error(w, "invalid_request", http.StatusBadRequest)
		return
	}
	answer := url.Values{"state": {request.Get("state")}}
	if p.Deny {
		answer.Set("error", "access_denied")
	} else {
		answer.Set("code", rand.Text())
		p.grants[answer.Get("code")] = grant{p.User, request}
	}
	http.Redirect(w, r, request.Get("redirect_uri")+"?"+answer.Encode(), http.StatusFound)
}

// redeem trades a code, once, for an access token.
func (p *Providers) redeem(r *http.Request) (g grant, token string, ok bool) {
	id, secret, inHeader := r.BasicAuth()
	if !inHeader {
		id, secret = r.PostFormValue("client_id"), r.PostFormValue("client_secret")
	}
	g, ok = p.grants[r.PostFormValue("code")]
	delete(p.grants, r.PostFormValue("code"))
	verifier := r.PostFormValue("code_verifier")
	if !ok || id != ClientID || secret != ClientSecret || r.PostFormValue("redirect_uri") != g.request.Get("redirect_uri") ||
		len(verifier) < 43 || oauth2.S256ChallengeFromVerifier(verifier) != g.request.Get("code_challenge") {
		return grant{}, "", false
	}
	token = "token-" + rand.Text()
	p.grants["Bearer "+token] = g
	return g, token, true
}

// GitHub answers with a form, and with 200 even when it refuses.
func (p *Providers) gitHubToken(w http.ResponseWriter, r *http.Request) {
	answer := url.Values{"error": {"bad_verification_code"}}
	if _, token, ok := p.redeem(r); ok {
		answer = url.Values{"access_token": {token}, "token_type": {"bearer"}, "scope": {""}}
	}
	w.Header().Set("Content-Type", "application/x-www-form-urlencoded")
	_, _ = fmt.Fprint(w, answer.Encode())
}

func (p *Providers) discordToken(w http.ResponseWriter, r *http.Request) {
	if _, token, ok := p.redeem(r); ok {
		reply(w, http.StatusOK, map[string]any{"access_token": token, "token_type": "Bearer", "expires_in": 604800, "refresh_token": "token-refresh"})
	} else {
		reply(w, http.StatusBadRequest, map[string]any{"error": "invalid_grant"})
	}
}

func (p *Providers) googleToken(w http.ResponseWriter, r *http.Request) {
	g, token, ok := p.redeem(r)
	if !ok {
		reply(w, http.StatusBadRequest, map[string]any{"error": "invalid_grant"})
		return
	}
	claims := jwt.MapClaims{
		"iss": "https://accounts.google.com", "aud": ClientID, "sub": g.user, "nonce": g.request.Get("nonce"),
		"exp": time.Now().Add(time.Hour).Unix(), "name": RealName, "email": Email,
	}
	maps.Copy(claims, p.Claims)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	idToken, err := p.Signer.SignJWT(claims)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	reply(w, http.StatusOK, map[string]any{"access_token": token, "token_type": "Bearer", "expires_in": 3599, "id_token": idToken})
}

// profile serves the user, whose id GitHub writes as a number and Discord as a string.
func (p *Providers) profile(id func(string) any) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		g, ok := p.grants[r.Header.Get("Authorization")]
		if !ok {
			reply(w, http.StatusUnauthorized, map[string]any{"message": "Unauthorized"})
			return
		}
		user := map[string]any{"name": RealName, "login": RealName, "username": RealName, "email": Email}
		if g.user != "" {
			user["id"] = id(g.user)
		}
		reply(w, http.StatusOK, user)
	}
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}
