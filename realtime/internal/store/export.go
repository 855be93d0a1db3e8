package store

import (
	"context"
	"errors"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// PlayerData is all that is stored about one player, apart from the moves in
// their games and what is derived from the rest.
type PlayerData struct {
	Identities    []Identity
	Logins        []Login
	Games         []SeatedGame
	Results       []Result
	RatingChanges []RatingChange
}

// SeatedGame is a game in which a player has a seat.
type SeatedGame struct {
	ID        string
	Seat      int
	Mode      game.Mode
	CreatedAt int64
}

// Export returns a player's data, each list the oldest first.
func (s *Store) Export(ctx context.Context, playerID string) (d PlayerData, err error) {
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
