package admin

import (
	"context"
	"io"

	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

// Backup writes a consistent copy of the SQLite file database to a new file. A
// server may go on running meanwhile. The copy is itself a database to serve from.
func Backup(ctx context.Context, database, file string) error {
	return store.Backup(ctx, database, file)
}

// BackupTo is [Backup] to a stream.
func BackupTo(ctx context.Context, database string, w io.Writer) error {
	return store.BackupTo(ctx, database, w)
}

// Restore replaces the SQLite file database with a backup. It changes nothing if
// the backup is damaged or a server has the file open. It returns where it has kept
// the former database, or "" if there was none.
func Restore(ctx context.Context, database string, backup io.Reader) (kept string, err error) {
	return store.Restore(ctx, database, backup)
}

// Move copies the SQLite file database into a Postgres database that has never
// been used, wholly or not at all, and returns the number of rows. It refuses a
// file that a server has open, and leaves the file as it is.
func Move(ctx context.Context, database, postgresURL string) (rows int64, err error) {
	return store.Move(ctx, database, postgresURL)
}
