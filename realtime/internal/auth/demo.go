package auth

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/text/cases"

	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

// OffersDemo reports whether the sender of a request may use [Auth.Demo]. One
// that names another host has come through a proxy or a tunnel, and may not.
func (a *Auth) OffersDemo(r *http.Request) bool {
	return a.config.DemoLogin && Loopback(r.RemoteAddr) && Loopback(r.Host)
}

// Demo logs the browser in to the demo account of a name, with no proof. The
// caller has cleaned the name.
func (a *Auth) Demo(w http.ResponseWriter, r *http.Request, name string) error {
	if !a.OffersDemo(r) {
		return ErrNoProvider
	}
	return a.admit(w, r, store.SignInRequest{Provider: "demo", Subject: cases.Fold().String(name), Name: name, Chosen: true})
}

// Loopback reports whether a host, with or without a port, is this machine's own.
func Loopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}
