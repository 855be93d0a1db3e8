package daily

import (
	"cmp"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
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

// NextIn returns the time until the next day's boards. Here and below, now is in the player's zone.
func NextIn(now time.Time) time.Duration {
	return calendar.NextMidnight(now).Sub(now.Truncate(time.Millisecond))
}

// CheckSize refuses a size that no daily has.
func CheckSize(size int) error {
	if !slices.Contains(game.DailySizes(), size) {
		return fault.Invalid("a daily's size must be one of %v", game.DailySizes())
	}
	return nil
}

// Calendar is the days that have dailies, both ends included.
type Calendar struct{ First, Today string }

// NewCalendar takes the earliest day that has a stored board, or "" if none has.
func NewCalendar(firstStored string, now time.Time) Calendar {
	today := calendar.LocalDay(now)
	recent := calendar.After(today, -archiveDays)
	return Calendar{First: min(cmp.Or(firstStored, recent), recent), Today: today}
}

// Check refuses a day that is malformed or has no dailies.
func (c Calendar) Check(day string) error {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return fault.Invalid("day must be a date such as %s", c.Today)
	}
	if day < c.First || day > c.Today {
		return fault.Invalid("there are dailies from %s to %s", c.First, c.Today)
	}
	return nil
}

// PageBefore returns the days on the page of the archive that ends before a day,
// and whether there are earlier ones.
func (c Calendar) PageBefore(day string) (first, last string, more bool) {
	first = calendar.After(day, -archiveDays)
	return max(first, c.First), calendar.After(day, -1), first > c.First
}

// Settings returns those of a game of a day's daily that is begun now.
func Settings(day string, now time.Time) game.Settings {
	_, offset := now.Zone()
	return game.Settings{Mode: game.Daily, Day: day, UTCOffset: offset, Archive: day < calendar.LocalDay(now)}
}

// Try is what has become of an attempt.
type Try struct {
	GameID   string
	OpenedAt int64 // when its clues were first shown, or 0
	Ranked   bool  // it has a result that counts, or will once a moderator releases it
}

// Superseded takes a guest's try at one daily and that of the account which the
// guest joins, and returns the one that stops counting. A ranked result stays.
// Otherwise the try that was opened first counts, so that neither is a second look.
func Superseded(guest, account Try) Try {
	switch {
	case account.Ranked, guest.OpenedAt == 0, account.OpenedAt != 0 && account.OpenedAt <= guest.OpenedAt:
		return guest
	default:
		return account
	}
}

// begunFurtherEast reports whether a day is still to come for the player, and is today elsewhere.
func begunFurtherEast(day string, now time.Time) bool {
	_, err := time.Parse(time.DateOnly, day)
	_, last := calendar.Anywhere(now)
	return err == nil && day > calendar.LocalDay(now) && day <= last
}
