package format_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// This plays as 7×4, and as 6×4 if the last comma of each row is spare.
const (
	eitherWidth = "2,,,1,,5,\n,,,,,,\n,,,,,,\n,2,,,,,\n"
	wideLink    = "https://puzz.link/p?nurikabe/7/4/2h1g5v2k"
	narrowLink  = "https://puzz.link/p?nurikabe/6/4/2h1g5s2j"
)

func TestAGridThatPlaysInTwoSizesIsRefusedWithBoth(t *testing.T) {
	for text, want := range map[string][]string{
		eitherWidth:                             {"spare-separator", wideLink, narrowLink},
		swap(eitherWidth, ",", ";"):             {"spare-separator", wideLink, narrowLink},
		swap(eitherWidth, ",", "\t"):            {"spare-separator", wideLink, narrowLink},
		swap(eitherWidth, ",", "|"):             {"spare-separator", wideLink, narrowLink},
		swap(eitherWidth, ",", ", "):            {"spare-separator", wideLink, narrowLink},
		"Sunday\n" + eitherWidth:                {"spare-separator", wideLink, narrowLink},
		"2,,,\n,,,2\n,,,\n1,,,\n,,,\n5,,,\n,,,": {"spare-margin", "https://puzz.link/p?nurikabe/4/7/2l2j1m5m", "https://puzz.link/p?nurikabe/4/6/2l2j1m5i"},
	} {
		_, err := format.Parse(text)
		refusal, ok := errors.AsType[*format.Error](err)
		if !ok {
			t.Errorf("%q: got the error %v", text, err)
			continue
		}
		got := []string{refusal.Cause}
		for _, p := range refusal.Readings {
			got = append(got, format.URL(p))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
	if puzzles, err := format.ParseAll("One\n2,,,2\n,,,\n,1,,\nTwo\n" + eitherWidth); err == nil || !strings.HasPrefix(err.Error(), "line 6: every row ends") {
		t.Errorf("in a list: got %v, %v", puzzles, err)
	}
}

func TestAWriterCanSayWhichSizeIsMeant(t *testing.T) {
	for text, want := range map[string]string{
		"7×4\n" + eitherWidth:             wideLink,
		"6×4\n" + eitherWidth:             narrowLink,
		"4,6,,,,,\n" + eitherWidth:        narrowLink,
		"6x4\nSunday\n" + eitherWidth:     narrowLink,
		swap(eitherWidth, "\n", ".\n"):    wideLink,
		swap(eitherWidth, "\n", "\"\"\n"): wideLink,
		"| " + swap(strings.TrimSpace(eitherWidth), ",", " | ", "\n", " |\n| ") + " |": wideLink,
	} {
		if p, err := format.Parse(text); err != nil || format.URL(p) != want {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func verdictOf(t *testing.T, p engine.Puzzle) solver.Verdict {
	t.Helper()
	result, err := solver.Count(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return result.Verdict
}

// randomPuzzle has one solution. Its few clues often leave an edge empty.
func randomPuzzle(t *testing.T, random *rand.Rand, width, height int) engine.Puzzle {
	t.Helper()
	for {
		p := engine.Puzzle{Width: width, Height: height, Clues: make([]int, width*height)}
		for range 4 {
			p.Clues[random.IntN(len(p.Clues))] = 1 + random.IntN(5)
		}
		if verdictOf(t, p) == solver.Unique {
			return p
		}
	}
}

func TestOneSlipInASheetNeverGivesAnotherPuzzleThatPlays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		want := randomPuzzle(t, random, 4+i%3, 4+i/3%2)
		rows := strings.SplitN(format.PZPRv3(want), "\n", 5)[4]
		commaAfterEach := swap(rows, ".", "", " ", ",")
		clean := swap(commaAfterEach, ",\n", "\n")
		for _, text := range []string{clean, commaAfterEach, clean + strings.Repeat(",", want.Width-1)} {
			got, err := format.Parse(text)
			switch {
			case err != nil && !strings.HasPrefix(causeOf(t, err), "spare-"):
				t.Errorf("%q: %v", text, err)
			case err == nil && !cmp.Equal(got, want) && (text == clean || verdictOf(t, got) == solver.Unique):
				t.Errorf("%q was read as %s", text, format.URL(got))
			}
		}
		for _, text := range []string{clean, commaAfterEach} {
			text = fmt.Sprintf("%d×%d\n%s", want.Width, want.Height, text)
			if got, err := format.Parse(text); err != nil || !cmp.Equal(got, want) {
				t.Errorf("%q: got %v, %v", text, got, err)
			}
		}
	}
}

func TestASpareCommaIsFoundInAGridThatDoesNotPlay(t *testing.T) {
	for text, want := range map[string]string{
		",,4,,,,\n,6,,,,,\n,,,,,,\n,,,,,,\n,,2,,,,\n":    "https://puzz.link/p?nurikabe/6/5/h4j6x2i",
		",,4,,,\n,,,2,,\n,1,,,,\n,,,,,\n,,,3,,\n,,,,,\n": "https://puzz.link/p?nurikabe/5/6/h4k2h1q3l",
	} {
		p, err := format.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if meant, found := format.WithoutMargin(t.Context(), p, verdictOf(t, p)); !found || format.URL(meant) != want {
			t.Errorf("%q: got %v, %v", text, meant, found)
		}
	}
}

func TestAGridTooHardToTellIsRefused(t *testing.T) {
	emptyRows := func(n int) string { return strings.Repeat(strings.Repeat(",", 30)+"\n", n) }
	clues := ",,,,,150,,,,,,,,,,,,,,,,,,,,150,,,,,\n"
	if _, err := format.Parse(emptyRows(5) + clues + emptyRows(18) + clues + emptyRows(5)); err == nil || causeOf(t, err) != "spare-separator" {
		t.Errorf("got the error %v", err)
	}
}
