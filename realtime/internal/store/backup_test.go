package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

// serveFile opens a database as a server does, with a row in tables of each kind.
func serveFile(t *testing.T) (*Store, string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "it's a #1?.db")
	s := openForCopy(t, file)
	p, err := s.CreateGuest(t.Context(), "សុខា's \"\\\t", "hash")
	if err != nil {
		t.Fatal(err)
	}
	err = s.db.Exec(`INSERT INTO games (id, mode, created_at, solved) VALUES ('a', 'solo', 1, TRUE), ('b', 'race', 2, FALSE);
		INSERT INTO seats (game_id, seat, player_id) VALUES ('a', 1, ?), ('b', 1, NULL);
		INSERT INTO journal (game_id, batch, version, facts) VALUES ('a', 0, 1, '[]')`, p.ID).Error
	if err != nil {
		t.Fatal(err)
	}
	return s, file
}

func openForCopy(t *testing.T, database string) *Store {
	t.Helper()
	s, err := Open(t.Context(), Options{Database: database, Exclusive: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// dumpRows returns every row of every table, as text that is the same in both databases.
func dumpRows(t *testing.T, s *Store) []string {
	t.Helper()
	list := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if s.postgres {
		list = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
	}
	var tables []string
	if err := s.read.Raw(list).Scan(&tables).Error; err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, table := range tables {
		var rows []map[string]any
		if err := s.read.Table(table).Find(&rows).Error; err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			if !strings.HasPrefix(table, "goose") && !strings.HasPrefix(table, "sqlite") {
				all = append(all, strings.NewReplacer(":true", ":1", ":false", ":0").Replace(fmt.Sprint(table, row)))
			}
		}
	}
	slices.Sort(all)
	return all
}

func TestBackupHoldsAllThatWasCommitted(t *testing.T) {
	s, file := serveFile(t)
	backup := filepath.Join(t.TempDir(), "backup.db")
	if err := Backup(t.Context(), file, backup); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(dumpRows(t, s), dumpRows(t, openForCopy(t, backup))); diff != "" {
		t.Error(diff)
	}
}

func TestBackupDuringWritesIsConsistent(t *testing.T) {
	s, file := serveFile(t)
	backup := filepath.Join(t.TempDir(), "backup.db")
	var group errgroup.Group
	for i := range 60 {
		if i == 20 {
			group.Go(func() error { return Backup(t.Context(), file, backup) })
		}
		if _, err := s.CreateGuest(t.Context(), "Guest", fmt.Sprint(i)); err != nil {
			t.Error(err)
		}
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	var got struct{ Players, Logins int }
	err := openForCopy(t, backup).read.Raw("SELECT (SELECT COUNT(*) FROM players) AS players, (SELECT COUNT(*) FROM logins) AS logins").Scan(&got).Error
	if err != nil || got.Players <= 20 || got.Players != got.Logins {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBackupRefusals(t *testing.T) {
	_, file := serveFile(t)
	folder := t.TempDir()
	notes := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(notes, []byte(strings.Repeat("notes ", 200)), 0o600); err != nil {
		t.Fatal(err)
	}
	fresh := filepath.Join(folder, "new.db")
	for _, c := range []struct{ database, file, cause string }{
		{file, notes, "exists already"},
		{file, file, "exists already"},
		{filepath.Join(folder, "mistyped.db"), fresh, "find the database"},
		{notes, fresh, "not a"},
		{"postgres://", fresh, "pg_dump"},
	} {
		if err := Backup(t.Context(), c.database, c.file); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	if left, err := os.ReadDir(folder); err != nil || len(left) != 1 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestMoveCopiesEveryRowOnce(t *testing.T) {
	postgres := storetest.Postgres(t)
	s, file := serveFile(t)
	want := dumpRows(t, s)
	if _, err := Move(t.Context(), file, postgres); err == nil || !strings.Contains(err.Error(), "stop the server first") {
		t.Fatalf("while served: got %v", err)
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if rows, err := Move(t.Context(), file, postgres); err != nil || rows != int64(len(want)) {
		t.Fatalf("got %d rows, %v; want %d", rows, err, len(want))
	}
	if _, err := Move(t.Context(), file, postgres); err == nil || !strings.Contains(err.Error(), "used already") {
		t.Errorf("a second time: got %v", err)
	}
	for _, database := range []string{postgres, file} {
		if diff := cmp.Diff(want, dumpRows(t, openForCopy(t, database))); diff != "" {
			t.Error(diff)
		}
	}
}

func TestFailedMoveCopiesNothing(t *testing.T) {
	postgres := storetest.Postgres(t)
	s, file := serveFile(t)
	if err := s.db.Exec("UPDATE journal SET version = 'damaged'").Error; err != nil {
		t.Fatal(err)
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := Move(t.Context(), file, postgres); err == nil || !strings.Contains(err.Error(), "table journal") {
		t.Errorf("got %v", err)
	}
	if rows := dumpRows(t, openForCopy(t, postgres)); len(rows) != 0 {
		t.Errorf("got %q", rows)
	}
}
