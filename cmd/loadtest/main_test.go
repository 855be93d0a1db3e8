//go:build linux

package main

import (
	"os"
	"testing"
	"time"
)

// These tests run real processes in real time, side by side.
func runFaults(t *testing.T, nodes, faults int, kinds ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("starts servers and waits for them")
	}
	o := options{
		Nodes: nodes, Faults: faults, Kinds: kinds, Races: 4, Pace: 100 * time.Millisecond, Seed: 1,
		PostgresBin: os.Getenv("NURIKABE_TEST_POSTGRES_BIN"),
	}
	if nodes > 1 && o.PostgresBin == "" {
		t.Skip("set NURIKABE_TEST_POSTGRES_BIN to the folder of initdb and postgres to run this test")
	}
	t.Parallel()
	if err := o.run(t.Context(), t.Output()); err != nil {
		t.Fatal(err)
	}
}

func TestOneNodeLosesNoMove(t *testing.T) { runFaults(t, 1, 3, "kill", "restart", "lock") }

func TestClusterLosesNoMove(t *testing.T) {
	runFaults(t, 3, 6, "kill", "restart", "freeze", "lock", "postgres", "nats")
}
