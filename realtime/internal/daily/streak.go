package daily

import (
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// Streak counts days in a row on which a player solved a daily of any size.
type Streak struct {
	Current int `json:"current"` // 0 once a whole day has been missed
	Longest int `json:"longest"`
}

// KeepsStreak lists what may be said against a result that still counts for a
// streak. A solve counts for the daily's own day, even if it ended after midnight,
// and even if a sign-in made it a second try.
func KeepsStreak() []unranked.Reason {
	return []unranked.Reason{"", unranked.Assisted, unranked.Interrupted, unranked.Seen}
}

// StreakOf takes the days with a solve that counts, ascending and each once.
func StreakOf(days []string, now time.Time) Streak {
	var streak Streak
	var following string
	for _, day := range days {
		if day != following {
			streak.Current = 0
		}
		streak.Current++
		streak.Longest = max(streak.Longest, streak.Current)
		following = After(day, 1)
	}
	if following < Day(now) {
		streak.Current = 0
	}
	return streak
}
