package realtime

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestABadRequestNamesItsCause(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		v := startNode(t, Config{Database: database}).visitor()
		for _, c := range []struct {
			body        string
			status      int
			code, cause string
		}{
			{`{"mode":`, 400, "bad-request", "not valid JSON"},
			{`[]`, 400, "bad-request", "JSON object"},
			{`{"mode":"duel"}`, 400, "bad-request", "solo, daily, race or coop"},
			{`{"size":"8"}`, 400, "bad-request", `"size"`},
			{`{"size":0}`, 400, "bad-request", "size 0"},
			{`{"size":7}`, 400, "bad-request", "[6 8 10 12 15 20]"},
			{`{"difficulty":"brutal"}`, 400, "bad-request", "easy, medium or hard"},
			{`{"size":8,"puzzle":"1 ."}`, 400, "bad-request", "not both"},
			{`{"puzzle":""}`, 400, "bad-puzzle", "no puzzle"},
			{`{"puzzle":"nurikabe/3/3/1n"}`, 422, "no-solution", "no solution"},
			{`{"puzzle":"nurikabe/3/3/j2j"}`, 422, "multiple-solutions", "several"},
			{`{"puzzle":"nurikabe/2/2/4i"}`, 422, "nothing-to-shade", "no sea"},
			{`{"ghost":{"game":"nowhere","player":"p1"}}`, 404, "not-found", "no such game"},
			{`{"puzzle":"` + strings.Repeat(".", 70_000) + `"}`, 413, "too-large", "64 KiB"},
		} {
			if message := v.refused("POST", "/games", c.body, c.status, c.code); !strings.Contains(message, c.cause) {
				t.Errorf("%.60s: the message is %q, want %q in it", c.body, message, c.cause)
			}
		}
		for _, id := range []string{"aaaaaaaaaaaaaaaaaaaa", "%00", "%ff", "1'%20OR%20'1'='1"} {
			v.refused("POST", "/games/"+id+"/join", "", 404, "not-found")
			v.refused("GET", "/games/"+id+"/ws", "", 404, "not-found")
		}
		v.refused("GET", "/games/"+v.createSmall("solo")+"/ws", "", 426, "bad-request")
		v.refused("PUT", "/games", "", 405, "bad-method")
	})
}

func TestOtherSitesAreRefused(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), BaseURL: "http://nurikabe.test"})
	v := n.visitor()
	id := v.createSmall("solo")
	for origin, allowed := range map[string]bool{
		n.http.URL: true, "http://nurikabe.test": true,
		"http://other.test": false, "http://nurikabe.test.other.test": false, "null": false,
	} {
		v.header.Set("Origin", origin)
		created, _ := v.request("POST", "/api/v1/games", `{"size":6}`)
		_, upgraded := v.dial(id)
		if want := map[bool][2]int{true: {201, 101}, false: {403, 403}}[allowed]; [2]int{created, upgraded} != want {
			t.Errorf("from %s: got %d and %d, want %v", origin, created, upgraded, want)
		}
	}
}

// importsUntilRefused counts the pasted puzzles that one client gets through, up to 400.
func importsUntilRefused(v *visitor, forwardedFor func(i int) string) int {
	for i := range 400 {
		v.header.Set("X-Forwarded-For", forwardedFor(i))
		if status, _ := v.request("POST", "/api/v1/games", `{"puzzle":"?"}`); status == http.StatusTooManyRequests {
			return i
		}
	}
	return 400
}

func TestLimitsCountClientsAndBelieveOnlyConfiguredProxies(t *testing.T) {
	t.Parallel()
	many := func(i int) string { return fmt.Sprintf("192.0.2.%d", i%250) }
	oneNetwork := func(i int) string { return fmt.Sprintf("2001:db8::%x", i) }
	proxy := []string{"127.0.0.0/8"}
	for name, c := range map[string]struct {
		config       Config
		forwardedFor func(int) string
		limited      bool
	}{
		"a header from no proxy":   {Config{}, many, true},
		"many behind a proxy":      {Config{TrustedProxies: proxy}, many, false},
		"one IPv6 network":         {Config{TrustedProxies: proxy}, oneNetwork, true},
		"a forged start of a list": {Config{TrustedProxies: proxy}, func(i int) string { return many(i) + ", 192.0.2.1" }, true},
		"limits lifted":            {Config{DisableRateLimits: true}, many, false},
	} {
		c.config.Database = dbtest.SQLite(t)
		if got := importsUntilRefused(startNode(t, c.config).visitor(), c.forwardedFor); got < 300 || got < 400 != c.limited {
			t.Errorf("%s: %d imports went through", name, got)
		}
	}
}

func TestAClassroomBehindOneAddressCanPlay(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	for range 40 {
		pupil := n.visitor()
		socket, _ := pupil.connect(pupil.createSmall("solo"), `{}`)
		socket.move(1, "sea", smallSea...)
		socket.next("finished", `{}`)
	}
}

func TestFilesAndSocketsHaveAllowancesApartFromRequests(t *testing.T) {
	t.Parallel()
	still := time.Now()
	v := startNode(t, Config{Database: dbtest.SQLite(t), now: func() time.Time { return still }}).visitor()
	id := v.createSmall("solo")
	served := 1
	for ; served < 10_000; served++ {
		if status, _ := v.request("GET", "/robots.txt", ""); status != http.StatusOK {
			break
		}
	}
	file, _ := v.request("GET", "/manifest.webmanifest", "")
	if _, upgraded := v.dial(id); served != 9000 || file != http.StatusOK || upgraded != http.StatusSwitchingProtocols {
		t.Errorf("after %d requests a file got %d, and a socket %d", served, file, upgraded)
	}
}

func TestABurstOfMovesIsAcceptedAndAFloodIsNot(t *testing.T) {
	t.Parallel()
	player := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	socket, _ := player.connect(player.createSmall("solo"), `{}`)
	const burst = 1000
	for n := 1; n <= burst; n++ {
		socket.move(n, "sea", 2)
	}
	for n := 1; n <= burst; n++ {
		socket.next("ack", fmt.Sprintf(`{"n":%d}`, n))
	}
	for range 500 { // a hint counts as 25 messages
		if socket.conn.Write(t.Context(), websocket.MessageText, []byte(`{"type":"hint"}`)) != nil {
			break
		}
	}
	// Hints that outrun the coach are answered "busy" before the limit is reached.
	socket.until(`{"type":"error","code":"rate-limited"}`)
	socket.closesWith(websocket.StatusTryAgainLater)
}

func TestProbesAndMetrics(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	player := n.visitor()
	socket, _ := player.connect(player.createSmall("solo"), `{}`)
	socket.move(1, "sea", 2)
	socket.next("ack", `{}`)

	scrape := httptest.NewRecorder()
	n.MetricsHandler().ServeHTTP(scrape, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, want := range []string{"nurikabe_moves_total 1\n", "nurikabe_sockets 1\n", "nurikabe_games 1\n"} {
		if !strings.Contains(scrape.Body.String(), want) {
			t.Errorf("the metrics lack %q", want)
		}
	}
	probe := func(want string) {
		t.Helper()
		healthy, _ := player.request("GET", "/healthz", "")
		ready, _ := player.request("GET", "/readyz", "")
		public, _ := player.request("GET", "/metrics", "")
		if got := fmt.Sprint(healthy, ready, public); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	probe("200 200 404")
	if err := n.Shutdown(t.Context()); err != nil {
		t.Fatal(err)
	}
	probe("200 503 404")
}
