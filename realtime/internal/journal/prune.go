package journal

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

const (
	// unsolvedLifetime is how long after its end a game is kept that only guests
	// played and no person solved.
	unsolvedLifetime = 30 * 24 * time.Hour
	// pruneStep bounds the games of one transaction, since on SQLite moves wait behind it.
	pruneStep = 50
)

// Prune deletes the games and nodes that have expired.
func (j *Journal) Prune(ctx context.Context) error {
	cutoff := j.db.Now().Add(-unsolvedLifetime).UnixMilli()
	if err := j.pruneGames(ctx, cutoff); err != nil {
		return err
	}
	// A dead node is kept for as long as a game needs the time of its death.
	const expired = "FROM nodes WHERE seen_at < @cutoff AND NOT EXISTS (SELECT 1 FROM games WHERE owner = nodes.id AND ended_at IS NULL)"
	return db.ExecAll(j.db.Write(ctx), db.Args{"cutoff": cutoff}, "DELETE FROM arrivals WHERE node IN (SELECT id "+expired+")", "DELETE "+expired)
}

// pruneGames goes on from where its last step ended, so it passes each kept game once.
func (j *Journal) pruneGames(ctx context.Context, cutoff int64) error {
	type expired struct {
		ID      string
		EndedAt int64
	}
	for from := int64(0); ; {
		games, err := db.All[expired](j.db.Read(ctx).Raw(`SELECT id, ended_at FROM games WHERE ended_at >= ? AND ended_at < ? AND NOT solved
			AND NOT EXISTS (SELECT 1 FROM seats JOIN players ON players.id = player_id WHERE game_id = games.id AND signed_in)
			ORDER BY ended_at LIMIT ?`, from, cutoff, pruneStep))
		if err != nil || len(games) == 0 {
			return err
		}
		var ids []string
		for _, g := range games {
			ids, from = append(ids, g.ID), g.EndedAt
		}
		err = j.db.Transact(ctx, func(tx *gorm.DB) error {
			return db.ExecAll(tx, db.Args{"ids": ids}, `DELETE FROM games WHERE id IN @ids`, `DELETE FROM journal WHERE game_id IN @ids`)
		})
		if err != nil {
			return err
		}
	}
}
