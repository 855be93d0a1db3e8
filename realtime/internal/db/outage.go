package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"
	"gorm.io/gorm"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

var errUnavailable = fault.New(fault.Unavailable, "the server cannot reach its data just now; try again")

// markingOutages gives the code "unavailable" to each error that comes from the
// state of the database. One that comes from a wrong query stays without a code.
type markingOutages struct{ gorm.Dialector }

// Translate implements [gorm.ErrorTranslator].
func (markingOutages) Translate(err error) error {
	if isOutage(err) && !errors.Is(err, errUnavailable) {
		return fmt.Errorf("%w: %w", errUnavailable, err)
	}
	return err
}

// Initialize also covers queries for rows, whose errors GORM does not translate.
func (d markingOutages) Initialize(db *gorm.DB) error {
	if err := d.Dialector.Initialize(db); err != nil {
		return err
	}
	return db.Callback().Row().After("gorm:row").Register("mark outages", func(db *gorm.DB) {
		if db.Error != nil {
			db.Error = d.Translate(db.Error)
		}
	})
}

func isOutage(err error) bool {
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	if e, ok := errors.AsType[*pgconn.PgError](err); ok && !connecting {
		// Connection, read-only or idle transaction, rollback, resources, shutdown, I/O.
		return slices.Contains([]string{"08", "25", "40", "53", "57", "58"}, e.Code[:2])
	}
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return slices.Contains([]int{
			sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_READONLY,
			sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN,
		}, e.Code()&0xff)
	}
	_, network := errors.AsType[net.Error](err)
	return connecting || network || pgconn.SafeToRetry(err) || slices.ContainsFunc(
		[]error{context.Canceled, context.DeadlineExceeded, driver.ErrBadConn, io.EOF, io.ErrUnexpectedEOF},
		func(cause error) bool { return errors.Is(err, cause) })
}
