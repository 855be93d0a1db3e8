package boards

import (
	"runtime"
	"sync/atomic"
	"time"
)

// workSlice is how long background work runs before it rests.
const workSlice = 500 * time.Microsecond

// pacer makes the generator rest for at least as long as it runs. Go would
// preempt it only every 10 ms, and on one core each step of a move would wait
// that long. It serves one goroutine.
type pacer struct{ rested time.Time }

// Pace implements [generator.Pacer].
func (p *pacer) Pace() {
	if worked := time.Since(p.rested); worked > workSlice {
		// The cap keeps a process that was suspended from resting as long again.
		time.Sleep(min(worked, 100*workSlice))
		p.rested = time.Now()
	}
}

// hurriedSlice is how long work that a player waits for runs before it lets moves through.
const hurriedSlice = 4 * time.Millisecond

// yielder is the pacer for a board that a player waits for. It rests briefly, and
// only while boards are being made on every core. It serves one goroutine.
type yielder struct {
	making *atomic.Int64
	rested time.Time
}

// Pace implements [generator.Pacer].
func (y *yielder) Pace() {
	if time.Since(y.rested) < hurriedSlice {
		return
	}
	if int(y.making.Load()) >= runtime.GOMAXPROCS(0) {
		time.Sleep(hurriedSlice / 4)
	}
	y.rested = time.Now()
}
