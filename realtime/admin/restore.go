package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

// replacedSuffix names the database that a restore has replaced. There is only
// ever one, since the container's image has no way to remove files.
const replacedSuffix = ".replaced"

// Restore makes a SQLite database of a backup. It changes nothing unless the backup
// is whole and no server has the database open. It returns where it has kept the
// former database, or "" if there was none.
func Restore(ctx context.Context, database string, backup io.Reader) (kept string, err error) {
	if db.IsPostgres(database) {
		return "", errors.New("this restores a SQLite file: restore Postgres with pg_restore")
	}
	path, err := db.RealPath(database)
	if err != nil {
		return "", err
	}
	unlock, err := db.Lock(path)
	if err != nil {
		return "", fmt.Errorf("stop the server first: %w", err)
	}
	defer func() { err = errors.Join(err, unlock()) }()
	folder, err := os.MkdirTemp(filepath.Dir(path), filepath.Base(path)+".restore-*")
	if err != nil {
		return "", fmt.Errorf("make a working copy: %w", err)
	}
	defer os.RemoveAll(folder)
	checked, err := receive(ctx, folder, backup)
	if err != nil {
		return "", fmt.Errorf("the backup cannot be used: %s", strings.ReplaceAll(err.Error(), folder+string(filepath.Separator), ""))
	}
	if kept, err = setAside(path); err != nil {
		return "", err
	}
	return kept, os.Rename(checked, path)
}

// receive writes a backup into folder, and returns a copy that SQLite has read
// through and that this program can open.
func receive(ctx context.Context, folder string, backup io.Reader) (string, error) {
	received, checked := filepath.Join(folder, "it"), filepath.Join(folder, "its copy")
	file, err := os.Create(received)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(file, backup)
	if err := errors.Join(err, file.Close()); err != nil {
		return "", err
	}
	if err := Backup(ctx, received, checked); err != nil {
		return "", err
	}
	opened, err := db.Open(ctx, db.Options{Database: received}) // which refuses a newer schema
	if err != nil {
		return "", err
	}
	return checked, opened.Close()
}

// setAside renames a database with its log, which must not meet another database.
func setAside(path string) (kept string, err error) {
	if _, err := os.Stat(path); err == nil {
		kept = path + replacedSuffix
	}
	for _, part := range []string{"-wal", "-shm", ""} {
		if kept == "" {
			err = os.RemoveAll(path + part)
		} else if err = os.Rename(path+part, kept+part); errors.Is(err, os.ErrNotExist) {
			err = os.RemoveAll(kept + part)
		}
		if err != nil {
			return "", fmt.Errorf("set the former database aside: %w", err)
		}
	}
	return kept, nil
}
