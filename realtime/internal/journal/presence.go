package journal

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// absentFor is how long a node's lock must be free before it is declared dead.
// A live node that only lost its connection has the lock back by then.
const absentFor = 2*hub.WatchEvery - hub.WatchEvery/10

// presence is a Postgres connection that holds an advisory lock for as long as
// this process lives. Postgres frees the lock as soon as the connection closes,
// so other nodes need not wait out the lease of one that was killed.
type presence struct {
	pool *gorm.DB
	now  func() time.Time
	key  int64

	mu     sync.Mutex
	conn   *sql.Conn
	since  time.Time            // when conn took the lock
	absent map[string]time.Time // since when each node's lock has been found free
}

func newPresence(pool *gorm.DB, now func() time.Time) *presence {
	return &presence{pool: pool, now: now, key: rand.Int64()}
}

// use runs work on the connection, which it opens and locks if need be.
func (p *presence) use(ctx context.Context, work func(db *gorm.DB) error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := ctx.Err(); err != nil { // spent in the wait, which is no reason to let go of the lock
		return err
	}
	db := p.pool.WithContext(ctx)
	if p.conn == nil {
		if err := p.connect(db); err != nil {
			p.disconnect()
			return err
		}
	}
	db.Statement.ConnPool = p.conn
	err := work(db)
	if err != nil {
		p.disconnect()
	}
	return err
}

func (p *presence) connect(db *gorm.DB) error {
	pool, err := db.DB()
	if err != nil {
		return err
	}
	if p.conn, err = pool.Conn(db.Statement.Context); err != nil {
		return db.AddError(err)
	}
	// A shared lock, so that a connection that Postgres has not yet missed cannot keep it from us.
	_, err = p.conn.ExecContext(db.Statement.Context, "SELECT pg_advisory_lock_shared($1)", p.key)
	p.since = p.now()
	return db.AddError(err)
}

func (p *presence) disconnect() {
	if p.conn != nil {
		// This error ends the session. Close would put it back in the pool, lock and all.
		_ = p.conn.Raw(func(any) error { return driver.ErrBadConn })
	}
	p.conn, p.absent = nil, nil
}

func (p *presence) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.disconnect()
}

// Deaths implements [hub.Store].
func (j *Journal) Deaths(ctx context.Context) (dead []string, err error) {
	p := j.presence
	if p == nil {
		return nil, nil
	}
	err = p.use(ctx, func(db *gorm.DB) error {
		// A restart of Postgres frees every lock. So a free lock counts only if its
		// node has been seen since this connection was made.
		var nodes []struct {
			ID              string
			Retired, Absent bool
		}
		err := db.Raw(`SELECT id, retired,
			CASE WHEN NOT retired AND lock_key <> ? AND seen_at > ? THEN pg_try_advisory_xact_lock(lock_key) ELSE FALSE END AS absent
			FROM nodes WHERE seen_at > ?`, p.key, p.since.UnixMilli(), j.aliveSince()).Scan(&nodes).Error
		if err != nil {
			return err
		}
		now, before := j.db.Now(), p.absent
		p.absent = map[string]time.Time{}
		for _, n := range nodes {
			since, known := before[n.ID]
			switch {
			case n.Retired:
				dead = append(dead, n.ID)
			case !n.Absent:
			case !known:
				p.absent[n.ID] = now
			case now.Sub(since) < absentFor:
				p.absent[n.ID] = since
			default:
				if err := db.Exec("UPDATE nodes SET retired = TRUE WHERE id = ?", n.ID).Error; err != nil {
					return err
				}
				dead = append(dead, n.ID)
			}
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("look for dead nodes: %w", err)
	}
	return dead, nil
}
