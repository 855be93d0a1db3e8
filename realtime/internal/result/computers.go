package result

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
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

// ComputerRecord returns how the caller has done against each level of computer.
func (s *Results) ComputerRecord(ctx context.Context, caller *player.Player) (computer.Record, error) {
	races, err := db.All[computer.Race](s.DB.Read(ctx).Raw(`SELECT level, computer_races.won FROM results JOIN computer_races USING (game_id, seat)
		WHERE player_id = ? ORDER BY finished_at, game_id, level`, player.IDOf(caller)))
	return computer.NewRecord(races), err
}
