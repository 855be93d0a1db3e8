package boards

import (
	"log/slog"
	"strconv"
	"testing"
	"testing/synctest"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

func TestThePoolStocksWhatIsAskedForAndNeverRepeatsABoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, k := NewPool(work.New(2), 1, slog.New(slog.DiscardHandler)), Kind{Size: 6, Difficulty: engine.Easy}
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

func TestAnImportIsSolvedAndGraded(t *testing.T) {
	board, err := (&Importer{work.New(2)}).Import(t.Context(), "nurikabe/4/3/2h2k1h")
	if err != nil || !board.Imported || board.Difficulty == "" || board.Solution.String() != "..#.###.#.##" {
		t.Errorf("got %+v (%v)", board, err)
	}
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

func TestThePoolMakesEveryStyleAndNoOther(t *testing.T) {
	pool := NewPool(work.New(2), 1, slog.New(slog.DiscardHandler))
	for asked, want := range map[string]string{"": "", "classic": "", "symmetric": "symmetric", "large": "large"} {
		if board, err := pool.Take(t.Context(), Kind{6, engine.Easy, asked}); err != nil || board.Style != want {
			t.Errorf("%q: got the style %q (%v)", asked, board.Style, err)
		}
	}
	if _, err := pool.Take(t.Context(), Kind{6, engine.Easy, "round"}); !fault.Is(err, fault.BadRequest) {
		t.Errorf("an unknown style: %v", err)
	}
}
