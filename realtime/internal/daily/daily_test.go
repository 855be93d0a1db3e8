package daily

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
)

var noon = time.Date(2027, 3, 2, 12, 0, 0, 0, time.UTC)

func TestTheArchiveReachesBackThirtyDaysOrToTheFirstBoard(t *testing.T) {
	young, old := NewCalendar("", noon), NewCalendar("2027-01-20", noon)
	for day, exists := range map[string]bool{"2027-01-31": true, "2027-01-30": false, "2027-03-03": false, "soon": false} {
		if err := young.Check(day); (err == nil) != exists {
			t.Errorf("%s: %v", day, err)
		}
	}
	for before, want := range map[string]string{"2027-03-02": "2027-01-31 2027-03-01 true", "2027-01-31": "2027-01-20 2027-01-30 false"} {
		if got := strings.TrimSpace(fmt.Sprintln(old.PageBefore(before))); got != want {
			t.Errorf("before %s: got %s, want %s", before, got, want)
		}
	}
}

func TestAWeekHasEveryStyleAndNoneTwiceRunning(t *testing.T) {
	seen := map[generator.Style]bool{}
	for n := range 7 {
		day := calendar.After("2027-01-04", n)
		if seen[Style(day)] = true; Style(day) == Style(calendar.After(day, 1)) {
			t.Errorf("%s and the next day are both %s", day, Style(day))
		}
	}
	if len(seen) != len(generator.Styles()) {
		t.Errorf("a week has only %v", seen)
	}
}
