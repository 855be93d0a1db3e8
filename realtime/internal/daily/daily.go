// Package daily has the puzzles of the day: one board of each size for everyone, and one
// attempt at it for each player.
package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// Dailies runs the use cases.
type Dailies struct {
	kit.Kit
	games   *play.Games
	results *result.Results
}

// New adds the feature.
func New(k kit.Kit, games *play.Games, results *result.Results) *Dailies {
	s := &Dailies{k, games, results}
	games.AddMode(game.Daily, play.Mode{Draft: s.draft, Create: s.start})
	games.AddGuard(s.givesAwayToday)
	games.AddAudience(game.DailyFinishers, s.hasFinished)
	results.AddRepeatCheck(isSecondTry)
	k.Players.Declare(player.Table{
		Name:  "attempts",
		Merge: s.mergeAttempts,
		Export: map[string]string{"dailies begun": `SELECT day, size, game_id, started_at,
			(SELECT MIN(utc_offset) FROM results WHERE game_id = attempts.game_id) AS utc_offset FROM attempts WHERE player_id = ? ORDER BY day, size`},
	})
	s.addRoutes()
	return s
}

type storedBoard struct {
	Day   string     `gorm:"primaryKey"`
	Size  int        `gorm:"primaryKey;autoIncrement:false"`
	Board game.Board `gorm:"serializer:json"`
}

func (storedBoard) TableName() string { return "dailies" }

// stored returns a daily's board, or nil if it has none yet.
func (s *Dailies) stored(ctx context.Context, day string, size int) (*storedBoard, error) {
	return db.Optional[storedBoard](s.DB.Read(ctx).Where("day = ? AND size = ?", day, size))
}

// board makes the day's board if it has none. Of several made at once, the first stored is the one for all.
func (s *Dailies) board(ctx context.Context, day string, size int) (game.Board, error) {
	stored, err := s.stored(ctx, day, size)
	if err != nil {
		return game.Board{}, err
	}
	if stored != nil {
		return stored.Board, nil
	}
	kind := boards.Kind{Size: size, Difficulty: Difficulty, Style: string(Style(day))}
	offered, err := s.games.Boards.Take(ctx, kind)
	if err != nil {
		return game.Board{}, err
	}
	if first, err := db.InsertNew(s.DB.Write(ctx), &storedBoard{day, size, offered}); err != nil || first {
		return offered, err
	}
	s.games.Boards.Put(kind, offered)
	return s.board(ctx, day, size)
}

// calendar returns the days that have dailies, and the one asked for: today if day is empty.
func (s *Dailies) calendar(ctx context.Context, day string, now time.Time) (Calendar, string, error) {
	first, err := db.Value[string](s.DB.Read(ctx).Raw(`SELECT COALESCE(MIN(day), '') FROM dailies`))
	if err != nil {
		return Calendar{}, "", err
	}
	days := NewCalendar(first, now)
	day = cmp.Or(day, days.Today)
	return days, day, days.Check(day)
}

func (s *Dailies) draft(ctx context.Context, _ *player.Player, r play.GameRequest) (play.Draft, error) {
	zone, err := calendar.Zone(r.Zone)
	if err != nil {
		return play.Draft{}, err
	}
	size, now := *cmp.Or(r.Size, new(play.DefaultSize)), s.Now().In(zone)
	if err := CheckSize(size); err != nil {
		return play.Draft{}, err
	}
	_, day, err := s.calendar(ctx, r.Day, now)
	if err != nil {
		return play.Draft{}, err
	}
	board, err := s.board(ctx, day, size)
	return play.Draft{Settings: Settings(day, now), Board: board}, err
}

// givesAwayToday guards the boards of each day that is today somewhere.
func (s *Dailies) givesAwayToday(ctx context.Context, pasted play.Pasted) (bool, error) {
	first, last := calendar.Anywhere(s.Now())
	open, err := db.All[storedBoard](s.DB.Read(ctx).Where("day BETWEEN ? AND ? AND size = ?", first, last, pasted.Puzzle.Width))
	return slices.ContainsFunc(open, func(today storedBoard) bool { return pasted.GivesAway(today.Board) }), err
}

// hasFinished reports whether a player has solved or given up the daily that a game is played on.
func (s *Dailies) hasFinished(ctx context.Context, playerID string, g *game.Game) (bool, error) {
	day := g.Settings.DailyDay()
	records, err := s.results.OfDailies(ctx, playerID, day, day)
	return slices.ContainsFunc(records, func(r result.Record) bool { return r.Width == g.Board.Puzzle.Width }), err
}
