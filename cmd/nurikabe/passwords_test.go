package main

import (
	"net"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime"
)

// hangingUp returns a port on loopback that closes each connection.
func hangingUp(t *testing.T) (port string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			conn.Close()
		}
	}()
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	return port
}

func TestNoCommandShowsAPasswordOrNamesAFileAfterIt(t *testing.T) {
	t.Chdir(t.TempDir())
	server, err := realtime.New(t.Context(), realtime.Config{Database: "games.db"})
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Shutdown(t.Context()); err != nil {
		t.Fatal(err)
	}
	port := hangingUp(t)
	t.Setenv("PGHOST", "127.0.0.1") // so that no typo leads to another server
	t.Setenv("PGPORT", port)
	t.Setenv("NURIKABE_ADDR", "127.0.0.1:0")
	t.Setenv("NURIKABE_DATABASE", "games.db")
	fill := strings.NewReplacer("HOST", "127.0.0.1:"+port, "PORT", port)

	refused := func(cause string, args ...string) {
		t.Helper()
		got := invoke(t, "", args...)
		if got.code == 0 || strings.Contains(got.stdout+got.stderr, "hunter2") || !strings.Contains(got.stderr, cause) {
			t.Errorf("%q: got %+v, want %q and no password", args, got, cause)
		}
	}
	const notAFile, malformed, unreachable = "looks like an address", "malformed Postgres URL", "reach Postgres: "
	for typed, cause := range map[string]string{
		"postgres:/me:hunter2@HOST/games":                       notAFile,
		"postgres//me:hunter2@HOST/games":                       notAFile,
		"postgre://me:hunter2@HOST/games":                       notAFile,
		"me:hunter2@HOST":                                       notAFile,
		"Server=HOST;Password=hunter2":                          notAFile,
		"postgres://me:hunter2/x@HOST/games":                    malformed,
		"postgres://me:hunter2%@HOST/games":                     malformed,
		"POSTGRES://me:hunter2@HOST/games?sslmode=disable":      malformed,
		"host=127.0.0.1;port=PORT;password=hunter2":             malformed,
		"host=127.0.0.1 port=PORT password=my hunter2":          malformed,
		"host=127.0.0.1 port=PORT user= password=hunter2":       unreachable,
		"postgres://me;hunter2@HOST/games":                      unreachable,
		"postgres://HOST/hunter2@HOST/games":                    unreachable, // a password that begins with digits and a slash
		"postgres://me@HOST/games&password=hunter2":             unreachable,
		"postgres://me:hunter2@HOST/games?connect_timeout=soon": malformed,
	} {
		address := fill.Replace(typed)
		refused(cause, "--database", address)
		refused(cause, "moderate", "--database", address, "list")
		for _, misuse := range []string{
			"?", "-?", "--database?", "--log-level=?", "--log-format ?", "--trusted-proxies ?", "--blocked-words ?", "--base-url ?",
			"--metrics-addr ?", "--oidc-issuer ?", "health --addr ?", "solve ?", "generate --style ?", "moderate ban ?",
			"backup --database ? copy.db", "backup --database ? -", "backup ?", "restore --database ? games.db", "restore ?",
			"move ?", "move --database ? ?",
		} {
			args := strings.Fields(misuse)
			for i := range args {
				args[i] = strings.Replace(args[i], "?", address, 1)
			}
			refused("nurikabe: ", args...)
		}
	}

	refused("needs quotes", "--database", "host=127.0.0.1", "port="+port, "password=hunter2")
	refused("needs quotes", "--database", "password=my", "hunter2")
	address := fill.Replace("postgres://me:hunter2@HOST/games")
	refused("unknown flag --colour", "moderate", "--database", address, "list", "--colour")
	t.Setenv("NURIKABE_DATABASE", address)
	if got := invoke(t, "", "serve", "--help"); got.code != 0 || strings.Contains(got.stdout, "hunter2") {
		t.Errorf("--help: got %+v", got)
	}
	t.Setenv("NURIKABE_LOG_LEVEL", address)
	refused("--log-level", "serve")

	files, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), "games.db") {
			t.Errorf("%s was created", file.Name())
		}
	}
}

func TestARefusalByPostgresIsNamedWithoutTheAddress(t *testing.T) {
	server, err := url.Parse(os.Getenv("NURIKABE_TEST_POSTGRES"))
	if err != nil || server.Host == "" {
		t.Skip("set NURIKABE_TEST_POSTGRES to a postgres:// URL to run this test")
	}
	noDatabase, noUser := *server, *server
	noDatabase.Path, noUser.User = "/games&password=hunter2", url.User("me;hunter2")
	for address, cause := range map[string]string{noDatabase.String(): "no such database", noUser.String(): "user"} {
		if got := invoke(t, "", "moderate", "--database", address, "list"); !strings.Contains(got.stderr, cause) || strings.Contains(got.stderr, "hunter2") {
			t.Errorf("got %+v, want %q and no password", got, cause)
		}
	}
}
