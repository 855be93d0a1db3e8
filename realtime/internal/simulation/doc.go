// Package simulation has no code of its own. Its tests run whole nodes (hub,
// relay and a real SQLite store) on a fake clock, under faults drawn from a seed.
package simulation
