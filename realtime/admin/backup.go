package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/nurikabe-race/nurikabe/internal/redact"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

var errNoSQLite = errors.New("this backs up a SQLite file: back up Postgres with pg_dump")

// DefaultBackups returns the folder backups/ beside a SQLite file, or "" for Postgres.
func DefaultBackups(database string) string { return db.DefaultBackups(database) }

// Backup writes a consistent copy of a SQLite database to a new file, while a
// server may be using it. It neither migrates the database nor blocks its writers.
func Backup(ctx context.Context, database, file string) error {
	if db.IsPostgres(database) {
		return errNoSQLite
	}
	if err := redact.CheckFile(file); err != nil {
		return err
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already: a backup never replaces a file", file)
	}
	// The copy gets its name only once it is whole. Like this file, it is private to its owner.
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".partial-*")
	if err != nil {
		return fmt.Errorf("create the backup: %w", err)
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(db.Snapshot(ctx, database, partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), file)
}

// BackupTo is [Backup] to a stream. It needs room for a copy beside the database.
func BackupTo(ctx context.Context, database string, w io.Writer) error {
	if db.IsPostgres(database) {
		return errNoSQLite
	}
	if err := redact.CheckFile(database); err != nil {
		return err
	}
	folder, err := os.MkdirTemp(filepath.Dir(database), filepath.Base(database)+".backup-*")
	if err != nil {
		return fmt.Errorf("make a working copy: %w", err)
	}
	defer os.RemoveAll(folder)
	name := filepath.Join(folder, "copy")
	if err := db.Snapshot(ctx, database, name); err != nil {
		return err
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}
