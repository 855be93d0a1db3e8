package account_test

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account/authtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

type noNetwork struct{}

func (noNetwork) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("a request went past the configured transport")
}

func TestMain(m *testing.M) {
	http.DefaultTransport = noNetwork{}
	os.Exit(m.Run())
}

const siteURL = "https://play.example"

var providerIDs = []string{"github", "google", "discord", "oidc"}

// site has all providers on. Each request goes to a node that has just started,
// so whatever works here works across nodes and restarts.
type site struct {
	t         *testing.T
	database  string
	db        *db.DB
	config    account.Config
	providers *authtest.Providers
	issuer    *mockoidc.MockOIDC
	ahead     atomic.Int64 // of the real clock, in nanoseconds
}

func newSite(t *testing.T) *site {
	s := &site{t: t, database: dbtest.SQLite(t), providers: authtest.NewProviders(t)}
	var err error
	s.db, err = db.Open(t.Context(), db.Options{
		Database: s.database, Now: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	})
	s.must(err)
	t.Cleanup(func() { s.must(s.db.Close()) })
	s.issuer, err = mockoidc.Run()
	s.must(err)
	t.Cleanup(func() { s.must(s.issuer.Shutdown()) })

	client := account.Client{ID: authtest.ClientID, Secret: authtest.ClientSecret}
	s.config = account.Config{
		GitHub: client, Google: client, Discord: client, Transport: s.providers,
		OIDC: account.Client{ID: s.issuer.ClientID, Secret: s.issuer.ClientSecret}, OIDCIssuer: s.issuer.Issuer(),
	}
	return s
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

type node struct {
	*account.Accounts
	routes http.Handler
}

func (s *site) node() node {
	all, err := features.New(s.db, features.Config{Account: s.config, Log: slog.New(slog.DiscardHandler)})
	s.must(err)
	s.t.Cleanup(all.Close)
	routes, err := all.Web.Handler(func() bool { return true })
	s.must(err)
	return node{all.Accounts, routes}
}

// call sends a request's cookies and headers to a route of the API.
func (a node) call(w http.ResponseWriter, r *http.Request, method, path, body string) error {
	answer, asked := httptest.NewRecorder(), r.Clone(r.Context())
	asked.Method, asked.URL.Path, asked.Body = method, "/api/v1"+path, io.NopCloser(strings.NewReader(body))
	a.routes.ServeHTTP(answer, asked)
	w.Header()["Set-Cookie"] = append(w.Header()["Set-Cookie"], answer.Header()["Set-Cookie"]...)
	if answer.Code >= http.StatusBadRequest {
		return errors.New(answer.Body.String())
	}
	_, err := answer.Body.WriteTo(w)
	return err
}

func (a node) current(r *http.Request) (*player.Player, error) {
	var me struct{ Player *player.Player }
	answer := httptest.NewRecorder()
	err := a.call(answer, r, "GET", "/me", "")
	err = errors.Join(err, json.Unmarshal(answer.Body.Bytes(), &me))
	return me.Player, err
}

type browser struct {
	*site
	jar *cookiejar.Jar
	set []*http.Cookie // by the latest response
}

func (s *site) browser() *browser {
	jar, err := cookiejar.New(nil)
	s.must(err)
	return &browser{site: s, jar: jar}
}

// copy returns another browser with the cookies that b has now.
func (b *browser) copy() *browser {
	address, err := url.Parse(siteURL + "/auth/")
	b.must(err)
	other := b.browser()
	cookies := b.jar.Cookies(address)
	for _, c := range cookies {
		c.Path = "/"
	}
	other.jar.SetCookies(address, cookies)
	return other
}

func (b *browser) request(address string, handle func(node, http.ResponseWriter, *http.Request) error) error {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, address, nil)
	r.RemoteAddr = "127.0.0.1:50000"
	for _, c := range b.jar.Cookies(r.URL) {
		r.AddCookie(c)
	}
	err := handle(b.node(), w, r)
	b.set = (&http.Response{Header: w.Header()}).Cookies()
	b.jar.SetCookies(r.URL, b.set)
	return err
}

// player returns who the browser is, which is the zero Player for nobody.
func (b *browser) player() (p player.Player) {
	b.t.Helper()
	b.must(b.request(siteURL, func(a node, _ http.ResponseWriter, r *http.Request) error {
		found, err := a.current(r)
		if found != nil {
			p = *found
		}
		return err
	}))
	return p
}

func ensure(a node, w http.ResponseWriter, r *http.Request) error {
	return a.call(w, r, "POST", "/me/follow", "")
}

func (s *site) guest() *browser {
	b := s.browser()
	s.must(b.request(siteURL, ensure))
	return b
}

func (b *browser) begin(provider, returnTo string) (address string, err error) {
	err = b.request(siteURL+"/auth/"+provider, func(a node, w http.ResponseWriter, r *http.Request) error {
		address, err = a.Begin(w, r, provider, siteURL, returnTo)
		return err
	})
	return address, err
}

// consent goes to the provider and returns the callback that it sends the browser to.
func (b *browser) consent(provider, returnTo string) string {
	b.t.Helper()
	address, err := b.begin(provider, returnTo)
	b.must(err)
	return b.visitProvider(address)
}

func (b *browser) visitProvider(address string) string {
	b.t.Helper()
	r, err := http.NewRequestWithContext(b.t.Context(), http.MethodGet, address, nil)
	b.must(err)
	response, err := b.providers.RoundTrip(r)
	b.must(err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusFound {
		b.t.Fatalf("%s answered %s", address, response.Status)
	}
	return response.Header.Get("Location")
}

func (b *browser) finish(provider, callback string) (returnTo string, err error) {
	err = b.request(callback, func(a node, w http.ResponseWriter, r *http.Request) error {
		returnTo, err = a.Finish(w, r, provider, siteURL, "Newcomer")
		return err
	})
	return returnTo, err
}

func (b *browser) signIn(provider string) player.Player {
	b.t.Helper()
	_, err := b.finish(provider, b.consent(provider, "/"))
	b.must(err)
	return b.player()
}

// refuses checks that a callback fails as it should, and leaves the browser who it was.
func (b *browser) refuses(provider, callback string, want error) error {
	b.t.Helper()
	before := b.player()
	_, err := b.finish(provider, callback)
	if !errors.Is(err, want) {
		b.t.Errorf("%s: got %v, want %v", provider, err, want)
	}
	if after := b.player(); after != before {
		b.t.Errorf("%s: a failed sign-in turned %+v into %+v", provider, before, after)
	}
	return err
}
