package compat

import (
	"bufio"
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	nats "github.com/nats-io/nats-server/v2/server"
)

// patience bounds every wait. It is far above any promised time, so that a busy machine fails no test.
const patience = 90 * time.Second

// node is a running server.
type node struct {
	t            *testing.T
	url, metrics string
	command      *exec.Cmd
}

var metricsAddress = regexp.MustCompile(`"serving metrics" address=(\S+)`)

func (v *version) serve(t *testing.T, database string, flags ...string) *node {
	t.Helper()
	n := &node{t: t, command: exec.CommandContext(t.Context(), v.program(t), append([]string{
		"serve", "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0", "--database", database, "--demo-login", "--rate-limits=false",
	}, flags...)...)}
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))(t)
	defer log.Close()
	readLog := func() string { return string(must(os.ReadFile(log.Name()))(t)) }
	n.command.Stderr, n.command.Env = log, []string{} // so that no setting of the caller's reaches it
	stdout := must(n.command.StdoutPipe())(t)
	if err := n.command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = n.command.Wait() // the test's context has killed it
		if t.Failed() {
			t.Logf("the log of %s:\n%s", v.name, readLog())
		}
	})
	greeting := must(bufio.NewReader(stdout).ReadString('\n'))(t)
	n.url = regexp.MustCompile(`http://\S+`).FindString(greeting)
	address := metricsAddress.FindStringSubmatch(readLog())
	if n.url == "" || address == nil {
		t.Fatalf("%s did not say where it serves: %s", v.name, greeting)
	}
	n.metrics = "http://" + address[1] + "/metrics"
	return n
}

func (n *node) stop(signal os.Signal) {
	n.t.Helper()
	if err := n.command.Process.Signal(signal); err != nil {
		n.t.Fatal(err)
	}
	if err := n.command.Wait(); err != nil && signal != os.Kill {
		n.t.Fatal(err)
	}
}

// measures returns the node's own metrics by name.
func (n *node) measures() map[string]float64 {
	n.t.Helper()
	response := must(http.Get(n.metrics))(n.t) //nolint:bodyclose // on the next line
	defer response.Body.Close()
	values := map[string]float64{}
	for line := range strings.Lines(string(must(io.ReadAll(response.Body))(n.t))) {
		if fields := strings.Fields(line); strings.HasPrefix(line, "nurikabe_") {
			name, _, _ := strings.Cut(fields[0], "{")
			values[name] = must(strconv.ParseFloat(fields[len(fields)-1], 64))(n.t)
		}
	}
	return values
}

func newSQLite(t *testing.T) string { return filepath.Join(t.TempDir(), "nurikabe.db") }

func newPostgres(t *testing.T) string {
	t.Helper()
	server := os.Getenv("NURIKABE_TEST_POSTGRES")
	if server == "" {
		t.Skip("set NURIKABE_TEST_POSTGRES to a postgres:// URL to run this test")
	}
	ctx := context.WithoutCancel(t.Context())
	conn, name := must(pgx.Connect(ctx, server))(t), "nurikabe_compat_"+strings.ToLower(rand.Text())
	must(conn.Exec(ctx, "CREATE DATABASE "+name))(t)
	t.Cleanup(func() {
		defer conn.Close(ctx)
		must(conn.Exec(ctx, "DROP DATABASE "+name+" WITH (FORCE)"))(t)
	})
	address := must(url.Parse(server))(t)
	address.Path = "/" + name
	return address.String()
}

func newNATS(t *testing.T) string {
	t.Helper()
	server := must(nats.NewServer(&nats.Options{Host: "127.0.0.1", Port: nats.RANDOM_PORT, NoSigs: true, NoLog: true}))(t)
	server.Start()
	t.Cleanup(server.Shutdown)
	if !server.ReadyForConnections(patience) {
		t.Fatal("NATS did not start")
	}
	return server.ClientURL()
}
