package db

import (
	"context"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestWhenTheEraserRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var passes atomic.Int64
		var failing atomic.Bool
		e := startEraser(func(context.Context) error {
			passes.Add(1)
			if failing.Load() {
				return errLogInUse
			}
			return nil
		}, slog.New(slog.DiscardHandler))
		expect := func(when string, wait time.Duration, want int64) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			if got := passes.Swap(0); got != want {
				t.Errorf("%s: %d passes, want %d", when, got, want)
			}
		}

		expect("at the start", 0, 1)
		for range 10 {
			e.request()
		}
		expect("after a run of requests", time.Minute, 1)
		expect("unasked", eraseEvery, 1)
		failing.Store(true)
		e.request()
		expect("failing", 0, 1)
		failing.Store(false)
		expect("after a failure", time.Minute, 1)
		if err := e.stop(); err != nil {
			t.Error(err)
		}
		expect("at the stop", 0, 1)
	})
}
