package store

import (
	"errors"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// settle stores the results, standings and ratings of an outcome, within the
// transaction of the facts that led to it. A repeated outcome or a deleted
// player is no error.
func settle(tx *gorm.DB, gameID string, outcome game.Outcome, now time.Time) error {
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
			if err := record(tx, p, ranking.NewResult(gameID, p.ID, outcome, ended, now), now); err != nil {
				return err
			}
			if err := recordComputers(tx, gameID, ended); err != nil {
				return err
			}
		}
	}
	if !ranking.DecidesMatch(outcome) {
		return nil
	}
	return rate(tx, gameID, outcome, players, now)
}

// lockSeated locks the players in some seats of a game, in the order of their
// ids, and returns them by seat. A deleted player's seat is left out.
func lockSeated(tx *gorm.DB, gameID string, seats []int) (map[int]account.Player, error) {
	players := map[int]account.Player{}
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
			p, err := lockPlayer(tx, s.PlayerID, toChange)
			if errors.Is(err, ErrNotFound) {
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
func record(tx *gorm.DB, p account.Player, r ranking.Result, now time.Time) error {
	if fresh, err := insertNew(tx, &r); err != nil || !fresh || r.NeverRanked != "" {
		return err
	}
	if seen, err := markIfSeen(tx, r); err != nil || seen || r.Unranked(p) != "" {
		return err
	}
	return improveStandings(tx, r, now)
}
