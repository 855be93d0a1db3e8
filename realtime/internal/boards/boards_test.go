package boards

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

func TestThePoolRefillsItselfAndNeverRepeatsABoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, k := NewPool(1, slog.New(slog.DiscardHandler)), kind{8, engine.Easy}
		pool.kinds = []kind{k}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go pool.Refill(ctx)
		pool.workers.TryAcquire(1) // so that a board can only come from the pool

		seen := map[string]bool{}
		for range 3 * k.depth() {
			synctest.Wait()
			if n := len(pool.ready[k]); n != k.depth() {
				t.Fatalf("the pool holds %d boards", n)
			}
			board, err := pool.Take(ctx, k.size, k.difficulty)
			if err != nil || seen[board.Fingerprint()] || len(board.Puzzle.Check(board.Solution)) > 0 {
				t.Fatalf("got %+v (%v)", board, err)
			}
			seen[board.Fingerprint()] = true
		}
	})
}

func TestAnImportWaitsBrieflyForAWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const link = "nurikabe/4/3/2h2k1h"
		importer := NewImporter(1)
		importer.workers.TryAcquire(1)
		if _, err := importer.Import(t.Context(), link); !errors.Is(err, errBusy) {
			t.Errorf("with no worker free: %v", err)
		}
		importer.workers.Release(1)
		board, err := importer.Import(t.Context(), link)
		if err != nil || !board.Imported || board.Difficulty == "" || board.Solution.String() != "..#.###.#.##" {
			t.Errorf("got %+v (%v)", board, err)
		}
	})
}

func TestRecentBoardsAreRememberedInBoundedMemory(t *testing.T) {
	var r recent
	const last = 3 * remembered
	for i := range last + 1 {
		if !r.add(strconv.Itoa(i)) {
			t.Fatalf("board %d is not new", i)
		}
	}
	if r.add(strconv.Itoa(last)) || r.add(strconv.Itoa(last-remembered)) || !r.add("0") {
		t.Error("a recent board was forgotten, or an old one kept")
	}
}

func TestPacedWorkRestsAsLongAsItRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		p := &pacer{start}
		for range 100 {
			p.Pace()
			time.Sleep(time.Millisecond) // the work
		}
		if took := time.Since(start); took < 199*time.Millisecond {
			t.Errorf("100 ms of work took %v", took)
		}
	})
}
