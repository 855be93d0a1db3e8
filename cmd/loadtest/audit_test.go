//go:build linux

package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

// honestRace is a rated race that seat 2 wins in one move.
func honestRace() (*ledger, *saved) {
	told := newLedger()
	told.ack(seat{"g", 2}, move{7, engine.Sea}, time.Now())
	told.sight(sighting{seat{"g", 2}, move{7, engine.Sea}})
	told.place(placing{seat{"g", 2}, 1})
	return told, &saved{
		journals: map[string][]fact{"g": {
			{Kind: "started"},
			{Kind: "moved", Seat: 2, N: 1, Cells: []int{7}, Marks: engine.Marks{engine.Sea}},
			{Kind: "solved", Seat: 2},
			{Kind: "won", Seat: 2},
		}},
		results:       []result{{GameID: "g", Seat: 2, Place: 1}},
		ratingChanges: []ratingChange{{GameID: "g", Seat: 1, Games: 1}, {GameID: "g", Seat: 2, Games: 1, Wins: 1}},
	}
}

func TestAuditNoticesEachBrokenPromise(t *testing.T) {
	told, s := honestRace()
	if _, err := audit(told, *s); err != nil {
		t.Fatal(err)
	}
	repeat := func(i int) func(*ledger, *saved) {
		return func(_ *ledger, s *saved) { s.journals["g"] = append(s.journals["g"], s.journals["g"][i]) }
	}
	for want, damage := range map[string]func(*ledger, *saved){
		"the acked moves are":      func(_ *ledger, s *saved) { s.journals["g"] = slices.Delete(s.journals["g"], 1, 2) },
		"started 2 times":          repeat(0),
		"move 1 follows move 1":    repeat(1),
		"solved twice":             repeat(2),
		"a second or a wrong":      repeat(3),
		"announced but not saved":  func(l *ledger, _ *saved) { l.sight(sighting{seat{"g", 1}, move{3, engine.Sea}}) },
		"place 1 was announced":    func(l *ledger, _ *saved) { l.place(placing{seat{"g", 1}, 1}) },
		"0 results":                func(_ *ledger, s *saved) { s.results = nil },
		"the result has place 2":   func(_ *ledger, s *saved) { s.results[0].Place = 2 },
		"cost 1 results":           func(_ *ledger, s *saved) { s.results[0].NeverRanked = "interrupted" },
		"1 rating changes":         func(_ *ledger, s *saved) { s.ratingChanges = s.ratingChanges[1:] },
		"seat 1 is rated on 2 gam": func(_ *ledger, s *saved) { s.ratingChanges[0].Games = 2 },
		"but the journal gives 2": func(_ *ledger, s *saved) {
			s.journals["g"] = slices.Insert(s.journals["g"], 1, fact{Kind: "solved", Seat: 1})
		},
		"no race was played": func(l *ledger, s *saved) { *s, l.acks = saved{}, 0 },
	} {
		told, s := honestRace()
		damage(told, s)
		if _, err := audit(told, *s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
