package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"

	"github.com/nurikabe-race/nurikabe/internal/gormsqlite"
	"github.com/nurikabe-race/nurikabe/internal/redact"
)

var errNoSQLite = errors.New("this backs up a SQLite file: back up Postgres with pg_dump")

// Backup writes a consistent copy of a SQLite database to a new file, while a
// server may be using it. It neither migrates the database nor blocks its writers.
func Backup(ctx context.Context, database, file string) error {
	if IsPostgres(database) {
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
	if err := errors.Join(snapshot(ctx, database, partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), file)
}

// BackupTo is [Backup] to a stream. It needs room for a copy beside the database.
func BackupTo(ctx context.Context, database string, w io.Writer) error {
	if IsPostgres(database) {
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
	if err := snapshot(ctx, database, name); err != nil {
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

// snapshot copies a SQLite database into a file that is empty or absent.
func snapshot(ctx context.Context, database, file string) error {
	path, err := existingFile(database)
	if err != nil {
		return err
	}
	if file, err = filepath.Abs(file); err != nil { // or SQLite would take "file:…" for a URL
		return err
	}
	var source Store
	defer source.Close()
	db, err := source.connect(gormsqlite.Open(sqliteURL(path)+"?mode=rw&_pragma=busy_timeout(5000)&_pragma=secure_delete(1)"), 1)
	if err != nil {
		return err
	}
	db = db.WithContext(ctx)
	var found int
	ours := []string{goose.DefaultTablename, journalRow{}.TableName()}
	if err := db.Raw("SELECT COUNT(*) FROM sqlite_schema WHERE name IN ?", ours).Scan(&found).Error; err != nil {
		return explainOpening(path, err)
	}
	if found != len(ours) {
		return fmt.Errorf("%s is not a Nurikabe Race database", database)
	}
	if err := db.Exec("VACUUM INTO ?", file).Error; err != nil {
		return fmt.Errorf("copy %s: %w", database, err)
	}
	return nil
}

// existingFile returns the real path of a database. SQLite would create a mistyped one.
func existingFile(database string) (string, error) {
	if err := redact.CheckFile(database); err != nil {
		return "", err
	}
	path, err := filepath.EvalSymlinks(database)
	if err != nil {
		return "", fmt.Errorf("find the database: %w", err)
	}
	return filepath.Abs(path)
}
