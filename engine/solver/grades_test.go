package solver_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// TestGradesFollowPublishedLabels also checks each step against the published
// solution. With -v it prints the table of docs/techniques.md.
func TestGradesFollowPublishedLabels(t *testing.T) {
	folder := os.Getenv("NURIKABE_TEST_CORPUS")
	if folder == "" {
		t.Skip("set NURIKABE_TEST_CORPUS to the folder of published puzzles")
	}
	text, err := os.ReadFile(filepath.Join(folder, "corpus", "published.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	bands := [][]string{
		{"trivial", "very easy", "easy"}, {"easy+"}, {"medium-"}, {"medium"},
		{"hard-", "hard", "very hard", "extra", "extreme"},
	}
	grades := append(slices.Clone(difficulties), "")
	counts := make([][4]int, len(bands))
	for line := range strings.Lines(string(text)) {
		var published struct {
			ID, URL, Difficulty string
			Solution            []string
		}
		if err := json.Unmarshal([]byte(line), &published); err != nil {
			t.Fatal(err)
		}
		if published.Difficulty == "" || len(published.Solution) > engine.MaxSide || len(published.Solution[0]) > engine.MaxSide {
			continue
		}
		p, err := format.Parse(published.URL)
		if err != nil {
			t.Fatal(err)
		}
		deduction, err := solver.Deduce(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		solution := strings.Join(published.Solution, "")
		for _, step := range deduction.Steps {
			if slices.ContainsFunc(step.Cells, func(cell int) bool { return (solution[cell] == '#') != (step.Mark == engine.Sea) }) {
				t.Fatalf("%s: %+v contradicts the solution", published.ID, step)
			}
		}
		for i, band := range bands {
			if slices.Contains(band, published.Difficulty) {
				counts[i][slices.Index(grades, deduction.Difficulty)]++
			}
		}
	}
	previous := 1.0
	for i, n := range counts {
		t.Logf("%v: %d easy, %d medium, %d hard, %d not solved", bands[i], n[0], n[1], n[2], n[3])
		withoutAssuming := float64(n[0]+n[1]) / float64(n[0]+n[1]+n[2]+n[3])
		if !(withoutAssuming < previous) {
			t.Errorf("puzzles labelled %v grade no harder than the band before", bands[i])
		}
		previous = withoutAssuming
	}
}
