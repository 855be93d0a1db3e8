package web

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// Request is one request, with its caller.
type Request struct {
	*gin.Context
	Ctx    context.Context
	Player *player.Player // nil for a visitor without a login

	server    *Server
	forAnyone bool
}

func (s *Server) newRequest(c *gin.Context) *Request {
	return &Request{Context: c, Ctx: c.Request.Context(), server: s}
}

// Locale returns the visitor's language.
func (r *Request) Locale() *site.Locale { return r.server.site.Locale(r.Request) }

// T returns a message in the visitor's language.
func (r *Request) T(key string, args ...any) string { return r.Locale().T(key, args...) }

// SiteURL returns the site's public address, without a trailing slash.
func (r *Request) SiteURL() string {
	switch base := r.server.config.BaseURL; {
	case base != nil:
		return base.Scheme + "://" + base.Host
	case r.server.overHTTPS(r.Context):
		return "https://" + r.Request.Host
	default:
		return "http://" + r.Request.Host
	}
}

// ShareURL is [Request.SiteURL] for a link that another device will open. To a browser on
// the server's own machine it gives the address on the local network, if there is one.
func (r *Request) ShareURL() string {
	config := r.server.config
	if config.BaseURL != nil || config.NetworkURL == nil || !peer(r.Context).IsLoopback() {
		return r.SiteURL()
	}
	name := (&url.URL{Host: r.Request.Host}).Hostname()
	if address, _ := netip.ParseAddr(name); !address.IsLoopback() && !address.IsUnspecified() && !strings.EqualFold(name, "localhost") {
		return r.SiteURL()
	}
	return cmp.Or(config.NetworkURL(), r.SiteURL())
}

// IntParam returns a number in the route, or 0 for what is no number.
func (r *Request) IntParam(name string) int {
	number, _ := strconv.Atoi(r.Param(name))
	return number
}

// Upgrade calls accept if the request may become a socket. accept must see to it
// that closed is called once, when the socket has closed.
func (r *Request) Upgrade(accept func(closed func())) error {
	// An upgrade is a GET, which the check would let through as harmless.
	asWrite := *r.Request
	asWrite.Method = http.MethodPost
	if err := r.server.checkOrigin(&asWrite); err != nil {
		return err
	}
	if !r.IsWebsocket() {
		r.server.warnOfLostUpgrade(r.Context)
		r.Header("Upgrade", "websocket")
		r.JSON(http.StatusUpgradeRequired, Failure{fault.Invalid("this address takes a WebSocket connection")})
		return nil
	}
	release, err := r.server.sockets.take(r.Context)
	if err != nil {
		return err
	}
	accept(release)
	return nil
}
