package db_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/nurikabe-race/nurikabe/migrations"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, database string) {
		s := dbtest.Serve(t, database)
		if err := errors.Join(s.Write(t.Context()).Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)").Error, s.Close()); err != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(database)
		_, err := db.Open(t.Context(), db.Options{Database: database})
		if after, _ := os.ReadFile(database); err == nil || !strings.Contains(err.Error(), "newer version") || !bytes.Equal(before, after) {
			t.Errorf("got %v, and the file went from %d to %d bytes", err, len(before), len(after))
		}
	})
}

func TestASQLiteFileMayHaveAnyNameAndIsDurableAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my games #1 100%.db")
	c := Open(t, path)
	var mode, synchronous string
	c.OK(c.Writer().Raw("PRAGMA journal_mode").Scan(&mode).Error)
	c.OK(c.Writer().Raw("PRAGMA synchronous").Scan(&synchronous).Error)
	c.Equal("journal mode, synchronous", []string{mode, synchronous}, []string{"wal", "2"})
	if file, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && file.Mode().Perm() != 0o600 {
		t.Errorf("the file is %+v (%v)", file, err)
	}
}

func TestOnlyAnOutageOfTheDatabaseIsCalledOne(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		c.Equal("a wrong query", fault.From(c.Writer().Exec("SELECT nothing FROM nowhere").Error).Code, fault.Internal)
		late, cancel := context.WithTimeout(t.Context(), 0)
		defer cancel()
		_, err := player.Find(c.DB.Read(late), "someone")
		c.Equal("no answer in time", fault.From(err).Code, fault.Unavailable)
	})
}

// atVersion makes a database as an earlier version left it.
func atVersion(t *testing.T, kind, database string, version int64) *sql.DB {
	t.Helper()
	driver, dialect := "pgx", goose.DialectPostgres
	if kind == "sqlite" {
		driver, dialect, database = "sqlite", goose.DialectSQLite3, database+"?_pragma=journal_mode(WAL)&_pragma=busy_timeout(60000)"
	}
	pool, err := sql.Open(driver, database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = pool.Close() })
	files, _ := fs.Sub(migrations.Files, kind)
	provider, err := goose.NewProvider(dialect, pool, files)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := provider.UpTo(t.Context(), version); err != nil {
		t.Fatal(err)
	}
	return pool
}

func TestNoNodeMigratesWhileAnotherIsAlive(t *testing.T) {
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"sqlite": dbtest.EmptySQLite, "postgres": dbtest.EmptyPostgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := db.Options{Database: database(t)}
			earlier := atVersion(t, name, options.Database, 9)
			beating, kill := context.WithCancel(t.Context())
			beat := func() error {
				_, err := earlier.ExecContext(beating, `INSERT INTO nodes (id, seen_at, journal_version) VALUES ('old', 1, 2)
				ON CONFLICT (id) DO UPDATE SET seen_at = nodes.seen_at + 1`)
				return err
			}
			if err := beat(); err != nil {
				t.Fatal(err)
			}
			var node sync.WaitGroup
			node.Go(func() {
				for beat() == nil {
					time.Sleep(100 * time.Millisecond)
				}
			})
			_, err := db.Open(t.Context(), options)
			kill()
			node.Wait()
			if !strings.Contains(fmt.Sprint(err), "stop every node") {
				t.Fatalf("beside a live node: got %v", err)
			}
			upgraded, err := db.Open(t.Context(), options)
			if err != nil {
				t.Fatalf("after the node was killed: %v", err)
			}
			_ = upgraded.Close()
		})
	}
}
