package calendar

import (
	"regexp"
	"time"
	_ "time/tzdata" // a static binary may run where the system has no zones

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// The offsets of the zones in which a day ends last and begins first.
const (
	westmost = -12 * time.Hour
	eastmost = 14 * time.Hour
)

var zoneName = regexp.MustCompile(`^[A-Z][\w+/-]{0,63}$`)

// Zone returns the zone of an IANA name such as America/Los_Angeles, and UTC for "".
func Zone(name string) (*time.Location, error) {
	if name == "" {
		return time.UTC, nil
	}
	unknown := fault.Invalid(`unknown "zone" %.40q: use a name such as America/Los_Angeles`, name)
	if name == "Local" || !zoneName.MatchString(name) {
		return nil, unknown
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, unknown
	}
	return zone, nil
}

// LocalDay returns the day of a time in the time's own zone.
func LocalDay(at time.Time) string { return at.Format(time.DateOnly) }

// NextMidnight returns when the day after that of a time begins, in the time's own zone.
func NextMidnight(at time.Time) time.Time {
	year, month, day := at.Date()
	next := time.Date(year, month, day+1, 0, 0, 0, 0, at.Location())
	if next.Day() == day { // the clocks skip midnight, so the day begins as they go forward
		_, next = next.ZoneBounds()
	}
	return next
}

// Anywhere returns the first and the last of the two or three days that it is somewhere at a time.
func Anywhere(at time.Time) (first, last string) {
	return Day(at.Add(westmost)), Day(at.Add(eastmost))
}
