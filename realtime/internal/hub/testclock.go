//go:build testclock

package hub

import "time"

// Skip lets a test move the clock forward by calling move. The lease is renewed
// between its steps, so the jump is no outage, and what falls due then happens.
func (h *Hub) Skip(d time.Duration, move func(step time.Duration)) error {
	for ; d > 0; d -= 2 * heartbeatEvery {
		if err := h.renewLease(); err != nil {
			return err
		}
		move(min(d, 2*heartbeatEvery))
	}
	h.mu.Lock()
	for _, r := range h.runners {
		r.ring()
	}
	h.mu.Unlock()
	return h.renewLease()
}
