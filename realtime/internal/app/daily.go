package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

type dailyStore interface {
	DailyBoard(ctx context.Context, day string, size int) (game.Board, error)
	OfferDailyBoard(ctx context.Context, day string, board game.Board) error
	FirstDaily(ctx context.Context) (string, error)
	StartDaily(ctx context.Context, a daily.Attempt, g *game.Game, replaces string) (gameID string, err error)
	FinishedDaily(ctx context.Context, playerID, day string, size int) (bool, error)
	Attempts(ctx context.Context, playerID, from, to string) ([]daily.Attempt, []ranking.Result, error)
	StreakDays(ctx context.Context, playerID string) ([]string, error)
}

// calendar returns the days that have dailies, and the one asked for: today if day is empty.
func (a *App) calendar(ctx context.Context, day string, now time.Time) (daily.Calendar, string, error) {
	first, err := a.store.FirstDaily(ctx)
	calendar := daily.NewCalendar(first, now)
	day = cmp.Or(day, calendar.Today)
	return calendar, day, cmp.Or(err, calendar.Check(day))
}

// draftDaily makes the day's board if it has none. Of several made at once, the
// first stored is the one for all.
func (a *App) draftDaily(ctx context.Context, day string, size int) (d Draft, err error) {
	now := a.now()
	_, day, err = a.calendar(ctx, day, now)
	if err := cmp.Or(daily.CheckSize(size), err); err != nil {
		return d, err
	}
	d.settings = daily.Settings(day, now)
	if d.board, err = a.store.DailyBoard(ctx, day, size); !fault.Is(err, fault.NotFound) {
		return d, err
	}
	kind := boards.Kind{Size: size, Difficulty: daily.Difficulty, Style: string(daily.Style(day))}
	offered, err := a.boards.Take(ctx, kind)
	if err != nil {
		return d, err
	}
	if err := a.store.OfferDailyBoard(ctx, day, offered); err != nil {
		return d, err
	}
	if d.board, err = a.store.DailyBoard(ctx, day, size); err == nil && d.board.Fingerprint() != offered.Fingerprint() {
		a.boards.Put(kind, offered)
	}
	return d, err
}

// startDaily returns the player's one game of a daily. One that ended before it
// was ever opened showed them nothing, so they get another.
func (a *App) startDaily(ctx context.Context, player account.Player, d Draft) (string, error) {
	attempt := daily.Attempt{
		PlayerID: player.ID, Day: d.settings.Day, Size: d.board.Puzzle.Width, GameID: game.NewID(), StartedAt: a.now().UnixMilli(),
	}
	id, err := a.store.StartDaily(ctx, attempt, a.newGame(d, 1), "")
	if err != nil || id == attempt.GameID {
		return id, ifPlayerGone(err)
	}
	if begun, err := a.load(ctx, id, hub.Viewer{}); err != nil || begun.State.Started || begun.State.Phase != game.Finished {
		return id, err
	}
	id, err = a.store.StartDaily(ctx, attempt, a.newGame(d, 1), id)
	return id, ifPlayerGone(err)
}

// Day is one day's dailies as they stand for a player. It holds no clues.
type Day struct {
	Day    string    `json:"day"`
	Boards []Attempt `json:"boards"`
}

// Attempt is how a player stands with one daily.
type Attempt struct {
	Size   int     `json:"size"`
	Style  string  `json:"style,omitempty"`  // not in the archive
	Game   string  `json:"game,omitempty"`   // once begun
	Result *Result `json:"result,omitempty"` // once over
}

