//go:build unix

package generator_test

import (
	"syscall"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

// cpuMillis is steadier than the clock on a busy machine.
func cpuMillis(b *testing.B) float64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}

// BenchmarkGenerate makes a board for each seed from 0, so -benchtime=200x
// measures the same 200 boards each time.
func BenchmarkGenerate(b *testing.B) {
	for _, kind := range kinds() {
		b.Run(kindName(kind), func(b *testing.B) {
			var millis []float64
			var puzzles []engine.Puzzle
			for b.Loop() {
				start := cpuMillis(b)
				kind.Seed = uint64(len(puzzles))
				puzzles = append(puzzles, generateWith(b, kind).Puzzle)
				millis = append(millis, cpuMillis(b)-start)
			}
			m := measureMix(puzzles)
			for unit, value := range map[string]float64{
				"cpu-ms-median": quantile(millis, 0.5), "cpu-ms-p99": quantile(millis, 0.99),
				"clues/cell": m.cluesPerCell, "ones": m.ones, "ones+twos": m.onesAndTwos,
				"island-mean": m.meanIsland, "island-max": m.largest, "repeats": float64(countRepeats(puzzles)),
			} {
				b.ReportMetric(value, unit)
			}
		})
	}
}
