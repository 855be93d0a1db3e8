package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	claimWait  = 2 * time.Second // for a server that has just been stopped to let go
	claimRenew = 2 * time.Second
	// Postgres ends the session of a machine that has vanished, so that its successor can start. Before version 14 it cannot.
	claimLapse = `SELECT set_config(name, '10s', false) FROM pg_settings WHERE name = 'idle_session_timeout'`
)

var (
	errNotAlone = errors.New("another server is using this database, and two that are not joined by --nats break each other's games: " +
		"stop the other first, or give both the same --nats")
	errOtherAlone = errors.New("a server without --nats is using this database: restart it with the same --nats first")
)

// A claim is an advisory lock on a Postgres schema. Nodes that can reach each other share it.
type claim struct {
	pool  *sql.DB
	alone bool
	conn  *sql.Conn // nil while the lock is not held
}

// Claim keeps a server that is alone and any other server off one Postgres database, until d
// closes. On SQLite it does nothing, since [Options.Exclusive] has seen to that.
func (d *DB) Claim(ctx context.Context, alone bool) error {
	if !d.postgres {
		return nil
	}
	pool, err := d.write.DB()
	if err != nil {
		return err
	}
	c := &claim{pool: pool, alone: alone}
	for deadline := time.Now().Add(claimWait); ; time.Sleep(claimWait / 20) {
		if err = c.hold(ctx); err == nil {
			break
		}
		if ctx.Err() != nil || time.Now().After(deadline) {
			return err
		}
	}
	keeping, stop := context.WithCancel(context.WithoutCancel(ctx))
	var keeper sync.WaitGroup
	keeper.Go(func() { c.keep(keeping, d.log) })
	d.closers = append(d.closers, func() error {
		stop()
		keeper.Wait()
		return nil
	})
	return nil
}

// keep takes the lock again after a restart of Postgres. The node's heartbeat reports one that is down.
func (c *claim) keep(ctx context.Context, log *slog.Logger) {
	defer c.drop()
	warning := rate.Sometimes{Interval: time.Minute}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(claimRenew):
		}
		if err := c.hold(ctx); errors.Is(err, errNotAlone) || errors.Is(err, errOtherAlone) {
			warning.Do(func() { log.Error(err.Error()) })
		}
	}
}

func (c *claim) hold(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if c.conn != nil && c.conn.PingContext(ctx) == nil {
		return nil
	}
	c.drop()
	if c.conn, err = c.pool.Conn(ctx); err != nil {
		return err
	}
	if err = c.lock(ctx); err != nil {
		c.drop()
	}
	return err
}

func (c *claim) lock(ctx context.Context) error {
	try, refusal := "pg_try_advisory_lock_shared", errOtherAlone
	if c.alone {
		try, refusal = "pg_try_advisory_lock", errNotAlone
	}
	if _, err := c.conn.ExecContext(ctx, claimLapse); err != nil {
		return err
	}
	var held bool
	if err := c.conn.QueryRowContext(ctx, `SELECT `+try+`(hashtext('nurikabe server'), hashtext(current_schema()))`).Scan(&held); err != nil {
		return err
	}
	if !held {
		return refusal
	}
	return nil
}

func (c *claim) drop() {
	if c.conn != nil {
		// This error ends the session. Close would put it back in the pool, lock and all.
		_ = c.conn.Raw(func(any) error { return driver.ErrBadConn })
	}
	c.conn = nil
}
