package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

func ratingStanding(r ranking.Rating) standing {
	return standing{PlayerID: r.PlayerID, Leaderboard: ranking.RatingLeaderboard, Merit: merit(r.Points(), 0), Score: r.Points(), ReachedAt: r.RatedAt}
}

// Rating returns a player's rating, or nil before their first rated match.
func (s *Store) Rating(ctx context.Context, playerID string) (*ranking.Rating, error) {
	return optional[ranking.Rating](s.read.WithContext(ctx).Where("player_id = ?", playerID))
}

// ratingAt returns the rating that a player takes into a match.
func ratingAt(db *gorm.DB, playerID string, now time.Time) (ranking.Rating, error) {
	r, err := optional[ranking.Rating](db.Where("player_id = ?", playerID))
	if r == nil || err != nil {
		return ranking.NewRating(playerID), err
	}
	return r.At(now), nil
}

// rate changes both ratings if an outcome decides a rated match. players holds
// its locked players by seat.
func rate(tx *gorm.DB, gameID string, o game.Outcome, players map[int]account.Player, now time.Time) (err error) {
	seats := [2]int{o.Winner, o.Loser}
	if !ranking.ChangesRatings(o, players) {
		return nil
	}
	var before [2]ranking.Rating
	for i, seat := range seats {
		if before[i], err = ratingAt(tx, players[seat].ID, now); err != nil {
			return err
		}
	}
	for i, seat := range seats {
		after := before[i].AfterMatch(before[1-i], seat == o.Winner, now)
		fresh, err := insertNew(tx, &ranking.RatingChange{
			GameID: gameID, Seat: seat, PlayerID: after.PlayerID, Before: before[i].Points(), After: after.Points(),
		})
		if err != nil || !fresh {
			return err
		}
		if err := saveRating(tx, after); err != nil {
			return err
		}
	}
	return nil
}

func saveRating(tx *gorm.DB, r ranking.Rating) error {
	if err := upsert(tx, &r); err != nil {
		return err
	}
	before, err := readStandings(tx.Where("leaderboard = ?", ranking.RatingLeaderboard), r.PlayerID)
	if err != nil {
		return err
	}
	return writeStandings(tx, before, byLeaderboard{ranking.RatingLeaderboard: ratingStanding(r)})
}
