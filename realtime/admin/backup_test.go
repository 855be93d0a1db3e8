package admin

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func addGuest(t *testing.T, s *db.DB, id, name string) error {
	return s.Transact(t.Context(), func(tx *gorm.DB) error {
		return db.ExecAll(tx, db.Args{"id": id, "name": name}, `INSERT INTO players (id, name, created_at) VALUES (@id, @name, 0)`,
			`INSERT INTO logins (token_hash, player_id, created_at, expires_at) VALUES (@id, @id, 0, 0)`)
	})
}

// serveFile opens a database as a server does, with a row in tables of each kind.
func serveFile(t *testing.T) (*db.DB, string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "it's a #1?.db")
	s := dbtest.Serve(t, file)
	err := addGuest(t, s, "ana", "សុខា's \"\\\t")
	if err != nil {
		t.Fatal(err)
	}
	err = s.Write(t.Context()).Exec(`INSERT INTO games (id, mode, created_at, solved) VALUES ('a', 'solo', 1, TRUE), ('b', 'race', 2, FALSE);
		INSERT INTO seats (game_id, seat, player_id) VALUES ('a', 1, ?), ('b', 1, NULL);
		INSERT INTO journal (game_id, batch, version, facts) VALUES ('a', 0, 1, '[]')`, "ana").Error
	if err != nil {
		t.Fatal(err)
	}
	return s, file
}

func TestBackupHoldsAllThatWasCommitted(t *testing.T) {
	s, file := serveFile(t)
	backup := filepath.Join(t.TempDir(), "backup.db")
	if err := Backup(t.Context(), file, backup); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(dbtest.Dump(t, s), dbtest.Dump(t, dbtest.Serve(t, backup))); diff != "" {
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
		if err := addGuest(t, s, fmt.Sprint(i), "Guest"); err != nil {
			t.Error(err)
		}
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	var got struct{ Players, Logins int }
	err := dbtest.Serve(t, backup).Read(t.Context()).Raw("SELECT (SELECT COUNT(*) FROM players) AS players, (SELECT COUNT(*) FROM logins) AS logins").Scan(&got).Error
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
	postgres := dbtest.EmptyPostgres(t)
	s, file := serveFile(t)
	want := dbtest.Dump(t, s)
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
		if diff := cmp.Diff(want, dbtest.Dump(t, dbtest.Serve(t, database))); diff != "" {
			t.Error(diff)
		}
	}
}

func TestFailedMoveCopiesNothing(t *testing.T) {
	postgres := dbtest.EmptyPostgres(t)
	s, file := serveFile(t)
	if err := s.Write(t.Context()).Exec("UPDATE journal SET version = 'damaged'").Error; err != nil {
		t.Fatal(err)
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := Move(t.Context(), file, postgres); err == nil || !strings.Contains(err.Error(), "table journal") {
		t.Errorf("got %v", err)
	}
	if rows := dbtest.Dump(t, dbtest.Serve(t, postgres)); len(rows) != 0 {
		t.Errorf("got %q", rows)
	}
}
