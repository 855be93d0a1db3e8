package store

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

type dailyRow struct {
	Day   string     `gorm:"primaryKey"`
	Size  int        `gorm:"primaryKey;autoIncrement:false"`
	Board game.Board `gorm:"serializer:json"`
}

func (dailyRow) TableName() string { return "dailies" }

// DailyBoard returns a daily's board, or [ErrNotFound] if it has none yet.
func (s *Store) DailyBoard(ctx context.Context, day string, size int) (game.Board, error) {
	stored, err := one[dailyRow](s.read.WithContext(ctx).Where("day = ? AND size = ?", day, size))
	return stored.Board, err
}

// OfferDailyBoard makes board the daily of its size, unless the day has one already.
func (s *Store) OfferDailyBoard(ctx context.Context, day string, board game.Board) error {
	_, err := insertNew(s.db.WithContext(ctx), &dailyRow{day, board.Puzzle.Width, board})
	return err
}

// FirstDaily returns the earliest day that has a board, or "" if none has.
func (s *Store) FirstDaily(ctx context.Context) (day string, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT COALESCE(MIN(day), '') FROM dailies`).Scan(&day).Error
	return day, err
}

// StartDaily stores an attempt with its game, unless the player has one at that
// daily whose game is not replaces. It returns the id of the game that counts.
func (s *Store) StartDaily(ctx context.Context, a daily.Attempt, g *game.Game, replaces string) (gameID string, err error) {
	err = s.transact(ctx, func(tx *gorm.DB) error {
		if _, err := lockPlayer(tx, a.PlayerID, toChange); err != nil {
			return err
		}
		if err := tx.Exec(`DELETE FROM attempts WHERE game_id = ? AND player_id = ?`, replaces, a.PlayerID).Error; err != nil {
			return err
		}
		begun, err := one[daily.Attempt](tx.Where("player_id = ? AND day = ? AND size = ?", a.PlayerID, a.Day, a.Size))
		if gameID = begun.GameID; !errors.Is(err, ErrNotFound) {
			return err
		}
		gameID = a.GameID
		if err := createGame(tx, gameID, g, []string{a.PlayerID}); err != nil {
			return err
		}
		return tx.Create(&a).Error
	})
	return gameID, err
}

// ofDailies is the condition on results that lets a database use results_by_day.
const ofDailies = `player_id = ? AND day <> ''`

// FinishedDaily reports whether a player has solved or given up a daily.
func (s *Store) FinishedDaily(ctx context.Context, playerID, day string, size int) (bool, error) {
	r, err := optional[ranking.Result](s.read.WithContext(ctx).Where(ofDailies+` AND day = ? AND width = ?`, playerID, day, size))
	return r != nil && err == nil, err
}

// Attempts returns a player's attempts at the dailies from one day to another,
// both included, and their results on those days. It leaves out an attempt that
// ended with no result, which is one that was never opened.
func (s *Store) Attempts(ctx context.Context, playerID, from, to string) (begun []daily.Attempt, results []ranking.Result, err error) {
	db := s.read.WithContext(ctx)
	err = errors.Join(
		db.Where(`player_id = ? AND day BETWEEN ? AND ? AND (EXISTS (SELECT 1 FROM results WHERE game_id = attempts.game_id)
			OR EXISTS (SELECT 1 FROM games WHERE id = game_id AND ended_at IS NULL))`, playerID, from, to).Find(&begun).Error,
		db.Where(ofDailies+` AND day BETWEEN ? AND ?`, playerID, from, to).Find(&results).Error,
	)
	return begun, results, err
}

// StreakDays returns the days that count for a player's streak, ascending.
func (s *Store) StreakDays(ctx context.Context, playerID string) (days []string, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT DISTINCT day FROM results WHERE `+ofDailies+` AND flaw IN ? ORDER BY day`,
		playerID, daily.KeepsStreak()).Scan(&days).Error
	return days, err
}
