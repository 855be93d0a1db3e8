package result

import (
	"math"
	"time"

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

// NewRating returns the rating that a player takes into their first match.
func NewRating(playerID string) Rating { return Rating{PlayerID: playerID, Rating: glicko.Initial()} }

// At returns the rating at a later time, less certain for the wait.
func (r Rating) At(now time.Time) Rating {
	r.Rating = r.Idle(float64(now.Sub(time.UnixMilli(r.RatedAt))) / float64(ratingPeriod))
	return r
}

// AfterMatch returns the rating after one more match.
func (r Rating) AfterMatch(rival Rating, won bool, now time.Time) Rating {
	r.Rating = r.After(glicko.Game{Opponent: rival.Rating, Won: won})
	r.Games, r.RatedAt = r.Games+1, now.UnixMilli()
	if won {
		r.Wins++
	}
	return r
}

// RatingChange is what one match did to one player's rating.
type RatingChange struct {
	GameID   string `json:"game" gorm:"primaryKey"`
	Seat     int    `json:"-" gorm:"primaryKey;autoIncrement:false"`
	PlayerID string `json:"-"`
	Before   int    `json:"before" gorm:"column:rating_before"`
	After    int    `json:"after" gorm:"column:rating_after"`
}
