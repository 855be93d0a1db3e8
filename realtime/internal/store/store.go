// Package store keeps the journal, players and results in Postgres or SQLite.
//
// Times are stored as Unix milliseconds, which sort alike in both databases.
package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// db writes. On SQLite it is a single connection, so code that holds a
	// transaction must use that transaction and never db.
	db *gorm.DB
	// read is for queries outside a transaction.
	read *gorm.DB
	// urgent writes moves and heartbeats, which must not queue behind requests for
	// a connection.
	urgent *gorm.DB

	postgres    bool
	now         func() time.Time
	log         *slog.Logger
	writer      *writer
	presence    *presence  // on Postgres
	sole        *soleLease // on SQLite, in a server
	eraser      *eraser    // likewise
	checkpoints checkpointQueue
	upgraded    atomic.Bool // every live node reads this program's journal
	closers     []func() error
}

// Options say which database to open, and how.
type Options struct {
	// Database is a postgres:// URL or the path of a SQLite file.
	Database string
	// Exclusive refuses a SQLite file that another exclusive Store has open. A
	// server sets it, and an operator's command does not.
	Exclusive bool
	Now       func() time.Time // time.Now if nil
	Log       *slog.Logger     // silent if nil
}

// Open connects to a database and brings its schema up to date.
func Open(ctx context.Context, o Options) (*Store, error) {
	s := &Store{postgres: IsPostgres(o.Database), now: o.Now, log: o.Log}
	if s.now == nil {
		s.now = time.Now
	}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	open := s.openSQLite
	if s.postgres {
		open = s.openPostgres
	}
	if err := open(ctx, o); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.start(ctx, o); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// start sets up what moves and leases need of an open database.
func (s *Store) start(ctx context.Context, o Options) error {
	s.writer = startWriter(s.commit)
	s.closers = append(s.closers, s.writer.stop)
	if s.postgres {
		s.presence = newPresence(s.urgent, s.now)
		s.closers = append(s.closers, s.presence.close)
		return nil
	}
	db, err := behindTurnstile(s.db)
	if err != nil {
		return err
	}
	s.db = db
	if !o.Exclusive {
		return nil
	}
	s.sole = &soleLease{}
	s.closers = append(s.closers, s.sole.close)
	return s.startWiping(ctx, o.Database)
}

// Close waits for the journal's writer and disconnects.
func (s *Store) Close() error {
	var err error
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	s.closers = nil
	return err
}

// connect opens a pool of at most size connections, to be closed with s.
func (s *Store) connect(dialector gorm.Dialector, size int) (*gorm.DB, error) {
	// GORM's logger would print parameters, and so tokens and names.
	db, err := gorm.Open(markingOutages{dialector}, &gorm.Config{
		Logger: logger.Discard, TranslateError: true, SkipDefaultTransaction: true, DisableAutomaticPing: true,
	})
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	pool, err := db.DB()
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	s.closers = append(s.closers, pool.Close)
	return db, nil
}
