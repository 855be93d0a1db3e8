package result

import (
	"fmt"
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const oneDay = 24 * time.Hour

// Period is the time that a leaderboard of scores covers.
type Period string

// The periods. Days begin at midnight UTC, and weeks on Monday.
const (
	Today    Period = "today"
	ThisWeek Period = "week"
	AllTime  Period = "all"
)

// Valid reports whether p is one of the periods.
func (p Period) Valid() bool { return p == Today || p == ThisWeek || p == AllTime }

func (p Period) start(now time.Time) time.Time {
	switch p {
	case Today:
		return now.Truncate(oneDay)
	case ThisWeek:
		return now.Truncate(7 * oneDay) // Go's time began on a Monday
	default:
		return time.Unix(0, 0)
	}
}

// Prefix begins the keys of the period's leaderboards at a time. Those of
// earlier times sort before it.
func (p Period) Prefix(at time.Time) string { return string(p) + "/" + calendar.Day(p.start(at)) }

// TableKey is the key of one ranked table. Keys are stored.
type TableKey string

// RatingLeaderboard ranks those who have played a rated match. An entry's score
// is its rating.
const RatingLeaderboard TableKey = "rating"

// ScoreLeaderboard ranks best scores in the period that holds the given time.
func ScoreLeaderboard(size int, difficulty engine.Difficulty, period Period, at time.Time) TableKey {
	return TableKey(fmt.Sprintf("%s/%d/%s", period.Prefix(at), size, difficulty))
}

// DailyLeaderboard ranks the attempts at one daily.
func DailyLeaderboard(day string, size int) TableKey {
	return TableKey(fmt.Sprintf("daily/%s/%d", day, size))
}

// Period returns the period of a leaderboard of scores, and "" for any other.
func (l TableKey) Period() Period {
	kind, _, _ := strings.Cut(string(l), "/")
	if p := Period(kind); p.Valid() {
		return p
	}
	return ""
}

// entry is a row of a leaderboard.
type entry struct {
	Rank      int
	PlayerID  string
	Name      string
	Score     int
	Millis    game.Millis
	Mistakes  int
	ReachedAt int64
	GameID    string
	Seat      int
	// Deviation, Games and Wins are of the player's rating, on that leaderboard.
	Deviation   float64
	Games, Wins int
}

// Leaderboards returns those that r competes on now, the most important first.
func (r Record) Leaderboards(now time.Time) []TableKey {
	var all []TableKey
	if r.Day != "" {
		all = append(all, DailyLeaderboard(r.Day, r.Width))
	}
	for _, period := range []Period{AllTime, ThisWeek, Today} {
		if r.FinishedAt >= period.start(now).UnixMilli() {
			all = append(all, ScoreLeaderboard(r.Width, r.Difficulty, period, time.UnixMilli(r.FinishedAt)))
		}
	}
	return all
}
