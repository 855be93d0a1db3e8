package match

import (
	"testing"
	"time"
)

func TestTheNearestRivalWithinAWideningWindowIsChosen(t *testing.T) {
	start := time.UnixMilli(0)
	own, others := Ticket{Rating: 1500}, []Ticket{{PlayerID: "far", Rating: 1150}, {PlayerID: "near", Rating: 1800}}
	for waited, want := range map[time.Duration]string{7 * time.Second: "", 8 * time.Second: "near", time.Minute: "near"} {
		if rival, _ := own.Rival(others, start.Add(waited)); rival.PlayerID != want {
			t.Errorf("after %v: got %q, want %q", waited, rival.PlayerID, want)
		}
	}
}
