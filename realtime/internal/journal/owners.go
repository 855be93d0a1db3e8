package journal

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// takeoverTime is the most that a dead owner's game is let off while other nodes
// are alive. After that its players could have had it back by connecting.
const takeoverTime = 2 * hub.Lease

// Acquire implements [hub.Store].
func (j *Journal) Acquire(ctx context.Context, gameID, node string) (hub.Stored, error) {
	for {
		o, err := j.ownership(ctx, gameID)
		if err != nil {
			return hub.Stored{}, err
		}
		if o.Owner != node && !o.Retired && o.SeenAt > j.aliveSince() {
			return hub.Stored{Owner: o.Owner}, nil
		}
		swap := j.db.Write(ctx).Exec("UPDATE games SET owner = ? WHERE id = ? AND COALESCE(owner, '') = ?", node, gameID, o.Owner)
		if swap.Error != nil {
			return hub.Stored{}, fmt.Errorf("acquire a game: %w", swap.Error)
		}
		if swap.RowsAffected == 0 {
			continue // another node was quicker
		}

		stored, err := j.Load(j.db.Read(ctx), gameID)
		if err != nil {
			return hub.Stored{}, err
		}
		if stored.Outages, err = j.outagesSince(ctx, o.CreatedAt); err != nil {
			return hub.Stored{}, err
		}
		if o.Owner != node && o.SeenAt != 0 {
			died := time.UnixMilli(o.SeenAt)
			stored.Outages = append(stored.Outages, game.Outage{From: died, To: died.Add(takeoverTime)})
		}
		stored.Owner = node
		return stored, nil
	}
}

// ownership describes a game's owner. It is zero, but for CreatedAt, if there is none.
type ownership struct {
	CreatedAt int64
	Owner     string
	SeenAt    int64
	Retired   bool
}

func (j *Journal) ownership(ctx context.Context, gameID string) (ownership, error) {
	var rows []ownership
	err := j.db.Read(ctx).Raw(`SELECT created_at, COALESCE(owner, '') AS owner,
		COALESCE(seen_at, 0) AS seen_at, COALESCE(retired, FALSE) AS retired
		FROM games LEFT JOIN nodes ON nodes.id = owner WHERE games.id = ?`, gameID).Scan(&rows).Error
	if err != nil {
		return ownership{}, fmt.Errorf("find a game's owner: %w", err)
	}
	if len(rows) == 0 {
		return ownership{}, hub.ErrNotFound
	}
	return rows[0], nil
}

// Release implements [hub.Store].
func (j *Journal) Release(ctx context.Context, gameID, node string, due time.Time) error {
	dueAt := sql.NullInt64{Int64: due.UnixMilli(), Valid: !due.IsZero()}
	err := j.db.Write(ctx).Exec("UPDATE games SET owner = NULL, due_at = ? WHERE id = ? AND owner = ?", dueAt, gameID, node).Error
	if err != nil {
		return fmt.Errorf("release a game: %w", err)
	}
	return nil
}

// GamesToAdopt implements [hub.Store].
func (j *Journal) GamesToAdopt(ctx context.Context, limit int) ([]string, error) {
	var ids []string
	err := j.db.Read(ctx).Raw(`
		SELECT id FROM games WHERE ended_at IS NULL AND owner IN (SELECT id FROM nodes WHERE retired OR seen_at <= ?)
		UNION ALL
		SELECT id FROM games WHERE owner IS NULL AND ended_at IS NULL AND due_at <= ?
		LIMIT ?`, j.aliveSince(), j.db.Now().UnixMilli(), limit).Scan(&ids).Error
	if err != nil {
		return nil, fmt.Errorf("list the games to adopt: %w", err)
	}
	return ids, nil
}
