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
		Connections: 40, Rates: []int{100}, WatchedRate: 20, Duration: time.Second, Cores: 1,
	}
	measured, err := o.run(t.Context(), t.Output())
	if err != nil || len(measured) != 6 {
		t.Fatalf("got %d measurements, %v", len(measured), err)
	}
	for _, m := range measured {
		if len(m.acks) != m.rate || len(m.seen) != m.rate*(m.audience()-1) {
			t.Errorf("%s at %d a second: %d acks and %d deliveries", m.target, m.rate, len(m.acks), len(m.seen))
		}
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
