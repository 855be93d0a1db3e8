package solver_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// countCase is a line of a corpus file.
type countCase struct {
	URL        string
	Status     solver.Verdict // empty if unknown
	Unique     bool
	Solution   []string
	Difficulty string // the publisher's label
}

func readCountCases(tb testing.TB, name string) []countCase {
	tb.Helper()
	folder := os.Getenv("NURIKABE_TEST_CORPUS")
	if folder == "" {
		tb.Skip("set NURIKABE_TEST_CORPUS to the folder of published puzzles")
	}
	text, err := os.ReadFile(filepath.Join(folder, "corpus", name))
	if err != nil {
		tb.Fatal(err)
	}
	var cases []countCase
	for line := range strings.Lines(string(text)) {
		var c countCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			tb.Fatal(err)
		}
		if c.Unique {
			c.Status = solver.Unique
		}
		cases = append(cases, c)
	}
	return cases
}

// agrees reports whether a result fits all that is known of the case.
func (c countCase) agrees(p engine.Puzzle, got solver.Result) bool {
	known := strings.Join(c.Solution, "")
	switch {
	case c.Status != "" && got.Verdict != c.Status:
		return false
	case got.Verdict == solver.None:
		return known == ""
	case got.Verdict == solver.Unique && known != "":
		return got.Solution.String() == known
	default:
		return len(p.Check(got.Solution)) == 0
	}
}

// The boards with no known verdict and those over 400 cells, which take longer,
// are checked by BenchmarkCountPublished.
func TestCountAgreesWithTheCorpus(t *testing.T) {
	for _, name := range []string{"verdicts.jsonl", "published.jsonl"} {
		checked := 0
		for _, c := range readCountCases(t, name) {
			p, err := format.Parse(c.URL)
			if err != nil && !strings.Contains(err.Error(), "size limit") {
				t.Fatalf("%s: %v", c.URL, err)
			}
			if err != nil || c.Status == "" || len(p.Clues) > 400 {
				continue
			}
			if got, err := solver.Count(t.Context(), p); err != nil || !c.agrees(p, got) {
				t.Errorf("%s: got %+v, %v; want %q", c.URL, got, err, c.Status)
			}
			checked++
		}
		if checked == 0 {
			t.Errorf("%s has no board to check", name)
		}
	}
}
