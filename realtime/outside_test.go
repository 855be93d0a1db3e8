package realtime

import (
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/jackc/pgx/v5"
	nats "github.com/nats-io/nats-server/v2/server"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// eventually polls a condition that depends on a real server's timers.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// To its clients a standby is a server whose transactions are read-only.
func TestANodeComesBackAfterItsAddressLedToAStandby(t *testing.T) {
	t.Parallel()
	database := dbtest.Postgres(t)
	n := startNode(t, Config{Database: database})
	operator, err := pgx.Connect(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	defer operator.Close(t.Context())
	run := func(statement string) {
		if _, err := operator.Exec(t.Context(), statement); err != nil {
			t.Fatal(err)
		}
	}
	ana, name := n.visitor(), operator.Config().Database
	run("ALTER DATABASE " + name + " SET default_transaction_read_only = on")
	run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()")
	eventually(t, "the node to notice", func() bool { return !n.hub.Ready() })
	ana.refused("POST", "/games", encode(object{"puzzle": smallPuzzle}), 503, "unavailable")

	run("ALTER DATABASE " + name + " RESET default_transaction_read_only")
	eventually(t, "the node to come back", n.hub.Ready)
	l, _ := ana.connect(ana.createSmall("solo"), `{}`)
	l.move(1, "sea", 2)
	l.next("ack", `{"n":1}`)
}

func TestANodeComesBackAfterNATSRefusedItsPassword(t *testing.T) {
	t.Parallel()
	port := nats.RANDOM_PORT
	start := func(password string) *nats.Server {
		server := runNATS(t, &nats.Options{Port: port, Username: "node", Password: password})
		port = server.Addr().(*net.TCPAddr).Port
		return server
	}
	stop := func(server *nats.Server) { server.Shutdown(); server.WaitForShutdown() }
	first := start("right")
	config := Config{Database: dbtest.Postgres(t), NATS: fmt.Sprintf("nats://node:right@127.0.0.1:%d", port)}
	owner, other := startNode(t, config), startNode(t, config)

	stop(first)
	wrong := start("wrong")
	eventually(t, "several refusals of each node", func() bool {
		state, err := wrong.Varz(nil)
		return err == nil && state.TotalConnections >= 8
	})
	stop(wrong)
	start("right")
	eventually(t, "both nodes to reconnect", func() bool { return owner.nats.Connected() && other.nats.Connected() })

	ana := other.visitor()
	id := ana.createSmall("solo")
	owner.visitor().connect(id, `{}`)
	l, _ := ana.dial(id)
	l.next("snapshot", `{"phase":"playing"}`)
}

func TestPostgresMayBeNamedByKeywords(t *testing.T) {
	t.Parallel()
	c, err := pgx.ParseConfig(dbtest.Postgres(t))
	if err != nil {
		t.Fatal(err)
	}
	keywords := fmt.Sprintf("host=%s port=%d user=%s password='%s' dbname=%s", c.Host, c.Port, c.User, c.Password, c.Database)
	startNode(t, Config{Database: keywords}).visitor().createSmall("solo")
	if files, _ := filepath.Glob("host=*"); files != nil {
		t.Errorf("it made the files %q", files)
	}
}

func TestASocketOpensBehindAProxyThatChangesTheHost(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		baseURL, host, origin string
		status                int
	}{
		{"", "play.example", "https://play.example:8443", 101},
		{"HTTPS://Play.Example:443/", "127.0.0.1:8080", "https://play.example", 101},
		{"https://bücher.example", "127.0.0.1:8080", "https://xn--bcher-kva.example", 101},
		{"", "play.example", "https://play.example.org", 403},
		{"", "play.example:8080", "https://play.example:8443", 403},
	} {
		ana := startNode(t, Config{Database: dbtest.SQLite(t), BaseURL: c.baseURL}).visitor()
		ana.client.Jar = nil
		id := ana.createSmall("solo")
		//nolint:bodyclose // the library closes it
		conn, response, err := websocket.Dial(t.Context(), ana.node.http.URL+"/api/v1/games/"+id+"/ws",
			&websocket.DialOptions{HTTPClient: ana.client, Host: c.host, HTTPHeader: http.Header{"Origin": {c.origin}}})
		if response == nil || response.StatusCode != c.status {
			t.Errorf("%+v: %v", c, err)
		}
		if conn != nil {
			_ = conn.CloseNow()
		}
	}
}
