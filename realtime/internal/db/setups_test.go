package db_test

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
)

func TestAServerWithoutNATSHasPostgresToItself(t *testing.T) {
	t.Parallel()
	c, database := &Site{T: t}, dbtest.Postgres(t)
	claim := func(alone bool) (*db.DB, error) {
		d := dbtest.Serve(t, database)
		return d, d.Claim(t.Context(), alone)
	}
	refused := func(alone bool, cause string) {
		t.Helper()
		if _, err := claim(alone); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want a word of %q", err, cause)
		}
	}
	sole, err := claim(true)
	c.OK(err)
	// As when Postgres restarts, the lock's session ends. The server takes it again.
	const holder = `SELECT pid FROM pg_locks JOIN pg_database d ON d.oid = database WHERE locktype = 'advisory' AND datname = current_database() AND pid <> ?`
	first, err := db.Value[int](sole.Read(t.Context()).Raw(holder, 0))
	c.OK(errors.Join(err, sole.Write(t.Context()).Exec("SELECT pg_terminate_backend(?)", first).Error))
	for next, deadline := 0, time.Now().Add(time.Minute); next == 0 && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		next, err = db.Value[int](sole.Read(t.Context()).Raw(holder, first))
		c.OK(err)
	}
	refused(false, "without --nats is using")
	c.OK(sole.Close())
	for range 2 {
		_, err = claim(false)
		c.OK(err)
	}
	refused(true, "another server is using")
}

func TestOurSessionsCommitSynchronously(t *testing.T) {
	t.Parallel()
	c := &Site{T: t}
	for given, want := range map[string]string{"off": "on", "remote_apply": "remote_apply"} {
		address, err := url.Parse(dbtest.Postgres(t))
		c.OK(err)
		address.RawQuery += "&synchronous_commit=" + given
		got, err := db.Value[string](dbtest.Serve(t, address.String()).Urgent(t.Context()).Raw("SHOW synchronous_commit"))
		c.OK(err)
		c.Equal("synchronous_commit", got, want)
	}
}

// startPgBouncer returns the address of a pooler in front of a database.
func startPgBouncer(t *testing.T, database, settings string) string {
	t.Helper()
	program, err := exec.LookPath("/usr/sbin/pgbouncer")
	if err != nil {
		t.Skip("install pgbouncer to run this test")
	}
	c := &Site{T: t}
	server, err := pgx.ParseConfig(database)
	c.OK(err)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	c.OK(errors.Join(err, free.Close()))
	if os.Getuid() == 0 {
		settings += "\nuser = nobody"
	}
	file := filepath.Join(t.TempDir(), "pgbouncer.ini")
	c.OK(os.WriteFile(file, fmt.Appendf(nil, "[databases]\npooled = host=%s port=%d dbname=%s user=%s password='%s'\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\nauth_type = any\n%s\n",
		server.Host, server.Port, server.Database, server.User, cmp.Or(server.Password, "none"), free.Addr().(*net.TCPAddr).Port, settings), 0o600))
	pooler := exec.CommandContext(t.Context(), program, file)
	log, err := pooler.StderrPipe()
	if err := errors.Join(err, pooler.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = pooler.Wait() }) // the test's end kills it
	for lines := bufio.NewScanner(log); lines.Scan() && !strings.Contains(lines.Text(), "process up"); {
		t.Log(lines.Text())
	}
	return "postgres://any@" + free.Addr().String() + "/pooled?sslmode=disable"
}

func TestAPoolerIsRefusedOnlyInTransactionMode(t *testing.T) {
	t.Parallel()
	database := dbtest.Postgres(t)
	for settings, refused := range map[string]bool{
		"pool_mode = session":                             false,
		"pool_mode = transaction":                         true,
		"pool_mode = transaction\nserver_round_robin = 1": true,
	} {
		d, err := db.Open(t.Context(), db.Options{Database: startPgBouncer(t, database, settings), Exclusive: true})
		if err == nil {
			err = errors.Join(d.Claim(t.Context(), true), d.Close())
		}
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), "transaction mode") {
			t.Errorf("%q: got %v", settings, err)
		}
	}
}
