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

type unratedMatch struct {
	GameID string `gorm:"primaryKey"`
	Reason ranking.Unrated
}

// whyUnrated returns what a player is told of a rated match that changed no rating, or "".
func (s *Store) whyUnrated(ctx context.Context, gameID, playerID string) (ranking.Unrated, error) {
	noted, err := optional[unratedMatch](s.read.WithContext(ctx).Where("game_id = ?", gameID))
	if noted == nil || err != nil {
		return "", err
	}
	p, err := s.Player(ctx, playerID)
	return noted.Reason.For(p), err
}

// rate settles a rated match: it changes both ratings, or notes why not. players
// holds its locked players by seat.
func rate(tx *gorm.DB, gameID string, o game.Outcome, players map[int]account.Player, now time.Time) error {
	var lately int // either player may be the only one with a result so far
	err := tx.Raw(`SELECT COUNT(DISTINCT game_id) FROM results WHERE player_id IN @pair AND finished_at > @since AND game_id <> @game
		AND (SELECT player_id FROM rating_changes c WHERE c.game_id = results.game_id AND c.seat <> results.seat) IN @pair`,
		map[string]any{
			"pair": []string{players[o.Winner].ID, players[o.Loser].ID}, "since": now.Add(-ranking.PairPeriod).UnixMilli(), "game": gameID,
		}).Scan(&lately).Error
	if err != nil {
		return err
	}
	if why := ranking.WhyUnrated(o, players, lately); why != "" {
		_, err := insertNew(tx, &unratedMatch{gameID, why})
		return err
	}
	return changeRatings(tx, gameID, o, players, now)
}

func changeRatings(tx *gorm.DB, gameID string, o game.Outcome, players map[int]account.Player, now time.Time) (err error) {
	seats := [2]int{o.Winner, o.Loser}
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
