package result

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestOnlyAnEarlierOrRankedGameOnTheBoardCountsAsSeen(t *testing.T) {
	r := Record{GameID: "b", StartedAt: 20, FinishedAt: 40, Day: "2027-01-06"}
	for name, c := range map[string]struct {
		other Record
		seen  bool
	}{
		"itself":                        {r, false},
		"an earlier game":               {Record{GameID: "a", StartedAt: 10, FinishedAt: 50}, true},
		"a later game":                  {Record{GameID: "c", StartedAt: 30, FinishedAt: 50, NeverRanked: "seen"}, false},
		"a later game that is ranked":   {Record{GameID: "c", StartedAt: 30, FinishedAt: 50}, true},
		"an attempt that was set aside": {Record{GameID: "a", StartedAt: 10, FinishedAt: 50, Day: r.Day, NeverRanked: "seen"}, false},
		"a later game that ended first": {Record{GameID: "c", StartedAt: 30, FinishedAt: 35, Day: r.Day, NeverRanked: "seen"}, true},
	} {
		if got := r.SeenBefore([]Record{c.other}); got != c.seen {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestAFirstMatchMovesBothRatingsAlike(t *testing.T) {
	now := time.UnixMilli(0)
	winner, loser := NewRating("a"), NewRating("b")
	won, lost := winner.AfterMatch(loser, true, now), loser.AfterMatch(winner, false, now)
	if got := fmt.Sprint(won.Points(), won.Wins, lost.Points(), lost.Wins, lost.Games); got != "1662 1 1338 0 1" {
		t.Error(got)
	}
}

func TestAStreakEndsOnceAWholeDayIsMissed(t *testing.T) {
	for days, want := range map[string]Streak{
		"":                                 {},
		"2027-02-28 2027-03-01 2027-03-02": {3, 3},
		"2027-02-28 2027-03-01":            {2, 2},
		"2027-02-27 2027-02-28":            {0, 2},
		"2027-02-26 2027-02-27 2027-02-28 2027-03-02": {1, 3},
	} {
		var solved []solvedDay
		for day := range strings.FieldsSeq(days) {
			begun, _ := time.Parse(time.DateOnly, day)
			solved = append(solved, solvedDay{Day: day, StartedAt: begun.UnixMilli()})
		}
		if got := streakOf(solved, time.Date(2027, 3, 2, 12, 0, 0, 0, time.UTC)); got != want {
			t.Errorf("%q: got %v, want %v", days, got, want)
		}
	}
}
