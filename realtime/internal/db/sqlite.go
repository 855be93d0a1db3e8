package db

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"

	"github.com/nurikabe-race/nurikabe/internal/gormsqlite"
	"github.com/nurikabe-race/nurikabe/internal/redact"
)

const (
	sqliteReaders = 4

	// Each live game comes back to one page of the journal's index. The writer caches those
	// pages (8 MiB), and lets the log grow to 32 MiB so that it copies each back less often.
	writerTuning = "&_pragma=cache_size(-8192)&_pragma=wal_autocheckpoint(8000)"
)

func (d *DB) openSQLite(ctx context.Context, o Options) error {
	if o.Database == "" || o.Database == ":memory:" {
		return errors.New("expected the path of a SQLite file or a postgres:// URL")
	}
	path, err := RealPath(o.Database)
	if err != nil {
		return err
	}
	if o.Exclusive {
		unlock, err := Lock(path)
		if err != nil {
			return err
		}
		d.exclusive, d.closers = true, append(d.closers, unlock)
	}

	// SQLite would let every user of the machine read a new file. An existing one
	// must not be opened here: closing it would drop SQLite's locks.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // SQLite reports any fault of the file
	}

	// An immediate transaction waits for the write lock at its start. A deferred
	// one would fail halfway, whatever the busy timeout.
	dsn := sqliteURL(path) + "?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(1)" + // on macOS a plain fsync leaves a commit in the drive's cache
		"&_pragma=secure_delete(1)" +
		"&_dqs=0" // or a quoted name that is no column would be taken for a string
	if d.write, err = d.connect(gormsqlite.Open(dsn+writerTuning), 1); err != nil {
		return explainOpening(path, err)
	}
	d.urgent = d.write
	if err := d.migrate(ctx); err != nil {
		return explainOpening(path, err)
	}
	// This writes to the file, so it follows the check of the schema's version.
	if err := d.write.WithContext(ctx).Exec("PRAGMA journal_mode=WAL").Error; err != nil {
		return explainOpening(path, fmt.Errorf("turn on the write-ahead log: %w", err))
	}
	if d.read, err = d.connect(gormsqlite.Open(dsn+"&_pragma=query_only(1)"), sqliteReaders); err != nil {
		return err
	}
	if d.write, err = behindTurnstile(d.write); err != nil {
		return err
	}
	if !o.Exclusive {
		return nil
	}
	return d.startWiping(ctx, path)
}

// RealPath follows links, so that two names for one file share a lock.
func RealPath(database string) (string, error) {
	if err := redact.CheckFile(database); err != nil {
		return "", err
	}
	path, err := filepath.Abs(database)
	if err != nil {
		return "", fmt.Errorf("find %s: %w", database, err)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path, nil
}

// explainOpening asks the system why a database would not open, since SQLite says
// only that it cannot.
func explainOpening(path string, err error) error {
	if _, refused := errors.AsType[*sqlite.Error](err); !refused {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, name := range []string{path, path + "-wal", path + "-shm"} {
		file, cause := os.OpenFile(name, os.O_RDWR, 0)
		switch {
		case cause == nil:
			_ = file.Close() // nothing was written
		case errors.Is(cause, os.ErrPermission):
			return fmt.Errorf("%w: the server's user (%d) must own the file, which `nurikabe restore` sees to", cause, os.Getuid())
		case name == path:
			return cause
		}
	}
	return fmt.Errorf("%s: %w", path, err)
}

// sqliteURL escapes a path, in which "?" or "#" would otherwise end the name.
func sqliteURL(path string) string {
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: path}).String()
}
