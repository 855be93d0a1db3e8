package solver_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

var allPublished = flag.Bool("all-published", false, "grade every published puzzle, and not one in eight")

// publishedPuzzles yields the published puzzles of up to 400 cells with one solution.
func publishedPuzzles(tb testing.TB, oneIn int) func(yield func(engine.Puzzle, countCase) bool) {
	return func(yield func(engine.Puzzle, countCase) bool) {
		for i, c := range readCountCases(tb, "published.jsonl") {
			if p, err := format.Parse(c.URL); i%oneIn == 0 && err == nil && c.Unique && len(p.Clues) <= 400 && !yield(p, c) {
				return
			}
		}
	}
}

// TestGradesFollowPublishedLabels also checks each step against the published
// solution. With -v -all-published it prints the grades of each label.
func TestGradesFollowPublishedLabels(t *testing.T) {
	bands := [][]string{
		{"trivial", "very easy", "easy"}, {"easy+"}, {"medium-"}, {"medium"},
		{"hard-", "hard", "very hard", "extra", "extreme"}, {""},
	}
	columns := append(slices.Clone(grades), "")
	counts := make([][6]int, len(bands))
	oneIn, puzzles, solved := 8, 0, 0
	if *allPublished {
		oneIn = 1
	}
	for p, published := range publishedPuzzles(t, oneIn) {
		deduction, err := solver.Deduce(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		solution := strings.Join(published.Solution, "")
		for _, step := range deduction.Steps {
			if slices.ContainsFunc(step.Cells, func(cell int) bool { return (solution[cell] == '#') != (step.Mark == engine.Sea) }) {
				t.Fatalf("%s: %+v contradicts the solution", published.URL, step)
			}
		}
		if puzzles++; deduction.Solved {
			solved++
		}
		if i := slices.IndexFunc(bands, func(band []string) bool { return slices.Contains(band, published.Difficulty) }); i >= 0 {
			counts[i][slices.Index(columns, deduction.Difficulty)]++
		}
	}
	if t.Logf("%d of %d are explained", solved, puzzles); 100*solved < 94*puzzles {
		t.Error("that is under 94%")
	}
	meanGrades := make([]float64, len(bands))
	for i, n := range counts {
		t.Logf("%q: %v of %q", bands[i], n, columns)
		total := 0
		for grade, count := range n {
			meanGrades[i] += float64(grade * count)
			total += count
		}
		meanGrades[i] /= float64(total)
	}
	if easy, middle, hard := meanGrades[0], meanGrades[2], meanGrades[4]; !(easy < middle && middle < hard) {
		t.Errorf("the bands' mean grades do not rise: %.2f", meanGrades)
	}
}

// BenchmarkHintsOnPublished times every hint from the empty board to the last.
func BenchmarkHintsOnPublished(b *testing.B) {
	var all, beyondHard []time.Duration
	for b.Loop() {
		for p := range publishedPuzzles(b, 1) {
			marks := make(engine.Marks, len(p.Clues))
			for ok := true; ok; {
				started := time.Now()
				var step solver.Step
				if step, ok, _ = solver.Next(b.Context(), p, marks); slices.Index(grades, step.Technique.Difficulty()) > slices.Index(grades, engine.Hard) {
					beyondHard = append(beyondHard, time.Since(started))
				}
				all = append(all, time.Since(started))
				for _, cell := range step.Cells {
					marks[cell] = step.Mark
				}
			}
		}
	}
	for name, times := range map[string][]time.Duration{"all": all, "beyond-hard": beyondHard} {
		slices.Sort(times)
		b.ReportMetric(float64(len(times)), name+"-hints")
		for unit, percent := range map[string]int{"-ms-median": 50, "-ms-p99": 99, "-ms-max": 100} {
			b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, name+unit)
		}
	}
}
