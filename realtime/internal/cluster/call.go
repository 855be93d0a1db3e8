package cluster

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// pendingCall waits for another node's answer.
type pendingCall struct {
	peer   string
	answer chan *hub.Reply
}

// end takes nil for a failure. Only the first answer counts.
func (c pendingCall) end(reply *hub.Reply) {
	select {
	case c.answer <- reply:
	default:
	}
}

// Call implements [hub.Relay].
func (r *Relay) Call(ctx context.Context, address string, c hub.Call) (hub.Reply, error) {
	id, answer := rand.Text()[:16], make(chan *hub.Reply, 1)
	r.mu.Lock()
	r.calls[id] = pendingCall{address, answer}
	r.mu.Unlock()
	defer func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.calls, id)
	}()

	r.publish(address, envelope{Link: id, Call: &c})
	select {
	case reply := <-answer:
		if reply != nil {
			return *reply, nil
		}
	case <-time.After(answerTimeout):
	case <-ctx.Done():
	}
	return hub.Reply{}, hub.ErrUnavailable
}

func (r *Relay) serveCall(e envelope) {
	r.spawn(func() {
		answer := envelope{Link: e.Link, End: hub.Broken}
		if reply, err := r.host.CallHere(r.stopping, *e.Call); err == nil {
			answer = envelope{Link: e.Link, Reply: &reply}
		}
		r.publish(e.From, answer)
	})
}

// answerCall ignores an envelope that no call is waiting for.
func (r *Relay) answerCall(e envelope) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls[e.Link].end(e.Reply)
}
