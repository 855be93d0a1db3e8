package store

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// aliveSince returns the time that a live node's heartbeat is later than.
func (s *Store) aliveSince() int64 { return s.now().Add(-hub.Lease).UnixMilli() }

// Register implements [hub.Store]. If no other node is alive, the time since the
// last one was seen is recorded as an outage.
func (s *Store) Register(ctx context.Context, node string, sole bool) error {
	var lockKey *int64
	if s.presence != nil {
		lockKey = &s.presence.key
	}
	register := func(tx *gorm.DB) error {
		if sole || s.sole != nil {
			if err := tx.Exec("UPDATE nodes SET retired = TRUE WHERE NOT retired").Error; err != nil {
				return err
			}
		}
		now := s.now().UnixMilli()
		err := tx.Exec(`INSERT INTO outages (from_at, to_at)
			SELECT seen_at, ? FROM nodes WHERE NOT EXISTS (SELECT 1 FROM nodes WHERE NOT retired AND seen_at > ?)
			ORDER BY seen_at DESC LIMIT 1 ON CONFLICT DO NOTHING`, now, s.aliveSince()).Error
		if err != nil {
			return err
		}
		return tx.Exec("INSERT INTO nodes (id, seen_at, journal_version, lock_key) VALUES (?, ?, ?, ?)", node, now, game.JournalVersion, lockKey).Error
	}
	if err := s.asNode(ctx, func(db *gorm.DB) error { return db.Transaction(register) }); err != nil {
		return fmt.Errorf("register the node: %w", err)
	}
	if s.sole != nil {
		s.sole.begin(s.now())
	}
	return nil
}

// asNode runs a write that says the node is alive. On Postgres it goes over the
// connection that holds the node's lock, and so proves that the lock was held.
func (s *Store) asNode(ctx context.Context, write func(db *gorm.DB) error) error {
	if s.presence != nil {
		return s.presence.use(ctx, write)
	}
	return write(s.urgent.WithContext(ctx))
}

// JournalVersion returns the newest version of the journal that every live node
// reads. Nothing newer may be written. It never falls, because the schema keeps
// a node of an earlier release from registering again.
func (s *Store) JournalVersion(ctx context.Context) (version int, err error) {
	if s.upgraded.Load() {
		return game.JournalVersion, nil
	}
	// The second lease is a margin for clocks that differ.
	err = s.read.WithContext(ctx).Raw("SELECT COALESCE(MIN(journal_version), ?) FROM nodes WHERE NOT retired AND seen_at > ?",
		game.JournalVersion, s.aliveSince()-hub.Lease.Milliseconds()).Scan(&version).Error
	if err != nil {
		return 0, fmt.Errorf("find the oldest node: %w", err)
	}
	if version >= game.JournalVersion {
		s.upgraded.Store(true)
	}
	return min(version, game.JournalVersion), nil
}

// Heartbeat implements [hub.Store].
func (s *Store) Heartbeat(ctx context.Context, node string) error {
	now := s.now()
	if s.sole != nil {
		return s.sole.renew(now, func() error {
			return s.urgent.Exec("UPDATE nodes SET seen_at = ? WHERE id = ? AND NOT retired", now.UnixMilli(), node).Error
		})
	}
	var renewed bool
	err := s.asNode(ctx, func(db *gorm.DB) error {
		beat := db.Exec("UPDATE nodes SET seen_at = ? WHERE id = ? AND NOT retired AND seen_at > ?", now.UnixMilli(), node, s.aliveSince())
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
func (s *Store) Retire(ctx context.Context, node string) error {
	now := s.now().UnixMilli()
	err := s.urgent.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
		if err := tx.Exec("UPDATE games SET owner = NULL, due_at = ? WHERE owner = ?", now, node).Error; err != nil {
			return err
		}
		return tx.Exec("UPDATE nodes SET retired = TRUE, seen_at = ? WHERE id = ?", now, node).Error
	})
	if err != nil {
		return fmt.Errorf("retire the node: %w", err)
	}
	return nil
}

func (s *Store) outagesSince(ctx context.Context, since int64) ([]game.Outage, error) {
	var rows []struct{ FromAt, ToAt int64 }
	if err := s.read.WithContext(ctx).Raw("SELECT from_at, to_at FROM outages WHERE to_at > ?", since).Scan(&rows).Error; err != nil {
		return nil, fmt.Errorf("read outages: %w", err)
	}
	outages := make([]game.Outage, len(rows))
	for i, row := range rows {
		outages[i] = game.Outage{From: time.UnixMilli(row.FromAt), To: time.UnixMilli(row.ToAt)}
	}
	return outages, nil
}
