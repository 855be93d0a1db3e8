package main

import (
	"os"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	servePeerIfAsked()
	os.Exit(m.Run())
}

func TestEveryMoveReachesEveryoneOnEachServer(t *testing.T) {
	o := options{
		Targets: []string{"relay", "centrifuge", "sqlite"}, Loads: []string{"large", "watched"},
		Connections: 40, Rates: []int{100}, WatchedRate: 20, Duration: time.Second, Runs: 1, Cores: 1,
	}
	measured, err := o.run(t.Context(), t.Output())
	if err != nil || len(measured) != 6 {
		t.Fatalf("got %d measurements, %v", len(measured), err)
	}
	for _, m := range measured {
		if r := m.runs[0]; len(r.acks) != m.rate || len(r.seen) != m.rate*(m.audience()-1) {
			t.Errorf("%s at %d a second: %d acks and %d deliveries", m.target, m.rate, len(r.acks), len(r.seen))
		}
	}
}

func TestTheOtherLoadsAreServed(t *testing.T) {
	o := options{
		Loads:  []string{"crowd", "visitors", "party", "school", "boards"},
		Racers: 20, Rounds: 2, Pupils: 5, Boards: 1, Views: 10, LargeBoard: 6, Duration: time.Second, Cores: 1,
	}
	var out strings.Builder
	if _, err := o.run(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"| 1 | 20 |", "10 pages of the long game | 10 served", "8×8: 30 served", "40 deductions, 0 `reveal`", "20 preview pictures | 20 served",
		"slow one | 2 served", "lesson | 2 served", "of 20 are there", "reconnect | 5 have a move acked", "| 6 | large |",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}

func TestARowGivesTheMedianAndRangeWithPostgresCounted(t *testing.T) {
	of := func(target string, postgres int, cpus ...int) measurement {
		m := measurement{target: target, moves: 1}
		for _, cpu := range cpus {
			m.runs = append(m.runs, run{time.Duration(cpu) * time.Microsecond, time.Duration(postgres) * time.Microsecond, latencies{0}, latencies{0}})
		}
		return m
	}
	row := of("postgres", 20, 130, 70, 100).row([]measurement{of("centrifuge", 0, 500, 100, 90)})
	if !strings.Contains(row, "| 120 (90–150) | 20 | 1.20 (0.90–1.50) |") {
		t.Error(row)
	}
}

func TestLostAndDoubledMovesAreNoticed(t *testing.T) {
	for _, arrivals := range []string{"2", "1 1", "1 2 3"} {
		d := &driver{board: board{cells: []int{4, 5, 6}}}
		watcher := &client{driver: d, rivals: []*client{{due: make([]time.Time, 2)}}}
		var err error
		for i, marked := range strings.Fields(arrivals) {
			if err != nil {
				t.Errorf("%s: arrival %d was refused: %v", arrivals, i, err)
			}
			err = watcher.handle([]byte(`{"type":"progress","player":"p1","marked":` + marked + `}`))
		}
		if err == nil {
			t.Errorf("%s: went unnoticed", arrivals)
		}
	}
}
