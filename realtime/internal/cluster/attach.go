package cluster

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// answerTimeout is how long a node waits for another before it asks the
// database again who owns the game.
const answerTimeout = 1500 * time.Millisecond

// Attach implements [hub.Relay].
func (r *Relay) Attach(ctx context.Context, address string, a hub.Attachment, out hub.Outlet) (hub.Link, error) {
	if address == r.address { // this node's own lapsed lease, which is about to expire
		return nil, hub.ErrUnavailable
	}
	answered := make(chan bool, 1) // whether the first answer was the runner's
	answer := func(ok bool) {
		select {
		case answered <- ok:
		default:
		}
	}
	l := &linkEnd{
		id: rand.Text()[:16], peer: address,
		onData: func(e envelope) { out.Deliver(e.Frames); answer(true) },
		onEnd:  func(why hub.Ending) { out.End(why); answer(why != hub.Broken) },
	}
	if !r.addLink(l) {
		return nil, hub.ErrUnavailable
	}
	r.publish(address, envelope{Link: l.id, Attach: &a})

	select {
	case ok := <-answered:
		if ok {
			return socketEnd{l}, nil
		}
	case <-time.After(answerTimeout):
	case <-ctx.Done():
	}
	l.breakOff()
	return nil, hub.ErrUnavailable
}

// socketEnd implements [hub.Link] at the node that has the socket.
type socketEnd struct{ *linkEnd }

func (s socketEnd) Send(c game.Command) bool {
	s.send(envelope{Command: &c})
	return true
}

func (s socketEnd) Detach() { s.close(hub.Broken) }

// roomEnd implements [hub.Outlet] at the node that has the runner.
type roomEnd struct {
	linkEnd
	detach context.CancelFunc

	// Under receiveMu. A command can come before AttachHere has returned the runner.
	runner hub.Link
	early  []game.Command
}

func (r *Relay) serveAttach(e envelope) {
	ctx, detach := context.WithCancel(r.stopping)
	end := &roomEnd{linkEnd: linkEnd{id: e.Link, peer: e.From}, detach: detach}
	end.onData = end.command
	end.onEnd = func(hub.Ending) { detach() }
	if !r.addLink(&end.linkEnd) {
		detach()
		return
	}
	r.spawn(func() { // loading the game must not hold up other messages
		runner, err := r.host.AttachHere(ctx, *e.Attach, end)
		if err != nil {
			end.End(hub.Broken)
			return
		}
		context.AfterFunc(ctx, runner.Detach)
		end.receiveMu.Lock()
		defer end.receiveMu.Unlock()
		end.runner = runner
		end.forward()
	})
}

func (end *roomEnd) command(e envelope) {
	if e.Command != nil {
		end.early = append(end.early, *e.Command)
		end.forward()
	}
}

// forward never waits for a busy runner, which would hold up every other game.
func (end *roomEnd) forward() {
	if end.runner == nil {
		return
	}
	for _, c := range end.early {
		if !end.runner.Send(c) {
			end.End(hub.Broken)
			break
		}
	}
	end.early = nil
}

func (end *roomEnd) Deliver(frames []wire.Frame) { end.send(envelope{Frames: frames}) }

func (end *roomEnd) End(why hub.Ending) {
	end.close(why)
	end.detach()
}