// days returns the days from last back to first.
func (a *App) days(ctx context.Context, player *account.Player, first, last string) (days []Day, err error) {
	var begun []daily.Attempt
	var results []ranking.Result
	if player != nil {
		begun, results, err = a.store.Attempts(ctx, player.ID, first, last)
	}
	days = []Day{}
	for day := last; day >= first; day = daily.After(day, -1) {
		days = append(days, Day{day, mapAll(daily.Sizes(), func(size int) Attempt {
			attempt := Attempt{Size: size}
			if i := slices.IndexFunc(begun, func(b daily.Attempt) bool { return b.Day == day && b.Size == size }); i >= 0 {
				attempt.Game = begun[i].GameID
			}
			if i := slices.IndexFunc(results, func(r ranking.Result) bool { return r.GameID == attempt.Game }); i >= 0 {
				attempt.Result = new(resultOf(results[i], *player))
			}
			return attempt
		})})
	}
	return days, err
}

// Daily is a day's dailies with the player's streak.
type Daily struct {
	Day        string            `json:"day"`
	Boards     []Attempt         `json:"boards"`
	Today      string            `json:"today"`
	Difficulty engine.Difficulty `json:"difficulty"`
	// NextIn is in milliseconds, so that a countdown needs no correct clock.
	NextIn int64        `json:"nextIn"`
	Streak daily.Streak `json:"streak"`
}

// Daily returns a day's dailies, or today's if day is empty.
func (a *App) Daily(ctx context.Context, player *account.Player, day string) (Daily, error) {
	now := a.now()
	calendar, day, err := a.calendar(ctx, day, now)
	if err != nil {
		return Daily{}, err
	}
	days, err := a.days(ctx, player, day, day)
	d := Daily{Day: day, Boards: days[0].Boards, Today: calendar.Today, Difficulty: daily.Difficulty, NextIn: daily.NextIn(now).Milliseconds()}
	for i := 0; i < len(d.Boards) && err == nil; i++ {
		d.Boards[i].Style, err = a.dailyStyle(ctx, day, d.Boards[i].Size)
	}
	if err == nil && player != nil {
		d.Streak, err = a.streak(ctx, player.ID)
	}
	return d, err
}

// dailyStyle believes a stored board over the calendar, since the first release made only classic ones.
func (a *App) dailyStyle(ctx context.Context, day string, size int) (string, error) {
	board, err := a.store.DailyBoard(ctx, day, size)
	if fault.Is(err, fault.NotFound) {
		return string(daily.Style(day)), nil
	}
	return cmp.Or(board.Style, string(generator.Classic)), err
}

// UnfinishedYesterday finds the games that midnight would otherwise take off the
// daily's page: those that were opened on their day, and so still count.
func (a *App) UnfinishedYesterday(ctx context.Context, player *account.Player) ([]UnfinishedGame, error) {
	yesterday := daily.After(daily.Day(a.now()), -1)
	days, daysErr := a.days(ctx, player, yesterday, yesterday)
	games, gamesErr := a.Unfinished(ctx, player)
	return slices.DeleteFunc(games, func(g UnfinishedGame) bool {
		// A sign-in can leave a game open that is no longer the attempt.
		isAttempt := slices.ContainsFunc(days[0].Boards, func(a Attempt) bool { return a.Game == g.Game })
		return !isAttempt || g.Kind != game.KindDaily || g.Phase != game.Playing
	}), cmp.Or(daysErr, gamesErr)
}

// Archive is a page of past days, the newest first.
type Archive struct {
	Days []Day `json:"days"`
	// Earlier is the value of before for the next page, if there is one.
	Earlier string `json:"earlier,omitempty"`
}

// Archive returns the days before a day, or before today if it is empty.
func (a *App) Archive(ctx context.Context, player *account.Player, before string) (archive Archive, err error) {
	calendar, before, err := a.calendar(ctx, before, a.now())
	if err != nil {
		return archive, err
	}
	first, last, more := calendar.PageBefore(before)
	if more {
		archive.Earlier = first
	}
	archive.Days, err = a.days(ctx, player, first, last)
	return archive, err
}

func (a *App) streak(ctx context.Context, playerID string) (daily.Streak, error) {
	days, err := a.store.StreakDays(ctx, playerID)
	return daily.StreakOf(days, a.now()), err
}
