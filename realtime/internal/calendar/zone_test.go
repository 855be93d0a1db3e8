package calendar

import (
	"testing"
	"time"
)

func TestOnlyAZonesNameIsTaken(t *testing.T) {
	for name, known := range map[string]bool{
		"": true, "UTC": true, "Etc/GMT+12": true, "America/Port-au-Prince": true,
		"Local": false, "Mars/Olympus": false, "America": false, "+07:00": false, "Asia/Tokyo\x00": false,
	} {
		if _, err := Zone(name); (err == nil) != known {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestTheNextMidnightAllowsForSummerTime(t *testing.T) {
	for _, test := range []struct {
		zone, day string
		hours     float64
	}{
		{"America/Los_Angeles", "2026-03-08", 23},
		{"America/Los_Angeles", "2026-11-01", 25},
		{"America/Havana", "2026-03-07", 24}, // the next day begins at 01:00
	} {
		zone, _ := Zone(test.zone)
		begins, _ := time.ParseInLocation(time.DateOnly, test.day, zone)
		if got := NextMidnight(begins).Sub(begins).Hours(); got != test.hours {
			t.Errorf("%s has %v hours in %s, want %v", test.day, got, test.zone, test.hours)
		}
	}
}
