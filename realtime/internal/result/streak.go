package result

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// Streak counts days in a row on which a player solved a daily of any size.
type Streak struct {
	Current int `json:"current"` // 0 once a whole day has been missed
	Longest int `json:"longest"`
}

// keepsStreak lists what may be said against a result that still counts for a
// streak. A solve counts for the daily's own day, even if it ended after midnight,
// and even if a sign-in made it a second try.
func keepsStreak() []unranked.Reason {
	return []unranked.Reason{"", unranked.Assisted, unranked.Interrupted, unranked.Seen}
}

// streakOf takes the days with a solve that counts, ascending and each once.
func streakOf(days []string, now time.Time) Streak {
	var streak Streak
	var following string
	for _, day := range days {
		if day != following {
			streak.Current = 0
		}
		streak.Current++
		streak.Longest = max(streak.Longest, streak.Current)
		following = calendar.After(day, 1)
	}
	if following < calendar.Day(now) {
		streak.Current = 0
	}
	return streak
}

// Streak returns a player's streak.
func (s *Results) Streak(ctx context.Context, playerID string) (Streak, error) {
	days, err := db.All[string](s.DB.Read(ctx).Raw(`SELECT DISTINCT day FROM results WHERE `+ofDailies+` AND never_ranked IN ? ORDER BY day`,
		playerID, keepsStreak()))
	return streakOf(days, s.Now()), err
}

// ofDailies is the condition on results that lets a database use results_by_day.
const ofDailies = `player_id = ? AND day <> ''`

// OfDailies returns a player's results at the dailies from one day to another, both included.
func (s *Results) OfDailies(ctx context.Context, playerID, first, last string) ([]Record, error) {
	return db.All[Record](s.DB.Read(ctx).Where(ofDailies+` AND day BETWEEN ? AND ?`, playerID, first, last))
}
