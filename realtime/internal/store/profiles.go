package store

import (
	"context"
	"errors"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// Bests returns a player's best rankable result for each size and difficulty,
// the smallest and easiest first.
func (s *Store) Bests(ctx context.Context, playerID string, audience ranking.Audience) (bests []ranking.Result, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT * FROM (
			SELECT *, ROW_NUMBER() OVER (PARTITION BY width, difficulty ORDER BY `+bestFirst+`) AS nth
			FROM results WHERE player_id = ? AND flaw = '' AND review NOT IN ?) ordered
		WHERE nth = 1 ORDER BY width, CASE difficulty WHEN ? THEN 1 WHEN ? THEN 2 ELSE 3 END`,
		playerID, audience.Withheld(), engine.Easy, engine.Medium).Scan(&bests).Error
	return bests, err
}

// History returns a page of results, counted from 1.
func (s *Store) History(ctx context.Context, playerID string, audience ranking.Audience, page int) (ranking.History, error) {
	shown := s.read.WithContext(ctx).Table("results").Where("player_id = ?", playerID)
	if audience == ranking.Others {
		shown = shown.Where("flaw NOT IN ? AND review NOT IN ?", ranking.Private(), audience.Withheld())
	}
	var total int64
	if err := shown.Count(&total).Error; err != nil {
		return ranking.History{}, err
	}
	h := ranking.History{Paging: ranking.NewPaging(page, int(total))}
	err := shown.Order("finished_at DESC, game_id, seat").Offset(h.Skip()).Limit(ranking.PageSize).Find(&h.Results).Error
	return h, err
}

// chartLength is how many solves of each kind a profile's chart shows.
const chartLength = 50

// RecentSolves returns a player's latest rankable solves of each size and
// difficulty, the oldest first, for a chart of solve times.
func (s *Store) RecentSolves(ctx context.Context, playerID string, audience ranking.Audience) (solves []ranking.Result, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT * FROM (
			SELECT *, ROW_NUMBER() OVER (PARTITION BY width, difficulty ORDER BY finished_at DESC, game_id) AS nth
			FROM results WHERE player_id = ? AND flaw = '' AND review NOT IN ?) ordered
		WHERE nth <= ? ORDER BY finished_at, game_id`, playerID, audience.Withheld(), chartLength).Scan(&solves).Error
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

// Report returns [ErrNotFound] until the player's own game is over.
func (s *Store) Report(ctx context.Context, gameID, playerID string) (v ranking.Report, err error) {
	if !storable(gameID) {
		return v, ErrNotFound
	}
	db := s.read.WithContext(ctx)
	if v.Result, err = one[ranking.Result](db.Where("game_id = ? AND player_id = ?", gameID, playerID).Order("seat")); err != nil {
		return v, err
	}
	bests, bestsErr := s.Bests(ctx, playerID, ranking.Self)
	v.PersonalBest = slices.Contains(bests, v.Result)
	v.Rating, err = optional[ranking.RatingChange](db.Where("game_id = ? AND seat = ?", gameID, v.Seat))
	standings, standingsErr := readStandings(db.Where("game_id = ?", gameID), playerID)
	if err := errors.Join(bestsErr, err, standingsErr); err != nil {
		return v, err
	}
	for _, l := range v.Leaderboards(s.now()) {
		if held, ok := standings[l]; ok {
			v.Period = l.Period()
			v.Rank, err = rank(db, held)
			return v, err
		}
	}
	return v, nil
}
