package store

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// recordComputers stores how a seat did against the computers of its game. The
// seat's result must be stored already. Of several computers of one level, the
// player must beat all.
func recordComputers(tx *gorm.DB, gameID string, ended game.Result) error {
	beatAll := map[int]bool{}
	for _, versus := range ended.Versus {
		soFar, met := beatAll[versus.Level]
		beatAll[versus.Level] = versus.Won && (soFar || !met)
	}
	for level, won := range beatAll {
		err := tx.Exec(`INSERT INTO computer_races (game_id, seat, level, won) VALUES (?, ?, ?, ?)
			ON CONFLICT (game_id, seat, level) DO UPDATE SET won = excluded.won`, gameID, ended.Seat, level, won).Error
		if err != nil {
			return err
		}
	}
	return nil
}

// ComputerRaces returns a player's races against computers, the oldest first.
func (s *Store) ComputerRaces(ctx context.Context, playerID string) (races []computer.Race, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT level, computer_races.won FROM results JOIN computer_races USING (game_id, seat)
		WHERE player_id = ? ORDER BY finished_at, game_id, level`, playerID).Scan(&races).Error
	return races, err
}
