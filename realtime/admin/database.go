package admin

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

// Backup writes a consistent copy of the SQLite file database to a new file. A
// server may go on running meanwhile. The copy is itself a database to serve from.
func Backup(ctx context.Context, database, file string) error {
	return store.Backup(ctx, database, file)
}

// Move copies the SQLite file database into a Postgres database that has never
// been used, wholly or not at all, and returns the number of rows. It refuses a
// file that a server has open, and leaves the file as it is.
func Move(ctx context.Context, database, postgresURL string) (rows int64, err error) {
	return store.Move(ctx, database, postgresURL)
}
