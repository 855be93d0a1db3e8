package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

var errTransactionPooler = errors.New("the address is that of a pooler in transaction mode, where the locks that nodes hold do not last: " +
	"use the database's direct address, or a pooler in session mode")

// checkSessions refuses a pooler that passes one server session among its clients. Such a
// pooler either gives our idle connection's session to a second connection, or gives the first another.
func (d *DB) checkSessions(ctx context.Context) error {
	pool, err := d.write.DB()
	if err != nil {
		return err
	}
	idle, err := pool.Conn(ctx)
	if err != nil {
		return fmt.Errorf("reach Postgres: %w", err)
	}
	defer idle.Close()
	for range 5 { // other clients of the pooler can mask it once
		shared, err := sharesSession(ctx, pool, idle)
		if err != nil {
			return fmt.Errorf("reach Postgres: %w", err)
		}
		if shared {
			return errTransactionPooler
		}
	}
	return nil
}

func sharesSession(ctx context.Context, pool *sql.DB, idle *sql.Conn) (bool, error) {
	const session = "SELECT pg_backend_pid()"
	const unprepared = pgx.QueryExecModeSimpleProtocol // a prepared statement would be lost with the session
	var before, other, after int
	if err := idle.QueryRowContext(ctx, session, unprepared).Scan(&before); err != nil {
		return false, err
	}
	busy, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return false, err
	}
	defer func() { _ = busy.Rollback() }() // it has changed nothing
	if err := busy.QueryRowContext(ctx, session, unprepared).Scan(&other); err != nil {
		return false, err
	}
	if other == before {
		return true, nil
	}
	err = idle.QueryRowContext(ctx, session, unprepared).Scan(&after)
	return after != before, err
}
