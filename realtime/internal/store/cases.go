package store

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// NamedResult is a result with its player.
type NamedResult struct {
	ranking.Result
	Player account.Player `gorm:"embedded;embeddedPrefix:holder_"`
}

// ResultFilter picks results for an operator. Empty fields match all.
type ResultFilter struct {
	Review   ranking.Review
	PlayerID string
	Limit    int
}

// Results returns the newest results that match a filter.
func (s *Store) Results(ctx context.Context, f ResultFilter) (results []NamedResult, err error) {
	query := s.read.WithContext(ctx).Table("results").
		Select("results.*, id AS holder_id, name AS holder_name, signed_in AS holder_signed_in, banned AS holder_banned").
		Joins("JOIN players ON id = player_id")
	if f.Review != "" {
		query = query.Where(inReview, f.Review)
	}
	if f.PlayerID != "" {
		query = query.Where("player_id = ?", f.PlayerID)
	}
	if f.Limit > 0 {
		query = query.Limit(f.Limit)
	}
	err = query.Order("finished_at DESC, game_id, seat").Scan(&results).Error
	return results, err
}

// inReview takes a review. Its first term admits the partial index.
const inReview = "review <> '' AND review = ?"

// ResultOf returns a seat's result, or [ErrNotFound].
func (s *Store) ResultOf(ctx context.Context, gameID string, seat int) (ranking.Result, error) {
	return one[ranking.Result](s.read.WithContext(ctx).Where("game_id = ? AND seat = ?", gameID, seat))
}

// ResultCases returns the newest results in one state of review, but for those of banned players.
func (s *Store) ResultCases(ctx context.Context, review ranking.Review, limit int) ([]moderation.Case, error) {
	return s.cases(ctx, `SELECT 'result' AS kind, game_id || '/p' || seat AS target, player_id, name AS player_name
		FROM results JOIN players ON id = player_id WHERE `+inReview+` AND NOT banned ORDER BY finished_at DESC, game_id, seat LIMIT ?`, review, limit)
}

// ReportedCases returns what has been reported, the most often first.
func (s *Store) ReportedCases(ctx context.Context, limit int) ([]moderation.Case, error) {
	return s.cases(ctx, `SELECT kind, COALESCE(NULLIF(item, ''), player_id) AS target, player_id, name AS player_name,
			wording, COUNT(*) AS reports
		FROM reports JOIN players ON id = player_id GROUP BY kind, item, player_id, name, wording
		ORDER BY COUNT(*) DESC, MIN(reports.created_at), kind, item, player_id LIMIT ?`, limit)
}

// HiddenTitleCases returns the newest hidden titles, but for those of banned players.
func (s *Store) HiddenTitleCases(ctx context.Context, limit int) ([]moderation.Case, error) {
	return s.cases(ctx, `SELECT 'title' AS kind, puzzles.id AS target, player_id, name AS player_name, `+titleWording+` AS wording
		FROM puzzles JOIN players ON players.id = player_id WHERE hidden AND NOT banned ORDER BY puzzles.created_at DESC, puzzles.id LIMIT ?`, limit)
}

// ShownTitle returns a puzzle's title and byline as others see them, which may be "".
func (s *Store) ShownTitle(ctx context.Context, puzzleID string) (wording string, err error) {
	if storable(puzzleID) {
		err = s.read.WithContext(ctx).Raw(`SELECT `+titleWording+` FROM puzzles JOIN players ON players.id = player_id
			WHERE puzzles.id = ? AND NOT hidden AND NOT banned`, puzzleID).Scan(&wording).Error
	}
	return wording, err
}

// BannedCases returns banned players, the newest first.
func (s *Store) BannedCases(ctx context.Context, limit int) ([]moderation.Case, error) {
	return s.cases(ctx, `SELECT 'name' AS kind, id AS target, id AS player_id, name AS player_name
		FROM players WHERE banned ORDER BY created_at DESC, id LIMIT ?`, limit)
}

func (s *Store) cases(ctx context.Context, query string, values ...any) (found []moderation.Case, err error) {
	err = s.read.WithContext(ctx).Raw(query, values...).Scan(&found).Error
	return found, err
}

// UnderReview reports whether a game has a result that is held, hidden or reported.
func (s *Store) UnderReview(ctx context.Context, gameID string) (is bool, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM results WHERE game_id = ? AND (review IN ? OR EXISTS (
		SELECT 1 FROM reports WHERE reports.player_id = results.player_id AND item = game_id || '/p' || seat)))`,
		gameID, []ranking.Review{ranking.Held, ranking.Hidden}).Scan(&is).Error
	return is, err
}

// ModerationLog returns a page of the log, counted from 1, the newest first.
func (s *Store) ModerationLog(ctx context.Context, page int) (paging ranking.Paging, entries []moderation.Entry, err error) {
	db := s.read.WithContext(ctx)
	var total int64
	if err := db.Table("moderation_log").Count(&total).Error; err != nil {
		return paging, nil, err
	}
	paging = ranking.NewPaging(page, int(total))
	err = db.Raw(`SELECT entry.created_at, by_host, moderator_id, moderator.name AS moderator_name, verb,
			kind, COALESCE(NULLIF(item, ''), player_id) AS target, player_id, player.name AS player_name, wording
		FROM moderation_log entry LEFT JOIN players moderator ON moderator.id = moderator_id LEFT JOIN players player ON player.id = player_id
		ORDER BY entry.created_at DESC, entry.id LIMIT ? OFFSET ?`, ranking.PageSize, paging.Skip()).Scan(&entries).Error
	for i := range entries {
		entries[i].At = time.UnixMilli(entries[i].CreatedAt).UTC()
	}
	return paging, entries, err
}
