package web

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"
)

// proxies are the networks whose X-Forwarded headers are believed.
type proxies []netip.Prefix

func parseProxies(names []string) (all proxies, err error) {
	for _, name := range names {
		network, err := netip.ParsePrefix(name)
		if address, addressErr := netip.ParseAddr(name); addressErr == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, err
		}
		all = append(all, network)
	}
	return all, nil
}

func peer(c *gin.Context) netip.Addr {
	address, _ := netip.ParseAddr(c.RemoteIP()) // no network holds the zero address
	return address.Unmap()
}

// sent reports whether one of the proxies sent the request.
func (p proxies) sent(c *gin.Context) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(peer(c)) })
}

// dropForwardedPorts leaves plain addresses in X-Forwarded-For. Some gateways add the
// visitor's port, and Gin would then take the gateway for the visitor.
func dropForwardedPorts(header http.Header) {
	lines := header["X-Forwarded-For"]
	for i, line := range lines {
		hops := strings.Split(line, ",")
		for j, hop := range hops {
			hop = strings.TrimSpace(hop)
			if host, _, err := net.SplitHostPort(hop); err == nil {
				hop = host
			}
			hops[j] = strings.Trim(hop, "[]")
		}
		lines[i] = strings.Join(hops, ", ")
	}
}

// overHTTPS reports whether the visitor's own connection is encrypted.
func (s *Server) overHTTPS(c *gin.Context) bool {
	first, _, _ := strings.Cut(c.GetHeader("X-Forwarded-Proto"), ",")
	return c.Request.TLS != nil || strings.EqualFold(strings.TrimSpace(first), "https") && s.proxies.sent(c)
}

// warnOfProxy tells the host of a proxy or a container's gateway that is not
// trusted, behind which all visitors share one client's limits.
func (s *Server) warnOfProxy(c *gin.Context) {
	if !s.config.RateLimits || c.GetHeader("X-Forwarded-For") == "" || s.proxies.sent(c) {
		return
	}
	if from := peer(c); from.IsPrivate() || from.IsLoopback() {
		s.proxyWarning.Do(func() {
			s.config.Log.Warn("a proxy is not in --trusted-proxies, so all its visitors share one client's limits", "proxy", from.String())
		})
	}
}

// warnOfLostUpgrade takes a plain request for a socket's address. Either it is what a proxy
// left of a handshake, or it comes from a page whose sockets never open and that asks why.
func (s *Server) warnOfLostUpgrade(c *gin.Context) {
	if c.GetHeader("Sec-WebSocket-Key") == "" && c.Query("upgrade") != "failed" {
		return
	}
	s.upgradeWarning.Do(func() {
		s.config.Log.Warn("a visitor's WebSocket did not arrive, and games need one; if that goes for everyone, " +
			"have your proxy pass the Upgrade and Connection headers over HTTP/1.1")
	})
}
