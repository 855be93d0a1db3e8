package journal

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// takeoverTime is the most that a dead owner's game is let off while other nodes
// are alive. After that its players could have had it back by connecting.
const takeoverTime = 2 * hub.Lease

// Acquire implements [hub.Store].
func (j *Journal) Acquire(ctx context.Context, gameID, node string) (hub.Stored, error) {
	l := j.logOf(node)
	if l == nil {
		return hub.Stored{}, hub.ErrLeaseLost
	}
	o, claimed, err := j.claim(ctx, gameID, node)
	if errors.Is(err, hub.ErrNotFound) {
		l.forget(gameID)
	}
	if err != nil {
		return hub.Stored{}, err
	}
	if !claimed {
		l.forget(gameID)
		return hub.Stored{Owner: o.Owner}, nil
	}
	l.hold(gameID, o.Claims+1)

	stored, err := j.Load(j.db.Read(ctx), gameID)
	if err != nil {
		return hub.Stored{}, err
	}
	if g := l.held(gameID); g.tail.batch != stored.NextBatch {
		l.dropTail(gameID) // an append that seemed to fail has stored it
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

// claim makes node a game's owner, unless another live node is. It returns who had the game before.
func (j *Journal) claim(ctx context.Context, gameID, node string) (o ownership, claimed bool, err error) {
	for !claimed { // another node may be quicker
		if o, err = j.ownership(ctx, gameID); err != nil {
			return o, false, err
		}
		if o.Owner != node && !o.Retired && o.SeenAt > j.aliveSince() {
			return o, false, nil
		}
		if o.Owner != node && o.HasLog {
			if err := j.db.Transact(ctx, func(tx *gorm.DB) error { return j.closeLog(tx, o.Owner) }); err != nil {
				return o, false, fmt.Errorf("store the last moves of a dead node: %w", err)
			}
		}
		swap := j.db.Write(ctx).Exec("UPDATE games SET owner = ?, claims = claims + 1 WHERE id = ? AND claims = ?", node, gameID, o.Claims)
		if swap.Error != nil {
			return o, false, fmt.Errorf("acquire a game: %w", swap.Error)
		}
		claimed = swap.RowsAffected > 0
	}
	return o, true, nil
}

// ownership describes a game's owner. It is zero, but for CreatedAt and Claims, if there is none.
type ownership struct {
	CreatedAt int64
	Owner     string
	SeenAt    int64
	Retired   bool
	HasLog    bool // it has moves in its log, or could still write some
	Claims    int
}

func (j *Journal) ownership(ctx context.Context, gameID string) (ownership, error) {
	var rows []ownership
	err := j.db.Read(ctx).Raw(`SELECT created_at, claims, COALESCE(owner, '') AS owner,
		COALESCE(NOT retired, FALSE) OR EXISTS (SELECT 1 FROM arrivals WHERE node = owner) AS has_log,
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
	l := j.logOf(node)
	if l == nil {
		return hub.ErrLeaseLost
	}
	g := l.held(gameID)
	if len(g.tail.facts) > 0 { // nobody would look for it in this log
		if err := j.Append(hub.Batch{GameID: gameID, Node: node, Number: g.tail.batch}); err != nil && !errors.Is(err, hub.ErrFenced) {
			return err
		}
	}
	dueAt := sql.NullInt64{Int64: due.UnixMilli(), Valid: !due.IsZero()}
	err := j.db.Write(ctx).Exec("UPDATE games SET owner = NULL, due_at = ? WHERE id = ? AND owner = ? AND claims = ?", dueAt, gameID, node, g.claim).Error
	if err != nil {
		return fmt.Errorf("release a game: %w", err)
	}
	l.forget(gameID)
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
