package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/internal/gormsqlite"
)

const (
	// backupDays is how long a backup is kept. The privacy page says so.
	backupDays = 7
	// spareBytes, and as much again as the database has, stay free for it to grow and for its log.
	spareBytes = 64 << 20
)

// DefaultBackups returns the folder for the backups of a SQLite file, or "" for Postgres.
func DefaultBackups(database string) string {
	if IsPostgres(database) {
		return ""
	}
	return filepath.Join(filepath.Dir(database), "backups")
}

// backups are a SQLite file's own copies, such as nurikabe-2027-01-06.db, and
// nurikabe-2027-01-06-schema-9.db from before an upgrade. Other files in their folder are left alone.
type backups struct {
	database, folder string
	freeBytes        func(folder string) (int64, error)
}

// stem begins the name of each backup, so that several databases can share a folder.
func (b backups) stem() string { return strings.TrimSuffix(filepath.Base(b.database), ".db") + "-" }

func (b backups) path(now time.Time, suffix string) string {
	return filepath.Join(b.folder, b.stem()+now.UTC().Format(time.DateOnly)+suffix+".db")
}

// BackUpDaily makes today's backup unless it exists, and then deletes those that are a week old.
func (d *DB) BackUpDaily(ctx context.Context) error {
	file := d.backups.path(d.Now(), "")
	if _, err := os.Stat(file); err != nil {
		if err := d.backUp(ctx, file); err != nil {
			return err
		}
	}
	return d.backups.prune(d.Now())
}

func (d *DB) backUpSchema(ctx context.Context, version int64) error {
	if err := d.backUp(ctx, d.backups.path(d.Now(), fmt.Sprint("-schema-", version))); err != nil {
		return fmt.Errorf("it must be upgraded, and cannot be backed up first: %w; name another folder with --backups, or go without by --backups off", err)
	}
	return nil
}

func (d *DB) backUp(ctx context.Context, file string) error {
	if err := d.backups.write(ctx, file); err != nil {
		return err
	}
	d.log.Info("backed up the database", "file", file)
	return nil
}

// write gives a copy its name only once it is whole, checked and on the disk.
func (b backups) write(ctx context.Context, file string) error {
	if err := os.MkdirAll(b.folder, 0o700); err != nil {
		return err
	}
	partial, err := os.OpenFile(filepath.Join(b.folder, b.stem()+"partial"), os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600) // a kill may have left one
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	if err := b.makeRoom(); err != nil {
		return errors.Join(err, partial.Close())
	}
	if err := errors.Join(Snapshot(ctx, b.database, partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	if err := checkCopy(ctx, partial.Name()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), file)
}

func checkCopy(ctx context.Context, file string) error {
	path, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	var copied DB
	defer copied.Close()
	conn, err := copied.connect(gormsqlite.Open(sqliteURL(path)+"?mode=ro"), 1)
	if err != nil {
		return err
	}
	verdict, err := Value[string](conn.WithContext(ctx).Raw("PRAGMA integrity_check(1)"))
	if err != nil {
		return fmt.Errorf("check the copy: %w", err)
	}
	if verdict != "ok" {
		return fmt.Errorf("the copy is damaged, and so the database may be: %s", verdict)
	}
	return nil
}

// list returns the backups, the oldest first.
func (b backups) list() (files []fs.FileInfo, err error) {
	ours := regexp.MustCompile(`^\d{4}-\d\d-\d\d(-schema-\d+)?\.db$`)
	entries, err := os.ReadDir(b.folder)
	for _, entry := range entries {
		if rest, found := strings.CutPrefix(entry.Name(), b.stem()); !found || !ours.MatchString(rest) {
			continue
		}
		file, err := entry.Info()
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, err
}

// makeRoom deletes the oldest backups if the disk is short, but never the newest, and none in vain.
func (b backups) makeRoom() error {
	var size int64
	for _, part := range []string{"", "-wal"} {
		if file, err := os.Stat(b.database + part); err == nil {
			size += file.Size()
		}
	}
	free, err := b.freeBytes(b.folder)
	if err != nil {
		return fmt.Errorf("measure the free space: %w", err)
	}
	files, err := b.list()
	if err != nil {
		return err
	}
	needed, room, count := 2*size+spareBytes, free, 0
	for ; room < needed && count < len(files)-1; count++ {
		room += files[count].Size()
	}
	if room < needed {
		return fmt.Errorf("a backup needs %d MiB free in %s, which has %d", needed>>20, b.folder, free>>20)
	}
	return b.remove(files[:count])
}

func (b backups) prune(now time.Time) error {
	files, err := b.list()
	if err != nil {
		return err
	}
	firstKept := b.stem() + now.UTC().AddDate(0, 0, 1-backupDays).Format(time.DateOnly)
	return b.remove(slices.DeleteFunc(files, func(file fs.FileInfo) bool { return file.Name() >= firstKept }))
}

func (b backups) remove(files []fs.FileInfo) (err error) {
	for _, file := range files {
		err = errors.Join(err, os.Remove(filepath.Join(b.folder, file.Name())))
	}
	return err
}
