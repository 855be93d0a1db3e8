package site

import (
	"fmt"
	"slices"
	"time"
)

// A Solve is one point of a chart of solve times.
type Solve struct {
	At      time.Time
	Seconds int
}

// A Chart is solve times laid out for an SVG. Its coordinates are percentages,
// so that the drawing fits any width while its text keeps its size.
type Chart struct {
	Fastest, Median int
	Rules           []Rule
	Dots            []Dot
}

// A Rule is a labelled level of a chart.
type Rule struct {
	Seconds int
	Y       string
}

// A Dot is a solve's place, and that of the solve before it.
type Dot struct {
	Solve
	X, Y, FromX, FromY string
}

// NewChart spaces solves evenly, on a scale from zero.
func NewChart(solves []Solve) Chart {
	if len(solves) == 0 {
		return Chart{}
	}
	sorted := make([]int, len(solves))
	for i, solve := range solves {
		sorted[i] = solve.Seconds
	}
	slices.Sort(sorted)
	count := len(sorted)
	chart := Chart{Fastest: sorted[0], Median: (sorted[(count-1)/2] + sorted[count/2]) / 2}

	step := ruleStep(sorted[count-1])
	top := (sorted[count-1]/step + 1) * step
	for seconds := 0; seconds <= top; seconds += step {
		chart.Rules = append(chart.Rules, Rule{seconds, percent(top-seconds, top)})
	}
	for i, solve := range solves {
		dot := Dot{Solve: solve, X: percent(2*i+1, 2*count), Y: percent(top-solve.Seconds, top)}
		dot.FromX, dot.FromY = dot.X, dot.Y
		if i > 0 {
			dot.FromX, dot.FromY = chart.Dots[i-1].X, chart.Dots[i-1].Y
		}
		chart.Dots = append(chart.Dots, dot)
	}
	return chart
}

// ruleStep returns a round number of seconds, of which at most five exceed the slowest solve.
func ruleStep(slowest int) int {
	const most, hour = 5, 3600
	for _, step := range []int{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800} {
		if slowest < step*most {
			return step
		}
	}
	return (slowest/(most*hour) + 1) * hour
}

func percent(part, whole int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}
