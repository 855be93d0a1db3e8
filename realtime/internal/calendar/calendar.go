// Package calendar handles days, which are written as 2006-01-02 and so sort as text.
package calendar

import "time"

// Day returns the UTC day of a time.
func Day(at time.Time) string { return at.UTC().Format(time.DateOnly) }

// After returns the day that is n days later. day must be well formed.
func After(day string, n int) string {
	date, _ := time.Parse(time.DateOnly, day)
	return Day(date.AddDate(0, 0, n))
}
