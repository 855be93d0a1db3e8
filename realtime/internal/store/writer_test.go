package store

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
	t.Cleanup(func() { _ = w.stop() })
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
	synctest.Test(t, func(t *testing.T) {
		commits := 0
		w := instantWriter(t, &commits)
		waits := make([]time.Duration, 1000)
		var games sync.WaitGroup
		for i := range waits {
			games.Go(func() { waits[i] = timeAppend(t, w, strconv.Itoa(i)) })
			time.Sleep(commitEvery / 10)
		}
		games.Wait()
		if commits > 101 {
			t.Errorf("%d commits, want one for every ten appends", commits)
		}
		if longest := slices.Max(waits); longest > commitEvery {
			t.Errorf("an append waited %v, want at most %v", longest, commitEvery)
		}
	})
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
