// Package db opens the database, on Postgres or SQLite, and keeps its schema up to
// date. Each feature writes its own SQL, in the dialect that the two share.
//
// Times are stored as Unix milliseconds, which sort alike in both databases.
package db

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

// DB is an open database. It is safe for concurrent use.
type DB struct {
	write, read, urgent *gorm.DB

	postgres  bool
	exclusive bool
	now       func() time.Time
	log       *slog.Logger
	eraser    *eraser  // on SQLite, in a server
	backups   *backups // nil if there are to be none
	closers   []func() error
}

// Options say which database to open, and how.
type Options struct {
	// Database is a postgres:// URL or the path of a SQLite file.
	Database string
	// Exclusive refuses a SQLite file that another exclusive DB has open. A
	// server sets it, and an operator's command does not.
	Exclusive bool
	// Backups is the folder in which a SQLite file is backed up before a migration, and by [DB.BackUpDaily].
	Backups string
	Now     func() time.Time // time.Now if nil
	Log     *slog.Logger     // silent if nil
}

// Open connects to a database and brings its schema up to date.
func Open(ctx context.Context, o Options) (*DB, error) {
	d := &DB{postgres: IsPostgres(o.Database), now: o.Now, log: cmp.Or(o.Log, slog.New(slog.DiscardHandler))}
	if d.now == nil {
		d.now = time.Now
	}
	if o.Backups != "" {
		path, err := RealPath(o.Database)
		if err != nil {
			return nil, err
		}
		d.backups = &backups{path, o.Backups, freeBytes}
	}
	open := d.openSQLite
	if d.postgres {
		open = d.openPostgres
	}
	if err := open(ctx, o); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// Close disconnects.
func (d *DB) Close() error {
	var err error
	for _, closer := range slices.Backward(d.closers) {
		err = errors.Join(err, closer())
	}
	d.closers = nil
	return err
}

// Read is for queries outside a transaction.
func (d *DB) Read(ctx context.Context) *gorm.DB { return d.read.WithContext(ctx) }

// Write is for a single statement that changes something. On SQLite there is one
// writing connection, so code inside a transaction must use that transaction.
func (d *DB) Write(ctx context.Context) *gorm.DB { return d.write.WithContext(ctx) }

// Urgent is [DB.Write] for moves and heartbeats, which must not queue behind requests.
func (d *DB) Urgent(ctx context.Context) *gorm.DB { return d.urgent.WithContext(ctx) }

// Now returns the server's time.
func (d *DB) Now() time.Time { return d.now() }

// Postgres reports whether the database is a Postgres server.
func (d *DB) Postgres() bool { return d.postgres }

// Exclusive reports whether no other server can have the database open.
func (d *DB) Exclusive() bool { return d.exclusive }

type afterCommitKey struct{}

// Transact runs work in a transaction, which commits if work returns nil.
func (d *DB) Transact(ctx context.Context, work func(tx *gorm.DB) error) error {
	var after []func()
	if err := d.Write(context.WithValue(ctx, afterCommitKey{}, &after)).Transaction(work); err != nil {
		return err
	}
	for _, do := range after {
		do()
	}
	return nil
}

// AfterCommit has do called once tx, which must come from [DB.Transact], has committed.
func AfterCommit(tx *gorm.DB, do func()) {
	after := tx.Statement.Context.Value(afterCommitKey{}).(*[]func())
	*after = append(*after, do)
}

// connect opens a pool of at most size connections, to be closed with d.
func (d *DB) connect(dialector gorm.Dialector, size int) (*gorm.DB, error) {
	// GORM's logger would print parameters, and so tokens and names.
	conn, err := gorm.Open(markingOutages{dialector}, &gorm.Config{
		Logger: logger.Discard, TranslateError: true, SkipDefaultTransaction: true, DisableAutomaticPing: true,
	})
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	pool, err := conn.DB()
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	d.closers = append(d.closers, pool.Close)
	return conn, nil
}
