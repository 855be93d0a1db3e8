// Package daily holds the rules of the daily puzzle: which days and boards there
// are, which attempt counts, and streaks.
package daily

import (
	"cmp"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// Difficulty is that of every daily.
	Difficulty = engine.Medium
	// archiveDays is the length of a page of the archive, and how far back it
	// goes on a new site. A day's boards are made when somebody first starts one.
	archiveDays = 30
)

// Sizes returns the sizes of a day's boards.
func Sizes() []int { return []int{6, 8, 10} }

// Style returns that of the boards that are made for a day, which must be well formed.
func Style(day string) generator.Style {
	switch date, _ := time.Parse(time.DateOnly, day); date.Weekday() {
	case time.Tuesday, time.Saturday:
		return generator.Symmetric
	case time.Thursday, time.Sunday:
		return generator.Large
	default:
		return generator.Classic
	}
}

// Day returns the UTC day of a time, as 2006-01-02. Days sort as text.
func Day(at time.Time) string { return at.UTC().Format(time.DateOnly) }

// After returns the day that is n days later. day must be well formed.
func After(day string, n int) string {
	date, _ := time.Parse(time.DateOnly, day)
	return Day(date.AddDate(0, 0, n))
}

// NextIn returns the time until the next day's boards.
func NextIn(now time.Time) time.Duration {
	return now.Truncate(24 * time.Hour).Add(24 * time.Hour).Sub(now.Truncate(time.Millisecond))
}

// CheckSize refuses a size that no daily has.
func CheckSize(size int) error {
	if !slices.Contains(Sizes(), size) {
		return fault.New(fault.BadRequest, "a daily's size must be one of %v", Sizes())
	}
	return nil
}

// Calendar is the days that have dailies, both ends included.
type Calendar struct{ First, Today string }

// NewCalendar takes the earliest day that has a stored board, or "" if none has.
func NewCalendar(firstStored string, now time.Time) Calendar {
	today := Day(now)
	recent := After(today, -archiveDays)
	return Calendar{First: min(cmp.Or(firstStored, recent), recent), Today: today}
}

// Check refuses a day that is malformed or has no dailies.
func (c Calendar) Check(day string) error {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return fault.New(fault.BadRequest, "day must be a date such as %s", c.Today)
	}
	if day < c.First || day > c.Today {
		return fault.New(fault.BadRequest, "there are dailies from %s to %s, by UTC", c.First, c.Today)
	}
	return nil
}

// PageBefore returns the days on the page of the archive that ends before a day,
// and whether there are earlier ones.
func (c Calendar) PageBefore(day string) (first, last string, more bool) {
	first = After(day, -archiveDays)
	return max(first, c.First), After(day, -1), first > c.First
}

// Settings returns those of a game of a day's daily that is begun now.
func Settings(day string, now time.Time) game.Settings {
	return game.Settings{Mode: game.Daily, Day: day, Archive: day < Day(now)}
}
