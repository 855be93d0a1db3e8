package result

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Leaderboard is a page of best scores.
type Leaderboard struct {
	Size       int               `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Period     Period            `json:"period"`
	Table[ScoreEntry]
}

// DailyTable is a page of one daily's scores.
type DailyTable struct {
	Day  string `json:"day"`
	Size int    `json:"size"`
	Table[ScoreEntry]
}

// leadersShown is how many rows of each table an overview has.
const leadersShown = 3

// overview is the top of every table that has entries.
type overview struct {
	Period  Period
	Dailies []DailyTable // of today
	Scores  []Leaderboard
	Ratings Table[RatingEntry]
}

func (s *Results) overview(ctx context.Context, caller *player.Player, period Period, now time.Time) (overview, error) {
	o := overview{Period: period}
	for _, size := range game.DailySizes() {
		table, err := s.Scores(ctx, caller, DailyLeaderboard(calendar.LocalDay(now), size), 1)
		if err != nil {
			return o, err
		}
		if table.Total > 0 {
			o.Dailies = append(o.Dailies, DailyTable{calendar.LocalDay(now), size, table.top()})
		}
	}
	for _, size := range generator.Sizes() {
		for _, difficulty := range engine.Difficulties() {
			table, err := s.Scores(ctx, caller, ScoreLeaderboard(size, difficulty, period, now), 1)
			if err != nil {
				return o, err
			}
			if table.Total > 0 {
				o.Scores = append(o.Scores, Leaderboard{size, difficulty, period, table.top()})
			}
		}
	}
	ratings, err := s.Ratings(ctx, caller, 1)
	o.Ratings = ratings.top()
	return o, err
}

func (t Table[E]) top() Table[E] {
	t.Entries = t.Entries[:min(leadersShown, len(t.Entries))]
	return t
}
