package result

import (
	"cmp"
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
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

// ComputerRecord returns how the caller has done against each level of computer. A loss
// counts from the moment that the computer finishes.
func (s *Results) ComputerRecord(ctx context.Context, caller *player.Player) (computer.Record, error) {
	// These are read first, so that a game which ends meanwhile is in both lists and not in neither.
	inPlay, err := s.games.LossesInPlay(ctx, player.IDOf(caller))
	if err != nil {
		return computer.Record{}, err
	}
	first, err := s.hooks.firstLevel(s.DB.Read(ctx), player.IDOf(caller))
	if err != nil {
		return computer.Record{}, err
	}
	races, err := db.All[pastRace](s.DB.Read(ctx).Raw(`SELECT game_id, started_at, level, computer_races.won
		FROM results JOIN computer_races USING (game_id, seat) WHERE player_id = ? ORDER BY finished_at, game_id, level`, player.IDOf(caller)))
	for _, loss := range inPlay {
		if !slices.ContainsFunc(races, func(r pastRace) bool { return r.GameID == loss.GameID && r.Level == loss.Level }) {
			races = append(races, pastRace{loss.GameID, loss.StartedAt, computer.Race{Level: loss.Level}})
		}
	}
	// By their starts, since a race that was walked away from ends long after it was lost.
	slices.SortStableFunc(races, func(a, b pastRace) int { return cmp.Compare(a.StartedAt, b.StartedAt) })
	return computer.NewRecord(first, kit.Map(races, func(r pastRace) computer.Race { return r.Race })), err
}

type pastRace struct {
	GameID    string
	StartedAt int64
	computer.Race
}
