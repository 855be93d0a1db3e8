package result

import (
	"errors"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Settle stores the results, standings and ratings of an outcome, within the
// transaction of the facts that led to it. A repeated outcome or a deleted
// player is no error.
func (s *Results) Settle(tx *gorm.DB, gameID string, outcome game.Outcome) error {
	now := s.Now()
	seats := make([]int, 0, len(outcome.Results)+2)
	for _, ended := range outcome.Results {
		seats = append(seats, ended.Seat)
	}
	if outcome.Winner != 0 {
		seats = append(seats, outcome.Winner, outcome.Loser)
	}
	players, err := lockSeated(tx, gameID, seats)
	if err != nil {
		return err
	}
	for _, ended := range outcome.Results {
		if p, ok := players[ended.Seat]; ok {
			if err := s.record(tx, p, NewRecord(gameID, p.ID, outcome, ended, now), now); err != nil {
				return err
			}
			if err := recordZone(tx, gameID, outcome.Settings); err != nil {
				return err
			}
			if err := recordComputers(tx, gameID, ended); err != nil {
				return err
			}
		}
	}
	if !DecidesMatch(outcome) {
		return nil
	}
	return rate(tx, gameID, outcome, players, now)
}

// lockSeated locks the players in some seats of a game, in the order of their
// ids, and returns them by seat. A deleted player's seat is left out.
func lockSeated(tx *gorm.DB, gameID string, seats []int) (map[int]player.Player, error) {
	players := map[int]player.Player{}
	for {
		var seated []struct {
			Seat     int
			PlayerID string
		}
		err := tx.Raw(`SELECT seat, player_id FROM seats WHERE game_id = ? AND seat IN ? AND player_id IS NOT NULL
			ORDER BY player_id`, gameID, seats).Scan(&seated).Error
		if err != nil {
			return nil, err
		}
		for _, s := range seated {
			p, err := player.Lock(tx, s.PlayerID)
			if errors.Is(err, db.ErrNotFound) {
				break // merged or deleted while we waited, so the seat has changed hands
			} else if err != nil {
				return nil, err
			}
			players[s.Seat] = p
		}
		if len(players) == len(seated) {
			return players, nil
		}
		clear(players)
	}
}

// record stores a result, once, and enters it wherever it is the player's best.
func (s *Results) record(tx *gorm.DB, p player.Player, r Record, now time.Time) error {
	if err := s.checkSeen(tx, &r); err != nil {
		return err
	}
	if fresh, err := db.InsertNew(tx, &r); err != nil || !fresh {
		return err
	}
	err := tx.Exec(`INSERT INTO result_counts (player_id, width, difficulty, never_ranked, review, results) VALUES (?, ?, ?, ?, ?, 1)
		ON CONFLICT (player_id, width, difficulty, never_ranked, review) DO UPDATE SET results = result_counts.results + 1`,
		r.PlayerID, r.Width, r.Difficulty, r.NeverRanked, r.Review).Error
	if err != nil || r.Unranked(p) != "" {
		return err
	}
	return improveStandings(tx, r, now)
}

// recount derives a player's result_counts anew. They spare a profile from counting a long history.
func recount(tx *gorm.DB, playerID string) error {
	return db.ExecAll(tx, db.Args{"player": playerID},
		`DELETE FROM result_counts WHERE player_id = @player`,
		`INSERT INTO result_counts (player_id, width, difficulty, never_ranked, review, results)
			SELECT player_id, width, difficulty, never_ranked, review, COUNT(*) FROM results WHERE player_id = @player GROUP BY 1, 2, 3, 4, 5`)
}

// SetReview stores a moderator's word on a result. It needs the lock of the result's player.
func (s *Results) SetReview(tx *gorm.DB, p player.Player, gameID string, seat int, review Review) error {
	if err := tx.Exec(`UPDATE results SET review = ? WHERE game_id = ? AND seat = ?`, review, gameID, seat).Error; err != nil {
		return err
	}
	if err := recount(tx, p.ID); err != nil {
		return err
	}
	return s.rebuildStandings(tx, p)
}
