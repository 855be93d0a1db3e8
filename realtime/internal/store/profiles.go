package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// ofOneKind picks a player's rankable results of one size and difficulty. An index
// has them in each order that is asked for.
func ofOneKind(db *gorm.DB, playerID string, audience ranking.Audience, size int, difficulty engine.Difficulty) *gorm.DB {
	return db.Table("results").Where("player_id = ? AND width = ? AND difficulty = ? AND flaw = '' AND review NOT IN ?",
		playerID, size, difficulty, audience.Withheld())
}

// firstOfEachKind returns the first few rankable results of each size and
// difficulty, in no order. It reads no others, however many the player has.
func (s *Store) firstOfEachKind(ctx context.Context, playerID string, audience ranking.Audience, order string, few int) (results []ranking.Result, err error) {
	db := s.read.WithContext(ctx)
	var kinds []ranking.Result
	err = db.Raw("SELECT DISTINCT width, difficulty FROM result_counts WHERE player_id = ? AND flaw = ''", playerID).Scan(&kinds).Error
	if err != nil || len(kinds) == 0 {
		return nil, err
	}
	parts := make([]any, len(kinds))
	for i, kind := range kinds {
		parts[i] = ofOneKind(db, playerID, audience, kind.Width, kind.Difficulty).Order(order).Limit(few)
	}
	query := strings.Join(slices.Repeat([]string{"SELECT * FROM (?) kind"}, len(parts)), " UNION ALL ")
	err = db.Raw(query, parts...).Scan(&results).Error
	return results, err
}

// Bests returns a player's best rankable result for each size and difficulty,
// the smallest and easiest first.
func (s *Store) Bests(ctx context.Context, playerID string, audience ranking.Audience) ([]ranking.Result, error) {
	bests, err := s.firstOfEachKind(ctx, playerID, audience, bestFirst, 1)
	difficulties := engine.Difficulties()
	slices.SortFunc(bests, func(a, b ranking.Result) int {
		return cmp.Or(a.Width-b.Width, slices.Index(difficulties, a.Difficulty)-slices.Index(difficulties, b.Difficulty))
	})
	return bests, err
}

// History returns a page of results, counted from 1.
func (s *Store) History(ctx context.Context, playerID string, audience ranking.Audience, page int) (ranking.History, error) {
	shown := func(table string) *gorm.DB {
		own := s.read.WithContext(ctx).Table(table).Where("player_id = ?", playerID)
		if audience == ranking.Others {
			return own.Where("flaw NOT IN ? AND review NOT IN ?", ranking.Private(), audience.Withheld())
		}
		return own
	}
	var total int
	if err := shown("result_counts").Select("COALESCE(SUM(results), 0)").Scan(&total).Error; err != nil {
		return ranking.History{}, err
	}
	h := ranking.History{Paging: ranking.NewPaging(page, total)}
	err := shown("results").Order("finished_at DESC, game_id, seat").Offset(h.Skip()).Limit(ranking.PageSize).Find(&h.Results).Error
	return h, err
}

// chartLength is how many solves of each kind a profile's chart shows.
const chartLength = 50

// RecentSolves returns a player's latest rankable solves of each size and
// difficulty, the oldest first, for a chart of solve times.
func (s *Store) RecentSolves(ctx context.Context, playerID string, audience ranking.Audience) ([]ranking.Result, error) {
	solves, err := s.firstOfEachKind(ctx, playerID, audience, "finished_at DESC, game_id", chartLength)
	slices.SortFunc(solves, func(a, b ranking.Result) int {
		return cmp.Or(cmp.Compare(a.FinishedAt, b.FinishedAt), cmp.Compare(a.GameID, b.GameID))
	})
	return solves, err
}

// CurrentGame returns the id of the player's newest solo game if it is
// unfinished, or "".
func (s *Store) CurrentGame(ctx context.Context, playerID string) (string, error) {
	var ids []string
	err := s.read.WithContext(ctx).Raw(`SELECT game_id FROM (
			SELECT game_id, open FROM seats WHERE player_id = ? AND solo_at IS NOT NULL ORDER BY solo_at DESC, game_id LIMIT 1) newest
		WHERE open`, playerID).Scan(&ids).Error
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
	if v.Result, err = one[ranking.Result](db.Where("game_id = ? AND player_id = ?", gameID, playerID).Order("score DESC, seat")); err != nil {
		return v, err
	}
	best, bestErr := optional[ranking.Result](ofOneKind(db, playerID, ranking.Self, v.Width, v.Difficulty).Order(bestFirst))
	v.PersonalBest = best != nil && *best == v.Result
	v.Rating, err = optional[ranking.RatingChange](db.Where("game_id = ? AND seat = ?", gameID, v.Seat))
	var unratedErr error
	v.Unrated, unratedErr = s.whyUnrated(ctx, gameID, playerID)
	standings, standingsErr := readStandings(db.Where("leaderboard IN ? AND game_id = ?", v.Leaderboards(s.now()), gameID), playerID)
	if err := errors.Join(bestErr, err, unratedErr, standingsErr); err != nil {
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
