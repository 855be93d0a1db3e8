package main

import (
	"fmt"
	"slices"
	"time"
)

type latencies []time.Duration

func (l latencies) millis(percentile int) float64 {
	slices.Sort(l)
	return l[(len(l)-1)*percentile/100].Seconds() * 1000
}

func (l latencies) String() string { return fmt.Sprintf("%.1f / %.1f", l.millis(50), l.millis(99)) }

const tableHead = `| Connections | Moves/s | Server | µs a move | Of which Postgres | × Centrifuge | KiB in use | KiB resident | Ack, ms p50 / p99 | Others, ms p50 / p99 |
|---|--:|---|--:|--:|--:|--:|--:|--:|--:|
`

// behindMillis is the median wait past which moves have queued up. They are then
// handled in bulk, so the CPU time flatters the server.
const behindMillis = 50

// micros returns each run's share of some CPU time for one move, ascending.
func (m measurement) micros(cpu func(run) time.Duration) []float64 {
	var all []float64
	for _, r := range m.runs {
		all = append(all, float64(cpu(r).Microseconds())/float64(m.moves))
	}
	slices.Sort(all)
	return all
}

func median(sorted []float64) float64 { return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2 }

// spread gives the median and the range of sorted values, in some unit.
func spread(sorted []float64, unit float64, decimals int) string {
	return fmt.Sprintf("%.[1]*[2]f (%.[1]*[3]f–%.[1]*[4]f)", decimals, median(sorted)/unit, sorted[0]/unit, slices.Max(sorted)/unit)
}

// row is m's line of the table, with its ratio to Centrifuge's median among the
// measurements so far. Latencies are over the moves of all runs.
func (m measurement) row(others []measurement) string {
	name, server, ratio, postgres := fmt.Sprintf("%d in fours", m.connections()), m.target, "", ""
	if m.watchers > 0 {
		name = fmt.Sprintf("1 and %d watchers", m.watchers)
	}
	total := func(r run) time.Duration { return r.cpu + r.postgresCPU }
	for _, other := range others {
		if other.target == "centrifuge" && other.games == m.games && other.watchers == m.watchers && other.rate == m.rate {
			ratio = spread(m.micros(total), median(other.micros(total)), 2)
		}
	}
	if m.target == "postgres" {
		postgres = fmt.Sprintf("%.0f", median(m.micros(func(r run) time.Duration { return r.postgresCPU })))
	}
	var acks, seen latencies
	behind := 0
	for _, r := range m.runs {
		acks, seen = append(acks, r.acks...), append(seen, r.seen...)
		if r.acks.millis(50) > behindMillis {
			behind++
		}
	}
	if behind > 0 {
		server += fmt.Sprintf(" (behind in %d)", behind)
	}
	return fmt.Sprintf("| %s | %d | %s | %s | %s | %s | %.1f | %.1f | %s | %s |\n", name, m.rate, server, spread(m.micros(total), 1, 0),
		postgres, ratio, float64(m.memory.inUse)/1024, float64(m.memory.resident)/1024, acks, seen)
}
