package trainer

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// tutorial is the path's first step, and is kept like a technique.
const tutorial = "tutorial"

const (
	maxFound    = 1_000_000
	maxWeakness = 9
)

// Standing is a player's progress with one technique.
type Standing struct {
	Found    int `json:"found"`    // drills found with no help
	Weakness int `json:"weakness"` // from 0 to 9; it rises with each miss or stall, and falls with each drill found
}

// Progress is a player's standings, by technique.
type Progress struct {
	Standings map[string]Standing `json:"standings"`
}

// Trainer keeps the players' progress.
type Trainer struct{ kit.Kit }

type progressRow struct {
	Technique string
	Standing
}

// keepMostFound makes a save safe to repeat, and keeps a device that is behind from undoing what another has learnt.
const keepMostFound = ` ON CONFLICT (player_id, technique) DO UPDATE SET weakness = excluded.weakness,
	found = CASE WHEN excluded.found > trainer_progress.found THEN excluded.found ELSE trainer_progress.found END`

func (s *Trainer) declare() {
	s.Players.Declare(player.Table{
		Name: "trainer_progress",
		Merge: func(tx *gorm.DB, guestID, accountID string) error {
			return tx.Exec(`INSERT INTO trainer_progress (player_id, technique, found, weakness)
				SELECT ?, technique, found, weakness FROM trainer_progress WHERE player_id = ?`+keepMostFound, accountID, guestID).Error
		},
		Export: map[string]string{"trainer": `SELECT technique, found, weakness FROM trainer_progress WHERE player_id = ? ORDER BY technique`},
		Keeps:  `EXISTS (SELECT 1 FROM trainer_progress WHERE player_id = players.id) AND EXISTS (SELECT 1 FROM logins WHERE player_id = players.id)`,
	})
}

// Save stores the standings that a device has changed, and returns all of the player's. It passes
// over a technique that has no lesson: a review may name one, and a browser may have kept it.
func (s *Trainer) Save(ctx context.Context, caller player.Player, changed Progress) (Progress, error) {
	var rows []progressRow
	for technique, standing := range changed.Standings {
		if standing.Found < 0 || standing.Found > maxFound || standing.Weakness < 0 || standing.Weakness > maxWeakness {
			return Progress{}, fault.Invalid(`%.40q: "found" runs from 0 to %d, and "weakness" from 0 to %d`, technique, maxFound, maxWeakness)
		}
		if _, taught := examples[solver.Technique(technique)]; taught || technique == tutorial {
			rows = append(rows, progressRow{technique, standing})
		}
	}
	if len(rows) > 0 {
		if err := s.DB.Transact(ctx, func(tx *gorm.DB) error { return saveRows(tx, caller.ID, rows) }); err != nil {
			return Progress{}, err
		}
	}
	rows, err := db.All[progressRow](s.DB.Read(ctx).Table("trainer_progress").Where("player_id = ?", caller.ID))
	all := Progress{map[string]Standing{}}
	for _, row := range rows {
		all.Standings[row.Technique] = row.Standing
	}
	return all, err
}

func saveRows(tx *gorm.DB, playerID string, rows []progressRow) error {
	if _, err := player.LockCaller(tx, playerID); err != nil {
		return err
	}
	for _, row := range rows {
		err := tx.Exec(`INSERT INTO trainer_progress (player_id, technique, found, weakness) VALUES (?, ?, ?, ?)`+keepMostFound,
			playerID, row.Technique, row.Found, row.Weakness).Error
		if err != nil {
			return err
		}
	}
	return nil
}
