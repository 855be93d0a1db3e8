package journal

import (
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// instantWriter has a disk that takes no time. It counts its commits.
func instantWriter(t *testing.T, commits *int) *writer {
	t.Helper()
	w := startWriter(func([]*pendingBatch) error {
		*commits++
		return nil
	})
	t.Cleanup(func() { w.stop() })
	return w
}

func timeAppend(t *testing.T, w *writer, gameID string) time.Duration {
	t.Helper()
	began := time.Now()
	if err := w.append(&pendingBatch{journalRow: journalRow{GameID: gameID}}); err != nil {
		t.Error(err)
	}
	return time.Since(began)
}

func TestGamesShareCommitsEvenWhenTheDiskKeepsUpWithEachMove(t *testing.T) {
	for gap, pace := range map[time.Duration]time.Duration{2 * time.Millisecond: commitEvery, time.Millisecond / 2: crowdCommitEvery} {
		synctest.Test(t, func(t *testing.T) {
			commits := 0
			w := instantWriter(t, &commits)
			waits := make([]time.Duration, 1000)
			var games sync.WaitGroup
			for i := range waits {
				games.Go(func() { waits[i] = timeAppend(t, w, strconv.Itoa(i)) })
				time.Sleep(gap)
			}
			games.Wait()
			if most := len(waits)/int(pace/gap) + 3; commits > most {
				t.Errorf("a move every %v: %d commits, want at most %d", gap, commits, most)
			}
			if longest := slices.Max(waits); longest > pace {
				t.Errorf("a move every %v: one waited %v, want at most %v", gap, longest, pace)
			}
		})
	}
}

func TestAGameAloneOnTheServerDoesNotWaitForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := instantWriter(t, new(int))
		var waited time.Duration
		for range 100 {
			waited += timeAppend(t, w, "solo")
		}
		if waited > commitEvery {
			t.Errorf("100 appends waited %v, want only the pause after the first", waited)
		}
	})
}
