package store

import (
	"context"
	"errors"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

// Export returns a player's data, each list the oldest first.
func (s *Store) Export(ctx context.Context, playerID string) (d app.PlayerData, err error) {
	db := s.read.WithContext(ctx)
	const own = "player_id = ?"
	err = errors.Join(
		db.Where(own, playerID).Order("provider").Find(&d.Identities).Error,
		db.Where(own, playerID).Order("created_at").Find(&d.Logins).Error,
		db.Where(own, playerID).Order("finished_at, game_id").Find(&d.Results).Error,
		db.Where(own, playerID).Order("(SELECT created_at FROM games WHERE id = game_id)").Find(&d.RatingChanges).Error,
		db.Raw(`SELECT id, seat, mode, created_at FROM seats JOIN games ON id = game_id WHERE `+own+` ORDER BY created_at, id`, playerID).
			Scan(&d.Games).Error,
	)
	return d, err
}
