package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Day returns the UTC day of a time, as 2006-01-02.
func Day(at time.Time) string { return at.UTC().Format(time.DateOnly) }

type daily struct {
	Day   string     `gorm:"primaryKey"`
	Size  int        `gorm:"primaryKey;autoIncrement:false"`
	Board game.Board `gorm:"serializer:json"`
}

type attempt struct {
	PlayerID  string `gorm:"primaryKey"`
	Day       string `gorm:"primaryKey"`
	Size      int    `gorm:"primaryKey;autoIncrement:false"`
	GameID    string
	StartedAt int64
}

// DailyBoard returns a daily's board. If it has none yet, newBoard makes one,
// and of several made at once the first stored is the one for all.
func (s *Store) DailyBoard(ctx context.Context, day string, size int, newBoard func() (game.Board, error)) (game.Board, error) {
	read := func() (game.Board, error) {
		stored, err := one[daily](s.read.WithContext(ctx).Where("day = ? AND size = ?", day, size))
		return stored.Board, err
	}
	board, err := read()
	if !errors.Is(err, ErrNotFound) {
		return board, err
	}
	if board, err = newBoard(); err != nil {
		return board, err
	}
	if _, err := insertNew(s.db.WithContext(ctx), &daily{day, size, board}); err != nil {
		return board, err
	}
	return read()
}

// FirstDaily returns the earliest day that has a board, or "" if none has.
func (s *Store) FirstDaily(ctx context.Context) (day string, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT COALESCE(MIN(day), '') FROM dailies`).Scan(&day).Error
	return day, err
}

// StartDaily returns the id of the player's one game of a daily, which it makes
// if need be. now is when the player asked: after the day, it is an archive game.
func (s *Store) StartDaily(ctx context.Context, playerID, day string, board game.Board, now time.Time) (gameID string, err error) {
	err = s.transact(ctx, func(tx *gorm.DB) error {
		if _, err := lockPlayer(tx, playerID, toChange); err != nil {
			return err
		}
		size := board.Puzzle.Width
		begun, err := one[attempt](tx.Where("player_id = ? AND day = ? AND size = ?", playerID, day, size))
		if gameID = begun.GameID; !errors.Is(err, ErrNotFound) {
			return err
		}
		gameID = game.NewID()
		g := game.New(game.Settings{Mode: game.Daily, Day: day, Archive: day < Day(now)}, board, 1, now)
		if err := createGame(tx, gameID, g, []string{playerID}); err != nil {
			return err
		}
		return tx.Create(&attempt{playerID, day, size, gameID, now.UnixMilli()}).Error
	})
	return gameID, err
}

// ofDailies is the condition on results that lets a database use results_by_day.
const ofDailies = `player_id = ? AND day <> ''`

// FinishedDaily reports whether a player has finished or given up a daily.
func (s *Store) FinishedDaily(ctx context.Context, playerID, day string, size int) (bool, error) {
	r, err := optional[Result](s.read.WithContext(ctx).Where(ofDailies+` AND day = ? AND width = ?`, playerID, day, size))
	return r != nil && err == nil, err
}

// Attempt is a player's game of a daily.
type Attempt struct {
	Day    string
	Size   int
	GameID string
	Result *Result // nil while it goes on
}

// Attempts returns a player's games of the dailies from one day to another,
// both included, the oldest first.
func (s *Store) Attempts(ctx context.Context, playerID, from, to string) ([]Attempt, error) {
	var begun []attempt
	var results []Result
	db := s.read.WithContext(ctx)
	err := errors.Join(
		db.Where(`player_id = ? AND day BETWEEN ? AND ?`, playerID, from, to).Order("day, size").Find(&begun).Error,
		db.Where(ofDailies+` AND day BETWEEN ? AND ?`, playerID, from, to).Find(&results).Error,
	)
	attempts := make([]Attempt, len(begun))
	for i, a := range begun {
		attempts[i] = Attempt{Day: a.Day, Size: a.Size, GameID: a.GameID}
		if at := slices.IndexFunc(results, func(r Result) bool { return r.GameID == a.GameID }); at >= 0 {
			attempts[i].Result = &results[at]
		}
	}
	return attempts, err
}

// Streak counts days in a row on which a player solved a daily of any size.
type Streak struct {
	Current int `json:"current"` // 0 once a whole day has been missed
	Longest int `json:"longest"`
}

// Streak returns a player's streaks. A solve counts for the daily's own day,
// even if it ended after midnight, and even if it took a hint.
func (s *Store) Streak(ctx context.Context, playerID string) (Streak, error) {
	var days []string
	err := s.read.WithContext(ctx).Raw(`SELECT DISTINCT day FROM results WHERE `+ofDailies+` AND flaw IN ?
		AND game_id IN (SELECT game_id FROM attempts WHERE player_id = ?) ORDER BY day`,
		playerID, []Reason{"", Assisted, Interrupted}, playerID).Scan(&days).Error
	if err != nil {
		return Streak{}, err
	}
	var streak Streak
	var following string
	for _, day := range days {
		if day != following {
			streak.Current = 0
		}
		streak.Current++
		streak.Longest = max(streak.Longest, streak.Current)
		date, err := time.Parse(time.DateOnly, day)
		if err != nil {
			return Streak{}, err
		}
		following = Day(date.Add(oneDay))
	}
	if following < Day(s.now()) {
		streak.Current = 0
	}
	return streak, nil
}
