package solver_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/internal/stats"
)

func TestParAddsUpSeeingAndMarking(t *testing.T) {
	p, solution := drawn.Board(`
		5 . .
		. # #
		. # 1`)
	path, err := solver.Path(t.Context(), p, solution)
	if err != nil {
		t.Fatal(err)
	}
	var millis []int
	for _, step := range path {
		millis = append(millis, step.Millis)
	}
	// A finished island; a bottleneck among 5 open cells; an exact fit among 4.
	if want := []int{3200, 8000 * 158 / 400, 5600 * 141 / 400}; !slices.Equal(millis, want) {
		t.Errorf("the steps take %v ms, want %v", millis, want)
	}
	if par, err := solver.Par(t.Context(), p, solution); par != 11 || err != nil {
		t.Errorf("par is %d (%v), want 8.3 s to see and 2.8 s to mark", par, err)
	}
}

func TestAGeneratedBoardBringsItsPar(t *testing.T) {
	previous := 0
	for _, grade := range engine.Difficulties() {
		total := 0
		for seed := range uint64(8) {
			board, err := generator.Generate(t.Context(), generator.Options{Size: 8, Difficulty: grade, Seed: seed})
			if err != nil {
				t.Fatal(err)
			}
			if par, err := solver.Par(t.Context(), board.Puzzle, board.Solution); par != board.Par || err != nil {
				t.Errorf("%s %d: generated with par %d, but Par gives %d (%v)", grade, seed, board.Par, par, err)
			}
			total += board.Par
		}
		if total <= previous {
			t.Errorf("%s boards take %d s, and those of the grade below %d s", grade, total, previous)
		}
		previous = total
	}
}

func TestPathGuessesWhereNothingCanBeDeduced(t *testing.T) {
	p, solution := drawn.Board(`
		# # #
		# 2 .
		# # #`)
	path, err := solver.Path(t.Context(), p, solution)
	if err != nil || !slices.ContainsFunc(path, func(s solver.TimedStep) bool { return s.Technique == solver.Guess }) {
		t.Fatalf("no guess in %v (%v)", path, err)
	}
	marks := make(engine.Marks, len(solution))
	for _, step := range path {
		for _, cell := range step.Cells {
			marks[cell] = step.Mark
		}
	}
	if !marks.SameSea(solution) {
		t.Errorf("the path ends in %v", marks)
	}
	if _, err := solver.Par(t.Context(), p, solution[1:]); err == nil {
		t.Error("a solution of the wrong size was taken")
	}
}

func TestParFollowsPublishedLabels(t *testing.T) {
	labels := []string{"trivial", "very easy", "easy", "easy+", "medium-", "medium", "hard-", "hard", "very hard", "extreme"}
	var all, tens [2][]float64
	for _, c := range readCountCases(t, "published.jsonl") {
		p, err := format.Parse(c.URL)
		label := slices.Index(labels, c.Difficulty)
		if err != nil || label < 0 || !c.Unique || len(p.Clues) > 400 {
			continue
		}
		solution, _ := engine.ParseMarks(strings.Join(c.Solution, ""))
		par, err := solver.Par(t.Context(), p, solution)
		if err != nil {
			t.Fatal(err)
		}
		all = [2][]float64{append(all[0], float64(par)), append(all[1], float64(label))}
		if p.Width == 10 && p.Height == 10 {
			tens = [2][]float64{append(tens[0], float64(par)), append(tens[1], float64(label))}
		}
	}
	overall, within := stats.RankCorrelation(all[0], all[1]), stats.RankCorrelation(tens[0], tens[1])
	t.Logf("rank correlation: %.3f over %d puzzles, %.3f over the %d of 10×10", overall, len(all[0]), within, len(tens[0]))
	if overall < 0.86 || within < 0.8 {
		t.Error("par follows the labels less well than the docs say")
	}
}

// BenchmarkPar reports what Par would add to a board if it had to deduce again. Generate
// does not: it times the steps with which it grades the board.
func BenchmarkPar(b *testing.B) {
	for _, grade := range engine.Difficulties() {
		b.Run(string(grade), func(b *testing.B) {
			var generating, timing time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				began := time.Now()
				board, err := generator.Generate(b.Context(), generator.Options{Size: 8, Difficulty: grade, Seed: seed})
				generating += time.Since(began)
				began = time.Now()
				_, parErr := solver.Par(b.Context(), board.Puzzle, board.Solution)
				timing += time.Since(began)
				if err := errors.Join(err, parErr); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(timing.Seconds()/generating.Seconds(), "par/board")
		})
	}
}
