package boards

import "time"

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
