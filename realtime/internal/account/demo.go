package account

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/text/cases"
)

const demoRealm = "demo"

// OffersDemo reports whether the sender of a request may use [Accounts.Demo]. One
// that names another host has come through a proxy or a tunnel, and may not.
func (s *Accounts) OffersDemo(r *http.Request) bool {
	return s.config.DemoLogin && Loopback(r.RemoteAddr) && Loopback(r.Host)
}

// Demo logs the browser in to the demo account of a name, with no proof.
func (s *Accounts) Demo(w http.ResponseWriter, r *http.Request, name string) error {
	if !s.OffersDemo(r) {
		return ErrNoProvider
	}
	name, err := s.Filter.Name(name)
	if err != nil {
		return err
	}
	return s.admit(w, r, Proof{Identity: Identity{Provider: demoRealm, Subject: cases.Fold().String(name)}, Name: name, Chosen: true})
}

// Loopback reports whether a host, with or without a port, is this machine's own.
func Loopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}
