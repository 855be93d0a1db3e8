package computer

import (
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// races reads "1+ 2-" as a win at level 1 and then a loss at level 2.
func races(text string) (all []Race) {
	for race := range strings.FieldsSeq(text) {
		all = append(all, Race{Level: int(race[0] - '0'), Won: race[1] == '+'})
	}
	return all
}

func TestTheSuggestedLevelFollowsWinsAndLosses(t *testing.T) {
	for history, want := range map[string]int{
		"": 1, "1+": 2, "4+": 5, "5+": 5, "1- 1- 1-": 1,
		"3+ 1+":             4,
		"1+ 5- 5- 5-":       2,
		"1+ 2- 2-":          2,
		"1+ 2- 2- 2-":       1,
		"1+ 2- 2- 2+ 3- 3-": 3,
	} {
		if got := NewRecord(1, races(history)).Suggested; got != want {
			t.Errorf("after %q: level %d, want %d", history, got, want)
		}
	}
}

func TestTheRecordCountsEachLevelApart(t *testing.T) {
	want := [game.MaxLevel]Tally{{1, 2, 0}, {2, 0, 0}, {3, 1, 1}, {4, 0, 0}, {5, 0, 1}}
	if got := NewRecord(1, races("1+ 3- 1+ 3+ 5-")).Levels; got != want {
		t.Errorf("got %v", got)
	}
}
