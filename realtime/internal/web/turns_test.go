package web

import (
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestABurstWaitsForItselfAndHoldsUpNoOtherClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns, began := newTurns(1), time.Now()
		crowd, other := netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
		var burst sync.WaitGroup
		for range 20 { // none ends its turn, as if it had a slow peer
			burst.Go(func() {
				if _, err := turns.await(t.Context(), crowd); err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		end, err := turns.await(t.Context(), other)
		if err != nil || time.Since(began) > 0 {
			t.Fatalf("another client waited %v (%v)", time.Since(began), err)
		}
		end()
		end()
		burst.Wait()
		if took := time.Since(began); took != 9*longestTurn {
			t.Errorf("the last of the burst began after %v", took)
		}
		time.Sleep(longestTurn)
		synctest.Wait()
		if len(turns.lines) != 0 {
			t.Errorf("%d lines are left", len(turns.lines))
		}
	})
}
