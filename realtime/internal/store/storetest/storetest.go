// Package storetest gives each test a real, empty database of its own.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// SQLite returns the path for a new SQLite file.
func SQLite(tb testing.TB) string {
	tb.Helper()
	return filepath.Join(tb.TempDir(), "test.db")
}

// Postgres returns the URL of a new database on the server that
// NURIKABE_TEST_POSTGRES names. Without the variable the test is skipped; with it,
// a server that does not answer fails the test.
func Postgres(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv("NURIKABE_TEST_POSTGRES")
	if server == "" {
		tb.Skip("set NURIKABE_TEST_POSTGRES to a postgres:// URL to run this test")
	}
	address, err := url.Parse(server)
	if err != nil {
		tb.Fatalf("NURIKABE_TEST_POSTGRES: %v", err)
	}
	name := "nurikabe_test_" + strings.ToLower(rand.Text())
	execute(tb, server, "CREATE DATABASE "+name)
	tb.Cleanup(func() { execute(tb, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// Each runs test on SQLite and on Postgres.
func Each(t *testing.T, test func(t *testing.T, database string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

func execute(tb testing.TB, server, statement string) {
	tb.Helper()
	ctx := context.Background() // a test's own context has ended by its clean-up
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		tb.Fatalf("connect to Postgres: %v", err)
	}
	defer func() { _ = conn.Close(ctx) }()
	if _, err := conn.Exec(ctx, statement); err != nil {
		tb.Fatalf("%s: %v", statement, err)
	}
}
