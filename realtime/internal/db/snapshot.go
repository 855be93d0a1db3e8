package db

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"

	"github.com/nurikabe-race/nurikabe/internal/gormsqlite"
	"github.com/nurikabe-race/nurikabe/internal/redact"
)

// Lock keeps servers away from a SQLite file, given by its [RealPath], until unlock is called.
func Lock(path string) (unlock func() error, err error) {
	lock := flock.New(path + ".lock")
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	if !locked {
		return nil, fmt.Errorf("%s is in use by another server; several nodes need Postgres and NATS", path)
	}
	return lock.Unlock, nil
}

// Snapshot copies a SQLite database into a file that is empty or absent. It neither
// migrates the database nor blocks its writers.
func Snapshot(ctx context.Context, database, file string) error {
	path, err := ExistingFile(database)
	if err != nil {
		return err
	}
	if file, err = filepath.Abs(file); err != nil { // or SQLite would take "file:…" for a URL
		return err
	}
	var source DB
	defer source.Close()
	conn, err := source.connect(gormsqlite.Open(sqliteURL(path)+"?mode=rw&_pragma=busy_timeout(5000)&_pragma=secure_delete(1)"), 1)
	if err != nil {
		return err
	}
	conn = conn.WithContext(ctx)
	ours := []string{goose.DefaultTablename, "journal"}
	found, err := Value[int](conn.Raw("SELECT COUNT(*) FROM sqlite_schema WHERE name IN ?", ours))
	if err != nil {
		return explainOpening(path, err)
	}
	if found != len(ours) {
		return fmt.Errorf("%s is not a Nurikabe Race database", database)
	}
	if err := conn.Exec("VACUUM INTO ?", file).Error; err != nil {
		return fmt.Errorf("copy %s: %w", database, err)
	}
	return nil
}

// ExistingFile returns the real path of a database. SQLite would create a mistyped one.
func ExistingFile(database string) (string, error) {
	if err := redact.CheckFile(database); err != nil {
		return "", err
	}
	path, err := filepath.EvalSymlinks(database)
	if err != nil {
		return "", fmt.Errorf("find the database: %w", err)
	}
	return filepath.Abs(path)
}
