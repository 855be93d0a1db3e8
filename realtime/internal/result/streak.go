package result

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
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

// A solvedDay is a daily that counts for a streak.
type solvedDay struct {
	Day       string
	StartedAt int64
	UTCOffset int // in seconds
}

// recordZone notes with a daily's result where it was played. Only streaks read that.
func recordZone(tx *gorm.DB, gameID string, settings game.Settings) error {
	if settings.UTCOffset == 0 {
		return nil
	}
	return tx.Exec(`UPDATE results SET utc_offset = ? WHERE game_id = ?`, settings.UTCOffset, gameID).Error
}

// dateLine is a leap east by which a traveller can lose a whole date, in seconds.
const dateLine = 12 * 60 * 60

func (d solvedDay) zone() *time.Location { return time.FixedZone("", d.UTCOffset) }

// leadsTo reports whether a streak goes on from d to a later solve. A date between
// them is forgiven if it had not ended where d was played, or fell to the date line.
func (d solvedDay) leadsTo(next solvedDay) bool {
	following := calendar.After(d.Day, 1)
	return next.Day <= following ||
		calendar.LocalDay(time.UnixMilli(next.StartedAt).In(d.zone())) <= following ||
		next.Day == calendar.After(following, 1) && next.UTCOffset-d.UTCOffset >= dateLine
}

// streakOf takes the solved days, ascending and each once, and the time in the player's zone.
func streakOf(days []solvedDay, now time.Time) Streak {
	var streak Streak
	for i, day := range days {
		if i > 0 && !days[i-1].leadsTo(day) {
			streak.Current = 0
		}
		streak.Current++
		streak.Longest = max(streak.Longest, streak.Current)
	}
	_, offset := now.Zone()
	if len(days) > 0 && !days[len(days)-1].leadsTo(solvedDay{calendar.LocalDay(now), now.UnixMilli(), offset}) {
		streak.Current = 0
	}
	return streak
}

// Streak returns a player's streak, by the zone of their latest daily.
func (s *Results) Streak(ctx context.Context, playerID string) (Streak, error) {
	days, err := s.solvedDays(ctx, playerID)
	if len(days) == 0 {
		return Streak{}, err
	}
	return streakOf(days, s.Now().In(days[len(days)-1].zone())), err
}

// StreakAt returns a player's streak, given the present time in their zone.
func (s *Results) StreakAt(ctx context.Context, playerID string, now time.Time) (Streak, error) {
	days, err := s.solvedDays(ctx, playerID)
	return streakOf(days, now), err
}

func (s *Results) solvedDays(ctx context.Context, playerID string) ([]solvedDay, error) {
	return db.All[solvedDay](s.DB.Read(ctx).Raw(`SELECT day, MIN(started_at) AS started_at, MIN(utc_offset) AS utc_offset
		FROM results WHERE `+ofDailies+` AND never_ranked IN ? GROUP BY day ORDER BY day`, playerID, keepsStreak()))
}

// ofDailies is the condition on results that lets a database use results_by_day.
const ofDailies = `player_id = ? AND day <> ''`

// OfDailies returns a player's results at the dailies from one day to another, both included.
func (s *Results) OfDailies(ctx context.Context, playerID, first, last string) ([]Record, error) {
	return db.All[Record](s.DB.Read(ctx).Where(ofDailies+` AND day BETWEEN ? AND ?`, playerID, first, last))
}
