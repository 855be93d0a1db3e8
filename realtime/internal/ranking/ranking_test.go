package ranking

import (
	"fmt"
	"testing"
	"time"
)

func TestOnlyAnEarlierOrRankedGameOnTheBoardCountsAsSeen(t *testing.T) {
	r := Result{GameID: "b", StartedAt: 20, FinishedAt: 40, Day: "2027-01-06"}
	for name, c := range map[string]struct {
		other   Result
		attempt string
		seen    bool
	}{
		"itself":                        {r, "b", false},
		"an earlier game":               {Result{GameID: "a", StartedAt: 10, FinishedAt: 50}, "b", true},
		"a later game":                  {Result{GameID: "c", StartedAt: 30, FinishedAt: 50, NeverRanked: "seen"}, "b", false},
		"a later game that is ranked":   {Result{GameID: "c", StartedAt: 30, FinishedAt: 50}, "b", true},
		"an attempt that was set aside": {Result{GameID: "a", StartedAt: 10, FinishedAt: 50, Day: r.Day, NeverRanked: "seen"}, "b", false},
		"a later game that ended first": {Result{GameID: "c", StartedAt: 30, FinishedAt: 35, Day: r.Day, NeverRanked: "seen"}, "b", true},
		"another attempt that counts":   {r, "a", true},
	} {
		if got := r.SeenBefore([]Result{c.other}, c.attempt); got != c.seen {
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
