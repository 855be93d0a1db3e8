// Package dbtest gives each test a real database of its own.
package dbtest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

// EmptySQLite returns the path for a SQLite file that does not exist yet.
func EmptySQLite(tb testing.TB) string {
	tb.Helper()
	return filepath.Join(tb.TempDir(), "test.db")
}

// SQLite returns the path of a new SQLite file that has the schema and no rows.
func SQLite(tb testing.TB) string {
	tb.Helper()
	prepared, err := preparedSQLite()
	if err != nil {
		tb.Fatal(err)
	}
	file := EmptySQLite(tb)
	if err := os.WriteFile(file, prepared, 0o600); err != nil {
		tb.Fatal(err)
	}
	return file
}

var preparedSQLite = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "nurikabe-test")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	file := filepath.Join(folder, "prepared.db")
	if err := migrate(file); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
})

func migrate(database string) error {
	opened, err := db.Open(context.Background(), db.Options{Database: database})
	if err != nil {
		return err
	}
	return opened.Close()
}

// Each runs test on SQLite and on Postgres.
func Each(t *testing.T, test func(t *testing.T, database string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}
