package store

import (
	"context"
	"math"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/glicko"
)

// ratingPeriod is the idle time that Glicko-2 counts as one rating period. Each
// match is a period too, so that ratings move at once.
const ratingPeriod = 7 * oneDay

// Rating is the record of a player who has played a rated match.
type Rating struct {
	PlayerID string `gorm:"primaryKey"`
	glicko.Rating
	Games, Wins int
	RatedAt     int64
}

// Points returns the rating as it is shown.
func (r Rating) Points() int { return max(0, int(math.Round(r.Value))) }

// Provisional reports whether a rating of that deviation may still be far off.
func Provisional(deviation float64) bool { return deviation > 110 }

func (r Rating) standing() standing {
	return standing{PlayerID: r.PlayerID, Leaderboard: RatingLeaderboard, Merit: merit(r.Points(), 0), Score: r.Points(), ReachedAt: r.RatedAt}
}

// RatingChange is what one match did to one player's rating.
type RatingChange struct {
	GameID   string `json:"game" gorm:"primaryKey"`
	Seat     int    `json:"-" gorm:"primaryKey;autoIncrement:false"`
	PlayerID string `json:"-"`
	Before   int    `json:"before" gorm:"column:rating_before"`
	After    int    `json:"after" gorm:"column:rating_after"`
}

// Rating returns a player's rating, or nil before their first rated match.
func (s *Store) Rating(ctx context.Context, playerID string) (*Rating, error) {
	return optional[Rating](s.read.WithContext(ctx).Where("player_id = ?", playerID))
}

// ratingAt returns the rating that a player takes into a match.
func ratingAt(db *gorm.DB, playerID string, now time.Time) (Rating, error) {
	r, err := optional[Rating](db.Where("player_id = ?", playerID))
	if r == nil || err != nil {
		return Rating{PlayerID: playerID, Rating: glicko.Initial()}, err
	}
	r.Rating = r.Idle(float64(now.Sub(time.UnixMilli(r.RatedAt))) / float64(ratingPeriod))
	return *r, nil
}

// rate changes both ratings if an outcome decides a rated match. players holds
// its locked players by seat.
func rate(tx *gorm.DB, gameID string, o game.Outcome, players map[int]Player, now time.Time) (err error) {
	seats := [2]int{o.Winner, o.Loser}
	if !players[o.Winner].Listed() || !players[o.Loser].Listed() {
		return nil // undecided, or one of them has been deleted or banned
	}
	var before [2]Rating
	for i, seat := range seats {
		if before[i], err = ratingAt(tx, players[seat].ID, now); err != nil {
			return err
		}
	}
	for i, seat := range seats {
		after, won := before[i], seat == o.Winner
		after.Rating = after.After(glicko.Game{Opponent: before[1-i].Rating, Won: won})
		after.Games, after.RatedAt = after.Games+1, now.UnixMilli()
		if won {
			after.Wins++
		}
		fresh, err := insertNew(tx, &RatingChange{gameID, seat, after.PlayerID, before[i].Points(), after.Points()})
		if err != nil || !fresh {
			return err
		}
		if err := saveRating(tx, after); err != nil {
			return err
		}
	}
	return nil
}

func saveRating(tx *gorm.DB, r Rating) error {
	if err := upsert(tx, &r); err != nil {
		return err
	}
	before, err := readStandings(tx.Where("leaderboard = ?", RatingLeaderboard), r.PlayerID)
	if err != nil {
		return err
	}
	return writeStandings(tx, before, byLeaderboard{RatingLeaderboard: r.standing()})
}
