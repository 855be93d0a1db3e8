package solver_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

const countCap = 5 * time.Second

// rivalSolver starts the command in NURIKABE_BENCH_SOLVER, or returns nil if
// there is none. For each link that it reads, the command must print a line
// that begins with a verdict or "timeout", and the seconds that it took.
func rivalSolver(b *testing.B) func(link string) (solver.Verdict, time.Duration) {
	words := strings.Fields(os.Getenv("NURIKABE_BENCH_SOLVER"))
	if len(words) == 0 {
		return nil
	}
	command := exec.CommandContext(b.Context(), words[0], words[1:]...)
	command.Stderr = os.Stderr
	links, err := command.StdinPipe()
	if err != nil {
		b.Fatal(err)
	}
	output, err := command.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = command.Wait() }) // the context has killed it
	answers := bufio.NewReader(output)
	return func(link string) (verdict solver.Verdict, took time.Duration) {
		fmt.Fprintln(links, link)
		answer, readErr := answers.ReadString('\n')
		var seconds float64
		if _, err := fmt.Sscan(answer, &verdict, &seconds); err != nil {
			b.Fatalf("%s answered %q for %s: %v, %v", words[0], answer, link, readErr, err)
		}
		if verdict == "timeout" {
			return verdict, countCap
		}
		return verdict, min(countCap, time.Duration(seconds*float64(time.Second)))
	}
}

// countTimes holds a time for each puzzle: countCap if it was not decided.
type countTimes []time.Duration

func (times countTimes) report(b *testing.B, prefix string) (median time.Duration) {
	slices.Sort(times)
	decided, _ := slices.BinarySearch(times, countCap)
	median = times[len(times)/2]
	b.ReportMetric(float64(decided), prefix+"decided")
	b.ReportMetric(median.Seconds()*1000, prefix+"median-ms")
	b.ReportMetric(times[len(times)*9/10].Seconds()*1000, prefix+"p90-ms")
	return median
}

func timeCount(b *testing.B, c countCase, p engine.Puzzle) time.Duration {
	ctx, cancel := context.WithTimeout(b.Context(), countCap)
	defer cancel()
	start := time.Now()
	got, err := solver.Count(ctx, p)
	took := time.Since(start)
	if err != nil {
		b.Logf("undecided: %s", c.URL)
		return countCap
	}
	if !c.agrees(p, got) {
		b.Errorf("%s: got %+v, want %q", c.URL, got, c.Status)
	}
	return took
}

// BenchmarkCountPublished times each published puzzle within the size limit
// once, by turns with the rival solver if there is one. Run it with -benchtime 1x.
func BenchmarkCountPublished(b *testing.B) {
	cases := readCountCases(b, "published.jsonl")
	for _, class := range [][2]int{{1, 100}, {101, 400}, {401, engine.MaxSide * engine.MaxSide}} {
		b.Run(fmt.Sprintf("cells=%d-%d", class[0], class[1]), func(b *testing.B) {
			rival := rivalSolver(b)
			var ours, theirs countTimes
			for b.Loop() {
				ours, theirs = nil, nil
				for _, c := range cases {
					p, err := format.Parse(c.URL)
					if err != nil || len(p.Clues) < class[0] || len(p.Clues) > class[1] {
						continue
					}
					ours = append(ours, timeCount(b, c, p))
					if rival == nil {
						continue
					}
					verdict, took := rival(c.URL)
					theirs = append(theirs, took)
					if took < countCap && c.Status != "" && verdict != c.Status {
						b.Logf("the rival says %s: %s", verdict, c.URL)
					}
				}
			}
			if len(ours) == 0 {
				b.Skip("the corpus has no puzzle of this size")
			}
			b.ReportMetric(float64(len(ours)), "puzzles")
			median := ours.report(b, "")
			if rival != nil {
				b.ReportMetric(theirs.report(b, "rival-").Seconds()/median.Seconds(), "times-faster")
			}
		})
	}
}

// BenchmarkCountOutOfTime runs boards that are built to be costly until a
// deadline, and reports the worst delay in stopping and the largest heap left.
func BenchmarkCountOutOfTime(b *testing.B) {
	const side = engine.MaxSide
	lattice := map[int]int{}
	for cell := range side * side {
		if row, column := cell/side, cell%side; row%4 == 1 && column%4 == 1 {
			lattice[cell] = engine.AnySize
		}
	}
	for name, clues := range map[string]map[int]int{"one-long-island": {77: 1300}, "many-of-any-size": lattice} {
		b.Run(name, func(b *testing.B) {
			p := sparsePuzzle(side, clues)
			var late time.Duration
			var peak uint64
			for b.Loop() {
				for limit := time.Millisecond; limit < countCap; limit *= 4 {
					runtime.GC()
					ctx, cancel := context.WithTimeout(b.Context(), limit)
					start := time.Now()
					_, _ = solver.Count(ctx, p) // a verdict in time only leaves late as it is
					late = max(late, time.Since(start)-limit)
					cancel()
					var memory runtime.MemStats
					runtime.ReadMemStats(&memory)
					peak = max(peak, memory.HeapAlloc)
				}
			}
			b.ReportMetric(late.Seconds()*1000, "late-ms")
			b.ReportMetric(float64(peak)/(1<<20), "heap-MiB")
		})
	}
}
