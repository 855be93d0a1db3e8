package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// Day is one day's dailies as they stand for a player. It holds no clues.
type Day struct {
	Day    string    `json:"day"`
	Boards []Attempt `json:"boards"`
}

// Attempt is how a player stands with one daily.
type Attempt struct {
	Size   int            `json:"size"`
	Style  string         `json:"style,omitempty"`  // not in the archive
	Game   string         `json:"game,omitempty"`   // once begun
	Result *result.Result `json:"result,omitempty"` // once over
}

// days returns the days from last back to first.
func (s *Dailies) days(ctx context.Context, caller *player.Player, first, last string) ([]Day, error) {
	// An attempt that ended with no result was never opened, and does not count as begun.
	begun, err := db.All[attempt](s.DB.Read(ctx).Where(`player_id = ? AND day BETWEEN ? AND ?
		AND (EXISTS (SELECT 1 FROM results WHERE game_id = attempts.game_id) OR EXISTS (SELECT 1 FROM games WHERE id = game_id AND ended_at IS NULL))`,
		player.IDOf(caller), first, last))
	if err != nil {
		return nil, err
	}
	records, err := s.results.OfDailies(ctx, player.IDOf(caller), first, last)
	if err != nil {
		return nil, err
	}
	days := []Day{}
	for day := last; day >= first; day = calendar.After(day, -1) {
		days = append(days, Day{day, kit.Map(game.DailySizes(), func(size int) Attempt {
			shown := Attempt{Size: size}
			if i := slices.IndexFunc(begun, func(a attempt) bool { return a.Day == day && a.Size == size }); i >= 0 {
				shown.Game = begun[i].GameID
			}
			if i := slices.IndexFunc(records, func(r result.Record) bool { return r.GameID == shown.Game }); i >= 0 {
				shown.Result = new(records[i].Shown(*caller))
			}
			return shown
		})})
	}
	return days, nil
}

// Daily is a day's dailies with the player's streak.
type Daily struct {
	Day        string            `json:"day"`
	Boards     []Attempt         `json:"boards"`
	Today      string            `json:"today"`
	Difficulty engine.Difficulty `json:"difficulty"`
	NextIn     int64             `json:"nextIn"` // milliseconds until the next day's boards
	Streak     result.Streak     `json:"streak"`
}

// Daily returns a day's dailies, or today's if day is empty. now is in the caller's zone.
func (s *Dailies) Daily(ctx context.Context, caller *player.Player, day string, now time.Time) (Daily, error) {
	all, day, err := s.calendar(ctx, day, now)
	if err != nil {
		return Daily{}, err
	}
	days, err := s.days(ctx, caller, day, day)
	if err != nil {
		return Daily{}, err
	}
	d := Daily{Day: day, Boards: days[0].Boards, Today: all.Today, Difficulty: Difficulty, NextIn: NextIn(now).Milliseconds()}
	for i, board := range d.Boards {
		if d.Boards[i].Style, err = s.style(ctx, day, board.Size); err != nil {
			return Daily{}, err
		}
	}
	d.Streak, err = s.results.StreakAt(ctx, player.IDOf(caller), now)
	return d, err
}

// style prefers a stored board's style to the calendar's, since the first release made only classic boards.
func (s *Dailies) style(ctx context.Context, day string, size int) (string, error) {
	stored, err := s.stored(ctx, day, size)
	if stored == nil {
		return string(Style(day)), err
	}
	return cmp.Or(stored.Board.Style, string(generator.Classic)), nil
}

// unfinishedYesterday finds the games that midnight would otherwise take off the
// daily's page: those that were opened on their day, and so still count.
func (s *Dailies) unfinishedYesterday(ctx context.Context, caller *player.Player, today string) ([]play.UnfinishedGame, error) {
	yesterday := calendar.After(today, -1)
	days, err := s.days(ctx, caller, yesterday, yesterday)
	if err != nil {
		return nil, err
	}
	games, err := s.games.Unfinished(ctx, caller)
	return slices.DeleteFunc(games, func(g play.UnfinishedGame) bool {
		// A sign-in can leave a game open that is no longer the attempt.
		isAttempt := slices.ContainsFunc(days[0].Boards, func(a Attempt) bool { return a.Game == g.Game })
		return !isAttempt || g.Kind != game.KindDaily || g.Phase != game.Playing
	}), err
}

// Archive is a page of past days, the newest first.
type Archive struct {
	Days    []Day  `json:"days"`
	Earlier string `json:"earlier,omitempty"` // the value of "before" for the next page, if there is one
}

// Archive returns the days before a day, or before today if it is empty.
func (s *Dailies) Archive(ctx context.Context, caller *player.Player, before string, now time.Time) (archive Archive, err error) {
	all, before, err := s.calendar(ctx, before, now)
	if err != nil {
		return archive, err
	}
	first, last, more := all.PageBefore(before)
	if more {
		archive.Earlier = first
	}
	archive.Days, err = s.days(ctx, caller, first, last)
	return archive, err
}
