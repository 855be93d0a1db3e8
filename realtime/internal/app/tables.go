package app

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type tableStore interface {
	Leaderboard(ctx context.Context, l ranking.Leaderboard, page int, viewerID string) (ranking.LeaderboardPage, error)
}

// Table is a page of a leaderboard whose rows are E.
type Table[E any] struct {
	ranking.Paging
	Entries []E `json:"entries"`
	You     *E  `json:"you,omitempty"` // on whichever page it is
}

// Place is what the rows of all leaderboards have.
type Place struct {
	Rank int    `json:"rank"`
	Page int    `json:"page"`
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Position lets code that is generic in the row reach this part.
func (p Place) Position() Place { return p }

func placeOf(e ranking.Entry) Place { return Place{e.Rank, e.Page(), e.PlayerID, e.Name} }

// ScoreEntry is a row of a leaderboard of scores.
type ScoreEntry struct {
	Place
	Score    int       `json:"score"`
	Seconds  int       `json:"seconds"`
	Mistakes int       `json:"mistakes"`
	At       time.Time `json:"at"`
	Game     string    `json:"game"`
	Player   string    `json:"player"` // the seat in that game
}

func scoreOf(e ranking.Entry) ScoreEntry {
	return ScoreEntry{placeOf(e), e.Score, e.Millis.Seconds(), e.Mistakes, utc(e.ReachedAt), e.GameID, wire.PlayerID(e.Seat)}
}

// RatingEntry is a row of the leaderboard of ratings.
type RatingEntry struct {
	Place
	Rating      int  `json:"rating"`
	Deviation   int  `json:"deviation"`
	Provisional bool `json:"provisional"`
	Games       int  `json:"games"`
	Wins        int  `json:"wins"`
}

func ratingOf(e ranking.Entry) RatingEntry {
	return RatingEntry{placeOf(e), e.Score, int(math.Round(e.Deviation)), ranking.Provisional(e.Deviation), e.Games, e.Wins}
}

func readTable[E any](ctx context.Context, a *App, player *account.Player, l ranking.Leaderboard, page int, row func(ranking.Entry) E) (Table[E], error) {
	found, err := a.store.Leaderboard(ctx, l, page, account.IDOf(player))
	table := Table[E]{Paging: found.Paging, Entries: mapAll(found.Entries, row)}
	if found.You != nil {
		table.You = new(row(*found.You))
	}
	return table, err
}

// LeaderboardChoice names a leaderboard of scores.
type LeaderboardChoice struct {
	Size       int               `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Period     ranking.Period    `json:"period"`
}

// Leaderboard is a page of best scores.
type Leaderboard struct {
	LeaderboardChoice
	Table[ScoreEntry]
}

// periodOr checks a period. The default is all time.
func periodOr(period ranking.Period) (ranking.Period, error) {
	if period != "" && !period.Valid() {
		return "", badRequest("period must be today, week or all")
	}
	return cmp.Or(period, ranking.AllTime), nil
}

// Leaderboard returns a page of best scores.
func (a *App) Leaderboard(ctx context.Context, player *account.Player, choice LeaderboardChoice, page int) (Leaderboard, error) {
	choice.Difficulty = cmp.Or(choice.Difficulty, DefaultDifficulty)
	if err := choice.Difficulty.Validate(); err != nil {
		return Leaderboard{}, badRequest("%v", err)
	}
	var err error
	if choice.Period, err = periodOr(choice.Period); err != nil {
		return Leaderboard{}, err
	}
	table, err := readTable(ctx, a, player, ranking.ScoreLeaderboard(choice.Size, choice.Difficulty, choice.Period, a.now()), page, scoreOf)
	return Leaderboard{choice, table}, err
}

// Ratings returns a page of ratings.
func (a *App) Ratings(ctx context.Context, player *account.Player, page int) (Table[RatingEntry], error) {
	return readTable(ctx, a, player, ranking.RatingLeaderboard, page, ratingOf)
}

// DailyLeaderboard is a page of one daily's scores.
type DailyLeaderboard struct {
	Day  string `json:"day"`
	Size int    `json:"size"`
	Table[ScoreEntry]
}

// DailyLeaderboard returns a page of a daily's scores, of today if day is empty.
func (a *App) DailyLeaderboard(ctx context.Context, player *account.Player, day string, size, page int) (DailyLeaderboard, error) {
	_, day, err := a.calendar(ctx, day, a.now())
	if err != nil {
		return DailyLeaderboard{}, err
	}
	table, err := readTable(ctx, a, player, ranking.DailyLeaderboard(day, size), page, scoreOf)
	return DailyLeaderboard{day, size, table}, err
}

// leadersShown is how many rows of each table an overview has.
const leadersShown = 3

// Overview is the top of every table that has entries.
type Overview struct {
	Period  ranking.Period
	Dailies []DailyLeaderboard // of today
	Scores  []Leaderboard
	Ratings Table[RatingEntry]
}

// Overview returns the leaders of today's dailies, of the best scores in a period, and of the ratings.
func (a *App) Overview(ctx context.Context, player *account.Player, period ranking.Period) (o Overview, err error) {
	if o.Period, err = periodOr(period); err != nil {
		return o, err
	}
	now := a.now()
	leaders := func(l ranking.Leaderboard) (table Table[ScoreEntry]) {
		if err == nil {
			table, err = readTable(ctx, a, player, l, 1, scoreOf)
		}
		return table.top()
	}
	for _, size := range daily.Sizes() {
		if table := leaders(ranking.DailyLeaderboard(daily.Day(now), size)); table.Total > 0 {
			o.Dailies = append(o.Dailies, DailyLeaderboard{daily.Day(now), size, table})
		}
	}
	for _, size := range generator.Sizes() {
		for _, difficulty := range engine.Difficulties() {
			if table := leaders(ranking.ScoreLeaderboard(size, difficulty, o.Period, now)); table.Total > 0 {
				o.Scores = append(o.Scores, Leaderboard{LeaderboardChoice{size, difficulty, o.Period}, table})
			}
		}
	}
	ratings, ratingsErr := a.Ratings(ctx, player, 1)
	o.Ratings = ratings.top()
	return o, cmp.Or(err, ratingsErr)
}

func (t Table[E]) top() Table[E] {
	t.Entries = t.Entries[:min(leadersShown, len(t.Entries))]
	return t
}
