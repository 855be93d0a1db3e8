package store

import (
	"context"
	"errors"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Audience says whose eyes a player's results are for.
type Audience bool

// The audiences. Others see no result that is held or hidden, and the player's
// own bests include those that are merely held.
const (
	Self   Audience = true
	Others Audience = false
)

func (a Audience) withheld() []Reason {
	if a == Self {
		return []Reason{Hidden}
	}
	return []Reason{Held, Hidden}
}

// Bests returns a player's best flawless result for each size and difficulty,
// the smallest and easiest first.
func (s *Store) Bests(ctx context.Context, playerID string, audience Audience) (bests []Result, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT * FROM (
			SELECT *, ROW_NUMBER() OVER (PARTITION BY width, difficulty ORDER BY `+bestFirst+`) AS nth
			FROM results WHERE player_id = ? AND flaw = '' AND review NOT IN ?) ordered
		WHERE nth = 1 ORDER BY width, CASE difficulty WHEN ? THEN 1 WHEN ? THEN 2 ELSE 3 END`,
		playerID, audience.withheld(), engine.Easy, engine.Medium).Scan(&bests).Error
	return bests, err
}

// History is a page of a player's results, the newest first.
type History struct {
	Paging
	Results []Result
}

// History returns a page of results, counted from 1. Others see only solves of
// boards that the server made, since a game's id is the key to its replay.
func (s *Store) History(ctx context.Context, playerID string, audience Audience, page int) (History, error) {
	shown := s.read.WithContext(ctx).Table("results").Where("player_id = ?", playerID)
	if audience == Others {
		shown = shown.Where("flaw NOT IN ? AND review NOT IN ?", []Reason{Unsolved, Imported}, audience.withheld())
	}
	var total int64
	if err := shown.Count(&total).Error; err != nil {
		return History{}, err
	}
	h := History{Paging: paging(page, int(total))}
	err := shown.Order("finished_at DESC, game_id, seat").Offset(h.skip()).Limit(PageSize).Find(&h.Results).Error
	return h, err
}

// chartLength is how many solves of each kind a profile's chart shows.
const chartLength = 50

// RecentSolves returns a player's latest flawless solves of each size and
// difficulty, the oldest first, for a chart of solve times.
func (s *Store) RecentSolves(ctx context.Context, playerID string, audience Audience) (solves []Result, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT * FROM (
			SELECT *, ROW_NUMBER() OVER (PARTITION BY width, difficulty ORDER BY finished_at DESC, game_id) AS nth
			FROM results WHERE player_id = ? AND flaw = '' AND review NOT IN ?) ordered
		WHERE nth <= ? ORDER BY finished_at, game_id`, playerID, audience.withheld(), chartLength).Scan(&solves).Error
	return solves, err
}

// CurrentGame returns the id of the player's newest solo game if it is
// unfinished, or "".
func (s *Store) CurrentGame(ctx context.Context, playerID string) (string, error) {
	var ids []string
	err := s.read.WithContext(ctx).Raw(`SELECT id FROM (
			SELECT id, ended_at FROM seats JOIN games ON id = game_id
			WHERE player_id = ? AND mode = ? ORDER BY created_at DESC, id LIMIT 1) newest
		WHERE ended_at IS NULL`, playerID, game.Solo).Scan(&ids).Error
	if len(ids) == 0 {
		return "", err
	}
	return ids[0], err
}

// Verdict is what a result came to, for the banner at the end of a game.
type Verdict struct {
	Result
	PersonalBest bool
	// Rank is the result's position on the weightiest leaderboard where it is
	// the player's entry, or 0. That is the daily's if Period is empty.
	Rank   int
	Period Period
	Rating *RatingChange
}

// Verdict returns [ErrNotFound] until the player's own game is over.
func (s *Store) Verdict(ctx context.Context, gameID, playerID string) (v Verdict, err error) {
	if !storable(gameID) {
		return v, ErrNotFound
	}
	db := s.read.WithContext(ctx)
	if v.Result, err = one[Result](db.Where("game_id = ? AND player_id = ?", gameID, playerID).Order("seat")); err != nil {
		return v, err
	}
	bests, bestsErr := s.Bests(ctx, playerID, Self)
	v.PersonalBest = slices.Contains(bests, v.Result)
	v.Rating, err = optional[RatingChange](db.Where("game_id = ? AND seat = ?", gameID, v.Seat))
	standings, standingsErr := readStandings(db.Where("game_id = ?", gameID), playerID)
	if err := errors.Join(bestsErr, err, standingsErr); err != nil {
		return v, err
	}
	for _, l := range v.leaderboards(s.now()) {
		if held, ok := standings[l]; ok {
			v.Period = l.period()
			v.Rank, err = rank(db, held)
			return v, err
		}
	}
	return v, nil
}
