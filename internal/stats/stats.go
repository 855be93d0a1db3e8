// Package stats holds the few statistics by which par is judged.
package stats

import (
	"math"
	"slices"
	"sort"
)

// Quantile returns the value that a share q of the values lie below. values must not be empty.
func Quantile(values []float64, q float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[int(math.Round(q*float64(len(sorted)-1)))]
}

// RankCorrelation returns Spearman's coefficient of two lists of one length, or 0 if either does not vary.
func RankCorrelation(a, b []float64) float64 {
	x, y := centredRanks(a), centredRanks(b)
	var xy, xx, yy float64
	for i := range x {
		xy, xx, yy = xy+x[i]*y[i], xx+x[i]*x[i], yy+y[i]*y[i]
	}
	if xx == 0 || yy == 0 {
		return 0
	}
	return xy / math.Sqrt(xx*yy)
}

// centredRanks gives equal values the mean of their ranks.
func centredRanks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, v := range values {
		below := sort.SearchFloat64s(sorted, v)
		upTo := sort.Search(len(sorted), func(j int) bool { return sorted[j] > v })
		ranks[i] = float64(below+upTo-len(values)) / 2
	}
	return ranks
}
