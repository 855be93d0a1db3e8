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
	if !s.keepUp(ctx, gameID, playerID, false) {
		return nil
	}
	var next time.Time
	return func() {
		if s.Now().Before(next) {
			return
		}
		next = s.Now().Add(recheckEvery)
		go s.keepUp(context.WithoutCancel(ctx), gameID, playerID, true)
	}
}

// stillPlays is the SQL condition that a link's owner has yet to finish a game.
func stillPlays(gameID string) string {
	own := ` s WHERE s.game_id = ` + gameID + ` AND s.player_id = follow_links.player_id`
	return `EXISTS (SELECT 1 FROM seats` + own + ` AND s.open) AND NOT EXISTS (SELECT 1 FROM results` + own + `)`
}

// keepUp points a player's links at a game in which they still play, and reports whether they have any.
// Until they have moved, that lasts only as long as their part in it: they may have come just to give up.
// A failure must not cost the player their game, and their next move tries again.
func (s *Links) keepUp(ctx context.Context, gameID, playerID string, moved bool) (followed bool) {
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	args := db.Args{"game": gameID, "player": playerID}
	differs, set := `opened_id <> @game AND (opened_id <> '' OR game_id <> @game)`, `opened_id = @game`
	if moved {
		differs, set = `(opened_id <> '' OR game_id <> @game)`, `opened_id = '', game_id = @game`
	}
	behind, err := db.All[bool](s.DB.Read(ctx).Raw(`SELECT `+differs+` AND `+stillPlays("@game")+` FROM follow_links WHERE player_id = @player`, args))
	if slices.Contains(behind, true) {
		err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
			if err := tx.Exec(`UPDATE follow_links SET `+set+` WHERE player_id = @player`, args).Error; err != nil {
				return err
			}
			return s.tellFollowers(tx, playerID)
		})
	}
	if err != nil {
		s.Log.Warn("cannot move a player's followers", "error", err)
	}
	return err != nil || len(behind) > 0
}
