package journal

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// aliveSince returns the time that a live node's heartbeat is later than.
func (j *Journal) aliveSince() int64 { return j.db.Now().Add(-hub.Lease).UnixMilli() }

// Register implements [hub.Store]. If no other node is alive, the time since the
// last one was seen is recorded as an outage.
func (j *Journal) Register(ctx context.Context, node string, sole bool) error {
	var lockKey *int64
	if j.presence != nil {
		lockKey = &j.presence.key
	}
	register := func(tx *gorm.DB) error {
		if sole || j.sole != nil {
			if err := tx.Exec("UPDATE nodes SET retired = TRUE WHERE NOT retired").Error; err != nil {
				return err
			}
		}
		now := j.db.Now().UnixMilli()
		err := tx.Exec(`INSERT INTO outages (from_at, to_at)
			SELECT seen_at, ? FROM nodes WHERE NOT EXISTS (SELECT 1 FROM nodes WHERE NOT retired AND seen_at > ?)
			ORDER BY seen_at DESC LIMIT 1 ON CONFLICT DO NOTHING`, now, j.aliveSince()).Error
		if err != nil {
			return err
		}
		return tx.Exec("INSERT INTO nodes (id, seen_at, lock_key) VALUES (?, ?, ?)", node, now, lockKey).Error
	}
	if err := j.asNode(ctx, func(db *gorm.DB) error { return db.Transaction(register) }); err != nil {
		return fmt.Errorf("register the node: %w", err)
	}
	j.arrivals.Store(&arrivalLog{node: node, games: map[string]*heldGame{}})
	if j.sole != nil {
		j.sole.begin(j.db.Now())
	}
	return nil
}

// asNode runs a write that says the node is alive. On Postgres it goes over the
// connection that holds the node's lock, and so proves that the lock was held.
func (j *Journal) asNode(ctx context.Context, write func(db *gorm.DB) error) error {
	if j.presence != nil {
		return j.presence.use(ctx, write)
	}
	return write(j.db.Urgent(ctx))
}

// Heartbeat implements [hub.Store].
func (j *Journal) Heartbeat(ctx context.Context, node string) error {
	now := j.db.Now()
	if j.sole != nil {
		return j.sole.renew(now, func() error {
			return j.db.Urgent(context.WithoutCancel(ctx)).Exec("UPDATE nodes SET seen_at = ? WHERE id = ? AND NOT retired", now.UnixMilli(), node).Error
		})
	}
	var renewed bool
	err := j.asNode(ctx, func(db *gorm.DB) error {
		beat := db.Exec("UPDATE nodes SET seen_at = ? WHERE id = ? AND NOT retired AND seen_at > ?", now.UnixMilli(), node, j.aliveSince())
		renewed = beat.RowsAffected > 0
		return beat.Error
	})
	if err != nil {
		return fmt.Errorf("renew the lease: %w", err)
	}
	if !renewed {
		return hub.ErrLeaseLost
	}
	return nil
}

// Retire implements [hub.Store]. The games fall due at once, so that another
// node picks up those that have a timer running.
func (j *Journal) Retire(ctx context.Context, node string) error {
	now := j.db.Now().UnixMilli()
	err := j.db.Urgent(ctx).Transaction(func(tx *gorm.DB) error {
		if err := j.closeLog(tx, node); err != nil {
			return err
		}
		if err := tx.Exec("UPDATE games SET owner = NULL, due_at = ? WHERE owner = ?", now, node).Error; err != nil {
			return err
		}
		return tx.Exec("UPDATE nodes SET seen_at = ? WHERE id = ?", now, node).Error
	})
	if err != nil {
		return fmt.Errorf("retire the node: %w", err)
	}
	return nil
}

func (j *Journal) outagesSince(ctx context.Context, since int64) ([]game.Outage, error) {
	var rows []struct{ FromAt, ToAt int64 }
	if err := j.db.Read(ctx).Raw("SELECT from_at, to_at FROM outages WHERE to_at > ?", since).Scan(&rows).Error; err != nil {
		return nil, fmt.Errorf("read outages: %w", err)
	}
	outages := make([]game.Outage, len(rows))
	for i, row := range rows {
		outages[i] = game.Outage{From: time.UnixMilli(row.FromAt), To: time.UnixMilli(row.ToAt)}
	}
	return outages, nil
}
