package trainer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// drillTime bounds the search for one drill.
const drillTime = 10 * time.Second

// drills makes drills on the work queue. All who ask for a technique while a drill
// of it is being made get that drill, so a class costs no more than one pupil.
type drills struct {
	queue  *work.Queue
	making singleflight.Group
}

func (d *drills) next(ctx context.Context, t solver.Technique) (Drill, error) {
	made := d.making.DoChan(string(t), func() (_ any, err error) {
		defer func() {
			if cause := recover(); cause != nil { // on this goroutine it would end the process
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		// The others still wait for it if the first to ask goes away.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*drillTime)
		defer cancel()
		return work.Get(ctx, d.queue, func(turn context.Context) (Drill, error) {
			turn = work.Limit(turn, drillTime)
			drill, err := NewDrill(turn, t, rand.Uint64())
			if err != nil && turn.Err() != nil {
				return drill, work.ErrBusy
			}
			return drill, err
		})
	})
	work.NoteWaiting(ctx)
	select {
	case result := <-made:
		drill, _ := result.Val.(Drill)
		return drill, result.Err
	case <-ctx.Done():
		return Drill{}, work.ErrBusy
	}
}
