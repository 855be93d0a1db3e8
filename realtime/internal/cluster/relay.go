// Package cluster carries commands to the node that owns a game, and that game's
// committed messages back, over NATS.
//
// Nothing here is trusted to arrive. The two ends of a link number what they
// send and tell each other their counts every second. A gap, or silence, breaks
// the link, and the socket attaches again for a new snapshot.
package cluster

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Transport moves bytes between nodes. It may lose, repeat and reorder them.
type Transport interface {
	// Publish must not block for long.
	Publish(address string, data []byte)
	// Subscribe has receive called with each message for address, one at a time.
	Subscribe(address string, receive func(data []byte)) error
}

// envelope is a message between nodes. Beside From, Link and Seq it has one field.
// Nodes of adjacent versions exchange it in a rolling upgrade, so only add to it.
type envelope struct {
	From string `json:"from"`
	Link string `json:"link,omitempty"` // or a call's id
	Seq  int    `json:"seq,omitempty"`

	Attach  *hub.Attachment `json:"attach,omitempty"`
	Command *game.Command   `json:"command,omitempty"`
	Frames  []wire.Frame    `json:"frames,omitempty"`
	End     hub.Ending      `json:"end,omitempty"`
	Counts  map[string]int  `json:"counts,omitempty"` // by link, how much its end has sent
	Call    *hub.Call       `json:"call,omitempty"`
	Reply   *hub.Reply      `json:"reply,omitempty"`
}

// Relay implements [hub.Relay]. It is safe for concurrent use.
type Relay struct {
	transport Transport
	log       *slog.Logger
	address   string
	host      hub.Host

	stopping context.Context // the relay's own lifetime
	stop     context.CancelFunc
	running  sync.WaitGroup

	mu    sync.Mutex
	links map[string]*linkEnd
	calls map[string]pendingCall
}

// NewRelay returns a relay, which the caller must stop.
func NewRelay(transport Transport, log *slog.Logger) *Relay {
	r := &Relay{transport: transport, log: log, links: map[string]*linkEnd{}, calls: map[string]pendingCall{}}
	r.stopping, r.stop = context.WithCancel(context.Background())
	return r
}

// Serve implements [hub.Relay].
func (r *Relay) Serve(address string, host hub.Host) error {
	r.address, r.host = address, host
	if err := r.transport.Subscribe(address, r.receive); err != nil {
		return err
	}
	r.spawn(r.probe)
	return nil
}

// Stop breaks every link. It does not close the transport.
func (r *Relay) Stop() {
	r.mu.Lock()
	r.stop()
	r.mu.Unlock()
	for _, l := range r.allLinks() {
		l.breakOff()
	}
	r.running.Wait()
}

// Drop implements [hub.Relay].
func (r *Relay) Drop(address string) {
	for _, l := range r.allLinks() {
		if l.peer == address {
			l.breakOff()
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, call := range r.calls {
		if call.peer == address {
			call.end(nil)
		}
	}
}

func (r *Relay) spawn(task func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stopping.Err() == nil {
		r.running.Go(task)
	}
}

func (r *Relay) publish(to string, e envelope) {
	e.From = r.address
	data, err := json.Marshal(e)
	if err != nil {
		r.log.Error("cannot encode a message to another node", "error", err)
		return
	}
	r.transport.Publish(to, data)
}

func (r *Relay) receive(data []byte) {
	var e envelope
	if err := json.Unmarshal(data, &e); err != nil {
		r.log.Warn("cannot read a message from another node", "error", err)
		return
	}
	switch {
	case e.Attach != nil:
		r.serveAttach(e)
	case e.Call != nil:
		r.serveCall(e)
	case e.Counts != nil:
		r.checkCounts(e)
	default:
		if l := r.link(e.Link); l != nil {
			l.receive(e)
		} else {
			r.answerCall(e)
		}
	}
}
