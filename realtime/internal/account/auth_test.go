package account_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

func TestCookiesAreSecureBehindHTTPS(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct {
		address, base, forwarded string
		secure                   bool
	}{
		{"http://play.example", "", "", false},
		{"https://play.example", "", "", true},
		{"http://node", "https", "", true},
		{"http://node", "", "https", true},
	} {
		s.config.BaseURL = &url.URL{Scheme: c.base, Host: "play.example"}
		b := s.browser()
		s.must(b.request(c.address, func(a node, w http.ResponseWriter, r *http.Request) error {
			r.Header.Set("X-Forwarded-Proto", c.forwarded)
			_, err := a.Begin(w, r, "github", siteURL, "/")
			return errors.Join(err, ensure(a, w, r))
		}))
		if len(b.set) != 2 {
			t.Fatalf("%+v: got %v", c, b.set)
		}
		for _, set := range b.set {
			if set.Secure != c.secure || !set.HttpOnly || set.SameSite != http.SameSiteLaxMode || set.MaxAge <= 0 {
				t.Errorf("%+v: got %v", c, set)
			}
		}
	}
}

func TestPlayingKeepsALoginAlive(t *testing.T) {
	s := newSite(t)
	active, idle := s.guest(), s.guest()
	guest := active.player()
	s.must(active.request(siteURL, ensure))
	if len(active.set) != 0 {
		t.Errorf("a fresh login was set again: %v", active.set)
	}
	s.ahead.Add(int64(account.LoginLifetime - time.Hour))
	s.must(active.request(siteURL, ensure))
	if len(active.set) != 1 {
		t.Errorf("the cookie was not renewed: %v", active.set)
	}
	s.ahead.Add(int64(2 * time.Hour))
	if active.player() != guest || idle.player().ID != "" {
		t.Errorf("the active guest is now %+v, and the idle one %+v", active.player(), idle.player())
	}
}

func TestSigningOutRevokes(t *testing.T) {
	s := newSite(t)
	for _, everywhere := range []bool{false, true} {
		laptop, phone := s.browser(), s.browser()
		laptop.signIn("github")
		phone.signIn("github")
		kept := laptop.copy()
		s.must(laptop.request(siteURL, func(a node, w http.ResponseWriter, r *http.Request) error {
			return a.call(w, r, "POST", "/logout", fmt.Sprintf(`{"everywhere":%t}`, everywhere))
		}))
		if kept.player().ID != "" || phone.player().SignedIn == everywhere {
			t.Errorf("everywhere %v: a copy of the cookie is %+v, and the phone %+v", everywhere, kept.player(), phone.player())
		}
	}
}

func TestDemoLoginIsForThisMachineOnly(t *testing.T) {
	s := newSite(t)
	demo := func(address, from, name string) (p *player.Player, err error) {
		b := s.browser()
		err = b.request(address, func(a node, w http.ResponseWriter, r *http.Request) error {
			r.RemoteAddr = from
			return a.Demo(w, r, name)
		})
		s.must(b.request(address, func(a node, _ http.ResponseWriter, r *http.Request) (err error) {
			p, err = a.current(r)
			return err
		}))
		return p, err
	}
	refused := func(address, from string) {
		t.Helper()
		if p, err := demo(address, from, "Ana"); p != nil || !errors.Is(err, account.ErrNoProvider) {
			t.Errorf("%s from %s: got %+v, %v", address, from, p, err)
		}
	}
	refused("http://localhost:8080", "127.0.0.1:1")
	s.config.DemoLogin = true
	refused("http://play.example", "127.0.0.1:1")
	refused("http://localhost:8080", "192.0.2.1:1")

	first, err := demo("http://localhost:8080", "127.0.0.1:1", "Ana")
	s.must(err)
	second, err := demo("http://[::1]:8080", "[::1]:1", "ANA")
	s.must(err)
	if *first != *second || first.Name != "Ana" || !first.SignedIn {
		t.Errorf("got %+v and %+v", first, second)
	}
}
