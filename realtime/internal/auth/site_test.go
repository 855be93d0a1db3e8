package auth_test

import (
	"errors"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
	"github.com/nurikabe-race/nurikabe/realtime/internal/auth/authtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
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
	store     *store.Store
	config    auth.Config
	providers *authtest.Providers
	issuer    *mockoidc.MockOIDC
	ahead     atomic.Int64 // of the real clock, in nanoseconds
}

func newSite(t *testing.T) *site {
	s := &site{t: t, database: storetest.SQLite(t), providers: authtest.NewProviders(t)}
	var err error
	s.store, err = store.Open(t.Context(), store.Options{
		Database: s.database, Now: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	})
	s.must(err)
	t.Cleanup(func() { s.must(s.store.Close()) })
	s.issuer, err = mockoidc.Run()
	s.must(err)
	t.Cleanup(func() { s.must(s.issuer.Shutdown()) })

	client := auth.Client{ID: authtest.ClientID, Secret: authtest.ClientSecret}
	s.config = auth.Config{
		GitHub: client, Google: client, Discord: client, Transport: s.providers,
		OIDC: auth.Client{ID: s.issuer.ClientID, Secret: s.issuer.ClientSecret}, OIDCIssuer: s.issuer.Issuer(),
	}
	return s
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) node() *auth.Auth { return auth.New(s.store, s.config) }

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

func (b *browser) request(address string, handle func(*auth.Auth, http.ResponseWriter, *http.Request) error) error {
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
func (b *browser) player() (p account.Player) {
	b.t.Helper()
	b.must(b.request(siteURL, func(a *auth.Auth, _ http.ResponseWriter, r *http.Request) error {
		found, err := a.Current(r)
		if found != nil {
			p = *found
		}
		return err
	}))
	return p
}

func ensure(a *auth.Auth, w http.ResponseWriter, r *http.Request) error {
	_, err := a.Ensure(w, r, "Guest")
	return err
}

func (s *site) guest() *browser {
	b := s.browser()
	s.must(b.request(siteURL, ensure))
	return b
}

func (b *browser) begin(provider, returnTo string) (address string, err error) {
	err = b.request(siteURL+"/auth/"+provider, func(a *auth.Auth, w http.ResponseWriter, r *http.Request) error {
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
	err = b.request(callback, func(a *auth.Auth, w http.ResponseWriter, r *http.Request) error {
		returnTo, err = a.Finish(w, r, provider, siteURL, "Newcomer")
		return err
	})
	return returnTo, err
}

func (b *browser) signIn(provider string) account.Player {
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
