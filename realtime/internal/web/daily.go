package web

import (
	"cmp"
	"slices"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

const (
	dailyDifficulty = engine.Medium
	// archiveDays is the length of a page of the archive, and how far back it
	// goes on a new site. A day's boards are made when somebody first starts one.
	archiveDays = 30
	oneDay      = 24 * time.Hour
)

var dailySizes = []int{6, 8, 10}

// firstDay returns the earliest day in the archive.
func (s *server) firstDay(c *gin.Context, now time.Time) (string, error) {
	recent := store.Day(now.Add(-archiveDays * oneDay))
	stored, err := s.Store.FirstDaily(c.Request.Context())
	return min(cmp.Or(stored, recent), recent), err
}

// checkDay returns the day asked for, which is today if it is empty.
func (s *server) checkDay(c *gin.Context, day string, now time.Time) (string, error) {
	today := store.Day(now)
	if day == "" || day == today {
		return today, nil
	}
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return "", badRequest("day must be a date such as %s", today)
	}
	first, err := s.firstDay(c, now)
	if err == nil && (day < first || day > today) {
		err = badRequest("there are dailies from %s to %s, by UTC", first, today)
	}
	return day, err
}

// createDaily returns the id of the player's one game of a daily.
func (s *server) createDaily(c *gin.Context, player *store.Player, size int, day string) (id string, err error) {
	ctx, now := c.Request.Context(), s.Now()
	if !slices.Contains(dailySizes, size) {
		return "", badRequest("a daily's size must be one of %v", dailySizes)
	}
	if day, err = s.checkDay(c, day, now); err != nil {
		return "", err
	}
	board, err := s.Store.DailyBoard(ctx, day, size, func() (game.Board, error) { return s.Pool.Take(ctx, size, dailyDifficulty) })
	if err != nil {
		return "", err
	}
	id, err = s.Store.StartDaily(ctx, player.ID, day, board, now)
	return id, ifMissing(err, errLoginEnded)
}

// dayView is one day's dailies as they stand for the caller. It holds no clues.
type dayView struct {
	Day    string        `json:"day"`
	Boards []attemptView `json:"boards"`
}

type attemptView struct {
	Size   int         `json:"size"`
	Game   string      `json:"game,omitempty"`   // once begun
	Result *resultView `json:"result,omitempty"` // once over
}

// viewDays returns the days from last back to first.
func (s *server) viewDays(c *gin.Context, player *store.Player, first, last string) ([]dayView, error) {
	date, err := time.Parse(time.DateOnly, last)
	var attempts []store.Attempt
	if player != nil && err == nil {
		attempts, err = s.Store.Attempts(c.Request.Context(), player.ID, first, last)
	}
	days := []dayView{}
	for ; err == nil && store.Day(date) >= first; date = date.Add(-oneDay) {
		day := store.Day(date)
		days = append(days, dayView{day, viewAll(dailySizes, func(size int) attemptView {
			view := attemptView{Size: size}
			if at := slices.IndexFunc(attempts, func(a store.Attempt) bool { return a.Day == day && a.Size == size }); at >= 0 {
				view.Game = attempts[at].GameID
				if r := attempts[at].Result; r != nil {
					view.Result = new(viewResult(*r, *player))
				}
			}
			return view
		})})
	}
	return days, err
}

type dailyView struct {
	dayView
	Today      string            `json:"today"`
	Difficulty engine.Difficulty `json:"difficulty"`
	// NextIn is in milliseconds, so that a countdown needs no correct clock.
	NextIn int64        `json:"nextIn"`
	Streak store.Streak `json:"streak"`
}

func (s *server) readDaily(c *gin.Context) (dailyView, error) {
	now := s.Now()
	view := dailyView{Today: store.Day(now), Difficulty: dailyDifficulty, NextIn: now.Truncate(oneDay).Add(oneDay).UnixMilli() - now.UnixMilli()}
	day, err := s.checkDay(c, c.Query("day"), now)
	if err != nil {
		return view, err
	}
	player, err := s.currentPlayer(c)
	if err != nil {
		return view, err
	}
	days, err := s.viewDays(c, player, day, day)
	if err != nil {
		return view, err
	}
	if view.dayView = days[0]; player != nil {
		view.Streak, err = s.Store.Streak(c.Request.Context(), player.ID)
	}
	return view, err
}

type archiveView struct {
	Days []dayView `json:"days"`
	// Earlier is the value of before for the next page, if there is one.
	Earlier string `json:"earlier,omitempty"`
}

// readArchive returns the days before the query's, the newest first.
func (s *server) readArchive(c *gin.Context) (view archiveView, err error) {
	now := s.Now()
	before, err := s.checkDay(c, c.Query("before"), now)
	if err != nil {
		return view, err
	}
	date, dateErr := time.Parse(time.DateOnly, before)
	first, firstErr := s.firstDay(c, now)
	player, playerErr := s.currentPlayer(c)
	if err := cmp.Or(dateErr, firstErr, playerErr); err != nil {
		return view, err
	}
	if onPage := store.Day(date.Add(-archiveDays * oneDay)); onPage > first {
		first, view.Earlier = onPage, onPage
	}
	view.Days, err = s.viewDays(c, player, first, store.Day(date.Add(-oneDay)))
	return view, err
}

type dailyLeaderboardView struct {
	Day  string `json:"day"`
	Size int    `json:"size"`
	tableView[scoreEntry]
}

func (s *server) readDailyLeaderboard(c *gin.Context) (view dailyLeaderboardView, err error) {
	if view.Size, err = querySize(c, dailySizes); err != nil {
		return view, err
	}
	if view.Day, err = s.checkDay(c, c.Query("day"), s.Now()); err != nil {
		return view, err
	}
	view.tableView, err = readTable(s, c, store.DailyLeaderboard(view.Day, view.Size), viewScore)
	return view, err
}
