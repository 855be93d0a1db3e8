package boards

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

func TestThePoolStocksWhatIsAskedForAndNeverRepeatsABoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, k := NewPool(1, slog.New(slog.DiscardHandler)), Kind{Size: 6, Difficulty: engine.Easy}
		go pool.Refill(t.Context())
		synctest.Wait()
		if len(pool.stock) != 1 || len(pool.stock[firstKind]) != firstKind.depth() {
			t.Fatalf("a new pool holds %v", pool.stock)
		}

		seen := map[string]bool{}
		for range 3 * k.depth() {
			board, err := pool.Take(t.Context(), k)
			if err != nil || seen[board.Fingerprint()] || len(board.Puzzle.Check(board.Solution)) > 0 {
				t.Fatalf("got %+v (%v)", board, err)
			}
			seen[board.Fingerprint()] = true
			synctest.Wait()
			if n := len(pool.stock[k]); n != k.depth() {
				t.Fatalf("the pool holds %d boards", n)
			}
		}
	})
}

func TestSmallBoardsNeverWaitForLargeOnesWhoseQueueIsShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1, slog.New(slog.DiscardHandler))
		pool.generate = func(ctx context.Context, o generator.Options) (generator.Board, error) {
			if o.Size == 20 {
				time.Sleep(2 * time.Second)
			}
			o.Size, o.Difficulty = 6, engine.Easy
			return generator.Generate(ctx, o)
		}
		began := time.Now()
		var requests sync.WaitGroup
		var refused atomic.Int64
		for range 12 {
			requests.Go(func() {
				if _, err := pool.Take(t.Context(), Kind{Size: 20, Difficulty: engine.Hard}); errors.Is(err, errBusy) {
					refused.Add(1)
				}
			})
		}
		synctest.Wait()
		if n := refused.Load(); n != 8 {
			t.Errorf("%d of 12 large boards were refused at once, want all but one in the making and three waiting", n)
		}
		for range 30 {
			requests.Go(func() {
				if _, err := pool.Take(t.Context(), firstKind); err != nil || time.Since(began) > time.Second {
					t.Errorf("a small board took %v (%v)", time.Since(began), err)
				}
			})
		}
		requests.Wait()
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

func TestThePoolMakesEveryStyleAndNoOther(t *testing.T) {
	pool := NewPool(1, slog.New(slog.DiscardHandler))
	for asked, want := range map[string]string{"": "", "classic": "", "symmetric": "symmetric", "large": "large"} {
		if board, err := pool.Take(t.Context(), Kind{6, engine.Easy, asked}); err != nil || board.Style != want {
			t.Errorf("%q: got the style %q (%v)", asked, board.Style, err)
		}
	}
	if _, err := pool.Take(t.Context(), Kind{6, engine.Easy, "round"}); !fault.Is(err, fault.BadRequest) {
		t.Errorf("an unknown style: %v", err)
	}
}
