package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

var errCrossSite = fault.New(fault.CrossSite, "requests from other sites are refused")

// checkOrigin refuses a request that a page of another site has caused. The log
// says why, since a proxy that changes the Host header looks just the same.
func (s *Server) checkOrigin(r *http.Request) error {
	if s.origins.Check(r) == nil {
		return nil
	}
	// A proxy may drop the port from Host, and Chromium says nothing better about a
	// socket. Another port of this host gains nothing: it is sent our cookies anyway.
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err == nil && r.Header.Get("Sec-Fetch-Site") == "" && strings.EqualFold(origin.Hostname(), strings.Trim(r.Host, "[]")) {
		return nil
	}
	s.originWarning.Do(func() {
		s.config.Log.Warn("refused a request from another origin; if it is this site's own, set --base-url or have the proxy pass the Host header",
			"origin", fmt.Sprintf("%.200s", r.Header.Get("Origin")), "host", fmt.Sprintf("%.200s", r.Host))
	})
	return errCrossSite
}
