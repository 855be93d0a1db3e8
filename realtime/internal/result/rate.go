package result

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

func ratingStanding(r Rating) standing {
	return standing{PlayerID: r.PlayerID, Leaderboard: RatingLeaderboard, Merit: merit(r.Points(), 0), Score: r.Points(), ReachedAt: r.RatedAt}
}

// Rating returns a player's rating, or nil before their first rated match.
func (s *Results) Rating(ctx context.Context, playerID string) (*Rating, error) {
	return db.Optional[Rating](s.DB.Read(ctx).Where("player_id = ?", playerID))
}

// RatingAt returns the rating that a player takes into a match.
func RatingAt(conn *gorm.DB, playerID string, now time.Time) (Rating, error) {
	r, err := db.Optional[Rating](conn.Where("player_id = ?", playerID))
	if r == nil || err != nil {
		return NewRating(playerID), err
	}
	return r.At(now), nil
}

type unratedMatch struct {
	GameID string `gorm:"primaryKey"`
	Reason Unrated
}

// whyUnrated returns what a player is told of a rated match that changed no rating, or "".
func (s *Results) whyUnrated(ctx context.Context, gameID, playerID string) (Unrated, error) {
	noted, err := db.Optional[unratedMatch](s.DB.Read(ctx).Where("game_id = ?", gameID))
	if noted == nil || err != nil {
		return "", err
	}
	p, err := player.Find(s.DB.Read(ctx), playerID)
	return noted.Reason.For(p), err
}

// rate settles a rated match: it changes both ratings, or notes why not. players
// holds its locked players by seat.
func rate(tx *gorm.DB, gameID string, o game.Outcome, players map[int]player.Player, now time.Time) error {
	var lately int // either player may be the only one with a result so far
	err := tx.Raw(`SELECT COUNT(DISTINCT game_id) FROM results WHERE player_id IN @pair AND finished_at > @since AND game_id <> @game
		AND (SELECT player_id FROM rating_changes c WHERE c.game_id = results.game_id AND c.seat <> results.seat) IN @pair`,
		map[string]any{
			"pair": []string{players[o.Winner].ID, players[o.Loser].ID}, "since": now.Add(-PairPeriod).UnixMilli(), "game": gameID,
		}).Scan(&lately).Error
	if err != nil {
		return err
	}
	if why := WhyUnrated(o, players, lately); why != "" {
		_, err := db.InsertNew(tx, &unratedMatch{gameID, why})
		return err
	}
	return changeRatings(tx, gameID, o, players, now)
}

func changeRatings(tx *gorm.DB, gameID string, o game.Outcome, players map[int]player.Player, now time.Time) (err error) {
	seats := [2]int{o.Winner, o.Loser}
	var before [2]Rating
	for i, seat := range seats {
		if before[i], err = RatingAt(tx, players[seat].ID, now); err != nil {
			return err
		}
	}
	for i, seat := range seats {
		after := before[i].AfterMatch(before[1-i], seat == o.Winner, now)
		fresh, err := db.InsertNew(tx, &RatingChange{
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

func saveRating(tx *gorm.DB, r Rating) error {
	if err := db.Upsert(tx, &r); err != nil {
		return err
	}
	before, err := readStandings(tx.Where("leaderboard = ?", RatingLeaderboard), r.PlayerID)
	if err != nil {
		return err
	}
	return writeStandings(tx, before, byLeaderboard{RatingLeaderboard: ratingStanding(r)})
}
