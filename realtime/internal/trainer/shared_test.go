package trainer

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

func TestAClassSharesOneDrillAndEachPupilsNextIsNew(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drills{queue: work.New(2)}
		go func() { // the worker is busy while the class arrives
			_ = d.queue.Run(t.Context(), func(context.Context) error { time.Sleep(time.Second); return nil })
		}()
		synctest.Wait()
		gone, leave := context.WithCancel(t.Context())
		go func() { _, _ = d.next(gone, solver.FinishedIsland) }()
		synctest.Wait()
		leave()

		given := make([]Drill, 40)
		var class sync.WaitGroup
		for i := range given {
			class.Go(func() {
				var err error
				if given[i], err = d.next(t.Context(), solver.FinishedIsland); err != nil {
					t.Error(err)
				}
			})
		}
		class.Wait()
		if len(given[0].Steps) == 0 || slices.ContainsFunc(given, func(other Drill) bool { return !reflect.DeepEqual(other, given[0]) }) {
			t.Error("the class got no drill, or several")
		}
		if again, err := d.next(t.Context(), solver.FinishedIsland); err != nil || reflect.DeepEqual(again, given[0]) {
			t.Errorf("the next drill is the same (%v)", err)
		}
	})
}
