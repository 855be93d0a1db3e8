package site

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestChartLayout(t *testing.T) {
	want := Chart{
		Fastest: 30, Median: 65,
		Rules: []Rule{{0, "100.0%"}, {30, "75.0%"}, {60, "50.0%"}, {90, "25.0%"}, {120, "0.0%"}},
		Dots: []Dot{
			{Solve{Seconds: 100}, "25.0%", "16.7%", "25.0%", "16.7%"},
			{Solve{Seconds: 30}, "75.0%", "75.0%", "25.0%", "16.7%"},
		},
	}
	if diff := cmp.Diff(want, NewChart([]Solve{{Seconds: 100}, {Seconds: 30}})); diff != "" {
		t.Error(diff)
	}
}

func TestAChartOfAnyTimeHasAFewRulesThatHoldIt(t *testing.T) {
	for seconds := 0; seconds < 30*24*3600; seconds += 1 + seconds/50 {
		rules := NewChart([]Solve{{Seconds: seconds}}).Rules
		if len(rules) < 2 || len(rules) > 6 || rules[len(rules)-1].Seconds <= seconds {
			t.Fatalf("%d seconds have the rules %v", seconds, rules)
		}
	}
}
