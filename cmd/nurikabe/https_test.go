package main

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// startProgram returns once the program takes connections at each address.
func startProgram(t *testing.T, addresses []string, name string, args ...string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip("install pebble to run this test")
	}
	program := exec.CommandContext(t.Context(), name, args...)
	program.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0"}
	check(t, program.Start())
	t.Cleanup(func() { _ = program.Wait() }) // the test's end kills it
	for deadline := time.Now().Add(time.Minute); len(addresses) > 0; time.Sleep(10 * time.Millisecond) {
		if conn, err := net.Dial("tcp", addresses[0]); err == nil {
			conn.Close()
			addresses = addresses[1:]
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// startPebble starts an issuer to which every name leads to the address site. It returns its
// directory, and a browser that trusts it and finds every name at the same place.
func startPebble(t *testing.T, site string, validity time.Duration) (string, *http.Client) {
	t.Helper()
	folder, donor := t.TempDir(), httptest.NewTLSServer(nil) // whose certificate is good for 127.0.0.1
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	check(t, err)
	identity := filepath.Join(folder, "identity.pem")
	check(t, os.WriteFile(identity, append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600))
	t.Setenv("SSL_CERT_FILE", identity)

	dns, control := freeAddress(t), freeAddress(t)
	startProgram(t, []string{dns, control}, "pebble-challtestsrv", "-dns01", dns, "-management", control, "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01=")
	issuer, management, config := freeAddress(t), freeAddress(t), filepath.Join(folder, "config.json")
	check(t, os.WriteFile(config, fmt.Appendf(nil, `{"pebble": {"listenAddress": %q, "managementListenAddress": %q, "certificate": %[3]q, "privateKey": %[3]q,
		"tlsPort": %[4]d, "httpPort": %[4]d, "certificateValidityPeriod": %[5]d}}`, issuer, management, identity, netip.MustParseAddrPort(site).Port(), int(validity.Seconds())), 0o600))
	startProgram(t, []string{issuer, management}, "pebble", "-config", config, "-dnsserver", dns)

	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(ask(t, donor.Client(), "https://"+management+"/roots/0", "")))
	jar, err := cookiejar.New(nil)
	check(t, err)
	return "https://" + issuer + "/dir", &http.Client{Jar: jar, Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		DialContext:     func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", site) },
	}}
}

// awaitCertificate returns the serial number of the first certificate that the site shows, other than old.
func awaitCertificate(t *testing.T, browser *http.Client, site, old string) string {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		browser.CloseIdleConnections()
		if response, err := browser.Get(site + "/readyz"); err == nil {
			response.Body.Close()
			if serial := response.TLS.PeerCertificates[0].SerialNumber.String(); serial != old {
				return serial
			}
		}
	}
	t.Fatal("no new certificate came")
	return ""
}

func TestADomainGetsACertificateAndKeepsItAcrossARestart(t *testing.T) {
	t.Chdir(t.TempDir())
	address := freeAddress(t)
	directory, browser := startPebble(t, address, 90*24*time.Hour)
	h := startHost(t, "--domain", "Play.test", "--addr", address, "--acme-directory", directory)
	if want := strings.Replace(address, "127.0.0.1", "https://play.test", 1); h.site != want {
		t.Errorf("the site is at %s, want %s", h.site, want)
	}
	h.await("got a certificate")
	serial := awaitCertificate(t, browser, h.site, "")
	if page := ask(t, browser, h.site+"/race", ""); !strings.Contains(page, `content="`+h.site+`/race"`) {
		t.Errorf("the page does not name its https address: %.1000s", page)
	}
	var game struct{ ID string }
	check(t, json.Unmarshal([]byte(ask(t, browser, h.site+"/api/v1/games", `{"size":6}`)), &game))
	socket, _, err := websocket.Dial(t.Context(), h.site+"/api/v1/games/"+game.ID+"/ws", &websocket.DialOptions{HTTPClient: browser}) //nolint:bodyclose // the library closes it
	check(t, err)
	if _, message, err := socket.Read(t.Context()); !bytes.Contains(message, []byte(`"snapshot"`)) {
		t.Errorf("the socket got %s, %v", message, err)
	}
	check(t, socket.CloseNow())
	h.stop()

	h = startHost(t, "--domain", "play.test", "--addr", address, "--acme-directory", directory)
	if got := awaitCertificate(t, browser, h.site, ""); got != serial {
		t.Error("a restart asked for another certificate")
	}
}

func TestACertificateNearItsEndIsRenewed(t *testing.T) {
	t.Chdir(t.TempDir())
	address := freeAddress(t)
	directory, browser := startPebble(t, address, 10*time.Minute)
	args := []string{"--domain", "renewed.test", "--addr", address, "--acme-directory", directory}
	h := startHost(t, args...)
	serial := awaitCertificate(t, browser, h.site, "")
	h.stop()
	h = startHost(t, args...) // a running server looks only every ten minutes
	h.await("renewal=true")
	awaitCertificate(t, browser, h.site, serial)
}

func TestAFailedCertificateSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	another := httptest.NewTLSServer(nil)
	defer another.Close()
	directory, _ := startPebble(t, another.Listener.Addr().String(), time.Hour)
	h := startHost(t, "--domain", "elsewhere.test", "--addr", "127.0.0.1:0", "--acme-directory", directory)
	if line := h.await("no certificate"); !strings.Contains(line, "DNS records must lead") || !strings.Contains(line, "urn:ietf:params:acme:error") {
		t.Errorf("it logged %s", line)
	}
}

func TestPort443IsTheDefaultAndPlainHTTPLeadsToIt(t *testing.T) {
	flags := httpsFlags{Domain: "play.test"}
	base, err := flags.baseURL("", &net.TCPAddr{Port: 443})
	check(t, err)
	answer := httptest.NewRecorder()
	redirectTo(base).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://other.test/g/abc?x=1", nil))
	if got := answer.Header().Get("Location"); got != "https://play.test/g/abc?x=1" || listenAddress("", flags.Domain) != ":443" {
		t.Errorf("plain HTTP leads to %s, and the default address is %s", got, listenAddress("", flags.Domain))
	}
	for _, name := range []string{"localhost", "laptop", "laptop.local", "192.0.2.1"} {
		if err := (&httpsFlags{Domain: name}).validate(); err == nil {
			t.Errorf("Let's Encrypt would be asked for %s", name)
		}
	}
}
