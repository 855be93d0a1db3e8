package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/idna"
)

// healthCommand stands in for curl in an image that holds nothing but this program.
type healthCommand struct {
	Addr   string `env:"NURIKABE_ADDR" placeholder:"ADDR" help:"The address that the server listens on (default: as in serve)."`
	Domain string `env:"NURIKABE_DOMAIN" placeholder:"NAME" help:"The server's --domain, if it has one."`
}

func (c *healthCommand) Run(ctx context.Context) error {
	host, port, err := net.SplitHostPort(listenAddress(c.Addr, c.Domain))
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	scheme := "http://"
	if c.Domain != "" {
		scheme = "https://"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, scheme+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	// Unlike the default transport, this one does not go through HTTP_PROXY.
	name, _ := idna.Lookup.ToASCII(c.Domain) // a wrong one fails the handshake
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{ServerName: name}}, Timeout: 4 * time.Second}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server is not ready: %s", response.Status)
	}
	return nil
}
