package realtime

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// logged keeps a node's log.
type logged struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logged) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logged) has(words string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Contains(l.text.String(), words)
}

func startLogged(t *testing.T, config Config) (*visitor, *logged) {
	t.Helper()
	log := &logged{}
	config.Database, config.Logger = dbtest.SQLite(t), slog.New(slog.NewTextHandler(log, nil))
	return startNode(t, config).visitor(), log
}

func TestATrustedProxyGivesTheSchemeAndAddressesWithPorts(t *testing.T) {
	t.Parallel()
	for scheme, trusted := range map[string][]string{"https": {"127.0.0.1"}, "http": nil} {
		v, log := startLogged(t, Config{TrustedProxies: trusted, SignIn: SignIn{GitHub: OAuthClient{"id", "secret"}}})
		v.header.Set("X-Forwarded-Proto", "https")
		v.header.Set("X-Forwarded-For", "192.0.2.1:50000")
		site := strings.Replace(v.node.http.URL, "http", scheme, 1)
		if _, page := v.request("GET", "/race", ""); !strings.Contains(page, `content="`+site+`/race"`) {
			t.Errorf("the preview is not at %s", site)
		}
		if log.has("--trusted-proxies") != (trusted == nil) {
			t.Errorf("trusting %v, the warning is wrong", trusted)
		}
		refused := false
		for i := range 150 {
			v.header.Set("X-Forwarded-For", fmt.Sprintf([]string{"192.0.2.%d:4000", "[2001:db8:%d::1]:4000"}[i%2], i))
			status, _ := v.request("POST", "/api/v1/login", `{"code":"wrong"}`)
			refused = refused || status == http.StatusTooManyRequests
		}
		if refused != (trusted == nil) {
			t.Errorf("trusting %v, visitors shared a limit: %v", trusted, refused)
		}
	}
}

func TestADroppedUpgradeIsLogged(t *testing.T) {
	t.Parallel()
	v, log := startLogged(t, Config{})
	socket := "/games/" + v.createSmall("solo") + "/ws"
	v.refused("GET", socket, "", 426, "bad-request")
	before := log.has("Upgrade")
	v.header.Set("Sec-WebSocket-Key", "what a proxy lets through")
	v.refused("GET", socket, "", 426, "bad-request")
	if before || !log.has("Upgrade") {
		t.Errorf("logged after a plain request: %v; after a handshake with no upgrade: %v", before, log.has("Upgrade"))
	}
}

func TestLinksFromTheServersOwnMachineUseItsNetworkAddress(t *testing.T) {
	t.Parallel()
	const network = "http://192.168.1.5:8080"
	for base, want := range map[string]string{"": network, "http://play.example": "http://play.example"} {
		v := startNode(t, Config{Database: dbtest.SQLite(t), BaseURL: base, NetworkURL: func() string { return network }}).visitor()
		v.call("POST", "/me/account", `{"name":"Ana"}`)
		_, page := v.request("GET", "/race", "")
		if link := v.call("POST", "/me/device-code", "").text("link"); !strings.HasPrefix(link, want+"/login#") || !strings.Contains(page, `content="`+want+`/race"`) {
			t.Errorf("the link is %s, and it or the page is not at %s", link, want)
		}
		v.page(v.foundClub("Year Five")+"/members", http.StatusOK, `value="`+want+"/join/")
	}
}
