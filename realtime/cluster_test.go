package realtime

import (
	"errors"
	"sync"
	"testing"

	"github.com/coder/websocket"
	nats "github.com/nats-io/nats-server/v2/server"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func startNATS(t *testing.T) string {
	return runNATS(t, &nats.Options{Port: nats.RANDOM_PORT}).ClientURL()
}

func runNATS(t *testing.T, options *nats.Options) *nats.Server {
	t.Helper()
	options.Host, options.NoSigs, options.NoLog = "127.0.0.1", true, true
	server, err := nats.NewServer(options)
	if err != nil {
		t.Fatal(err)
	}
	server.Start()
	t.Cleanup(func() { server.Shutdown(); server.WaitForShutdown() })
	if !server.ReadyForConnections(patience) {
		t.Fatal("NATS did not start")
	}
	return server
}

// startCluster starts its nodes at the same moment, on an empty database.
func startCluster(t *testing.T, size int) []*node {
	t.Helper()
	config := Config{Database: dbtest.Postgres(t), NATS: startNATS(t)}
	nodes := make([]*node, size)
	var starting sync.WaitGroup
	for i := range nodes {
		starting.Go(func() { nodes[i] = startNode(t, config) })
	}
	if starting.Wait(); t.Failed() {
		t.FailNow()
	}
	return nodes
}

func TestARaceSpansNodesAndOutlivesItsOwner(t *testing.T) {
	t.Parallel()
	nodes := startCluster(t, 3)
	host, rival := nodes[1].visitor(), nodes[2].visitor()
	id := host.createSmall("race")
	watcher, _ := nodes[0].visitor().connect(id, `{}`) // which makes node 0 the owner
	lines := startRace(id, host, rival)
	lines[0].move(1, "sea", 2)
	lines[1].next("progress", `{"player":"p1","marked":1}`)
	watcher.next("moved", `{"cells":[2]}`)

	nodes[0].stop()
	watcher.closesWith(websocket.StatusServiceRestart)
	lines[0].next("snapshot", `{"game":{"interrupted":null},"you":{"next":2,"marks":"..#........."}}`)
	lines[1].next("snapshot", `{"phase":"playing"}`)

	moved, _ := host.on(nodes[2]).connect(id, `{"you":{"next":2}}`)
	lines[0].closesWith(4001)
	moved.move(2, "sea", smallSea...)
	lines[1].next("finished", `{"player":"p1","place":1}`)
	lines[1].move(1, "sea", smallSea...)
	moved.until(`{"phase":"finished"}`)
	rematchAtOnce(t, id, host, rival)
}

func TestTheDailyAndQuickMatchSpanNodes(t *testing.T) {
	t.Parallel()
	nodes := startCluster(t, 2)
	one, other := nodes[0].visitor(), nodes[1].visitor()
	const daily = `{"mode":"daily","size":6}`
	id := one.create(daily)
	if again := one.on(nodes[1]).create(daily); again != id {
		t.Errorf("a second attempt, %s after %s", again, id)
	}
	_, snapshot := one.connect(id, `{}`)
	other.connect(other.create(daily), encode(object{"puzzle": snapshot["puzzle"]}))

	mustHold(t, one.call("POST", "/match", ""), `{"status":"waiting"}`)
	match := mustHold(t, other.call("POST", "/match", ""), `{"status":"matched"}`).text("game")
	mustHold(t, one.on(nodes[1]).call("POST", "/match", ""), encode(object{"game": match}))
	startRace(match, one, other)
}

func TestBadConfigurationNamesItsField(t *testing.T) {
	t.Parallel()
	file := dbtest.SQLite(t)
	startNode(t, Config{Database: file})
	for _, c := range []struct {
		field  string
		config Config
	}{
		{"Database", Config{}},
		{"Database", Config{Database: file}}, // in use
		{"Database", Config{Database: "mysql://127.0.0.1/nurikabe"}},
		{"NATS", Config{Database: dbtest.SQLite(t), NATS: startNATS(t)}},
		{"BaseURL", Config{Database: dbtest.SQLite(t), BaseURL: "example.com"}},
		{"BaseURL", Config{Database: dbtest.SQLite(t), BaseURL: "https://example.com/game"}},
		{"TrustedProxies", Config{Database: dbtest.SQLite(t), TrustedProxies: []string{"proxy"}}},
	} {
		_, err := New(t.Context(), c.config)
		if bad, ok := errors.AsType[*ConfigError](err); !ok || bad.Field != c.field {
			t.Errorf("%+v: got %v, want a fault in %s", c.config, err, c.field)
		}
	}
}
