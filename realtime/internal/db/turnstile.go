package db

import (
	"context"
	"database/sql"

	"golang.org/x/sync/semaphore"
	"gorm.io/gorm"
)

// turnstile lets one write at a time wait for SQLite's only writing connection.
// The journal goes around it, so moves wait for a write or two and not for all
// that are queued.
type turnstile struct {
	*sql.DB
	turn *semaphore.Weighted
}

// behindTurnstile returns a handle on db's connection whose writes take turns.
func behindTurnstile(db *gorm.DB) (*gorm.DB, error) {
	pool, err := db.DB()
	db = db.WithContext(context.Background()) // a copy
	db.ConnPool = &turnstile{pool, semaphore.NewWeighted(1)}
	db.Statement.ConnPool = db.ConnPool
	return db, err
}

func inTurn[T any](ctx context.Context, t *turnstile, write func() (T, error)) (result T, err error) {
	if err := t.turn.Acquire(ctx, 1); err != nil {
		return result, err
	}
	defer t.turn.Release(1)
	return write()
}

// BeginTx implements [gorm.TxBeginner].
func (t *turnstile) BeginTx(ctx context.Context, options *sql.TxOptions) (*sql.Tx, error) {
	return inTurn(ctx, t, func() (*sql.Tx, error) { return t.DB.BeginTx(ctx, options) })
}

// ExecContext implements [gorm.ConnPool].
func (t *turnstile) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	return inTurn(ctx, t, func() (sql.Result, error) { return t.DB.ExecContext(ctx, query, args...) })
}

// GetDBConn implements [gorm.GetDBConnector].
func (t *turnstile) GetDBConn() (*sql.DB, error) { return t.DB, nil }
