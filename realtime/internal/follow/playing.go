package follow

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

const (
	// recheckEvery is the least time between two looks at where a player's followers are, while they make moves.
	recheckEvery = 2 * time.Second
	lookTimeout  = 4 * time.Second
)

// followInto brings a player's followers to a game that they have opened. It returns what to do at each of
// their moves, since they may go back and forth between open games. For a player with no link that is nil.
func (s *Links) followInto(ctx context.Context, gameID, playerID string) (onMove func()) {
	if !s.keepUp(ctx, gameID, playerID) {
		return nil
	}
	var next time.Time
	return func() {
		if s.Now().Before(next) {
			return
		}
		next = s.Now().Add(recheckEvery)
		go s.keepUp(context.WithoutCancel(ctx), gameID, playerID)
	}
}

// keepUp points a player's links at a game in which they still play, and reports whether they have any.
// A failure must not cost the player their game, and their next move tries again.
func (s *Links) keepUp(ctx context.Context, gameID, playerID string) (followed bool) {
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	behind, err := db.All[bool](s.DB.Read(ctx).Raw(`SELECT game_id <> @game
		AND EXISTS (SELECT 1 FROM seats WHERE game_id = @game AND player_id = @player AND open)
		AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = @game AND player_id = @player)
		FROM follow_links WHERE player_id = @player`, db.Args{"game": gameID, "player": playerID}))
	if slices.Contains(behind, true) {
		err = s.DB.Transact(ctx, func(tx *gorm.DB) error { return s.moveFollowers(tx, gameID, playerID) })
	}
	if err != nil {
		s.Log.Warn("cannot move a player's followers", "error", err)
	}
	return err != nil || len(behind) > 0
}
