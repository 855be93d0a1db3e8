package hub

import (
	"context"
	"errors"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Viewer is who is at the other end of a socket or a request.
type Viewer struct {
	GameID     string          `json:"-"`      // the game's own id, whichever the viewer came by
	Player     Player          `json:"player"` // zero without a login
	Visibility wire.Visibility `json:"visibility"`
	// Login is the hash of the cookie that opened a socket. The socket ends when that is revoked.
	Login string `json:"login,omitempty"`
	// OnMove, if set, is called by the socket's reader after it has passed on a move. It must not block.
	OnMove func() `json:"-"`
}

// Attachment asks a runner to take in a socket.
type Attachment struct {
	GameID string    `json:"game"`
	Viewer Viewer    `json:"viewer"`
	Opened time.Time `json:"opened"` // the newest socket of a seat plays
	// Session and Attempt tell a socket that attaches again from a second socket.
	Session string `json:"session"`
	Attempt int    `json:"attempt"`
}

// Ending is why a runner let go of a socket.
type Ending string

// The endings.
const (
	Broken     Ending = "broken"      // the runner or the way to it is lost: attach again
	Superseded Ending = "superseded"  // a newer socket has the seat
	Crowded    Ending = "crowded"     // the game has too many watchers
	Closed     Ending = "closed"      // the game is closed to watchers
	SignedOut  Ending = "signed-out"  // the socket's login has been revoked
	OtherLogin Ending = "other-login" // the browser is now another player than the socket's
	Restarting Ending = "restarting"  // this node is stopping
	Vanished   Ending = "vanished"    // the game has been deleted
	Unreadable Ending = "unreadable"  // the game's journal is damaged
)

// Outlet receives what a runner has for one socket. Its methods must not block,
// and Deliver must not keep the slice.
type Outlet interface {
	Deliver(frames []wire.Frame)
	End(Ending)
}

// Link carries one socket's commands to a runner.
type Link interface {
	// Send does not block. It reports false if the socket already has too many
	// commands waiting. A command sent on a link that has ended is dropped.
	Send(game.Command) bool
	Detach()
}

// Call is a command that comes by REST and wants an answer.
type Call struct {
	GameID   string       `json:"game"`
	Viewer   Viewer       `json:"viewer"`
	Join     bool         `json:"join,omitempty"`     // take a seat, in place of Command
	AsHost   bool         `json:"asHost,omitempty"`   // whoever joins is the group's host
	RollCall bool         `json:"rollCall,omitempty"` // only ask who has the game open
	Command  game.Command `json:"command,omitzero"`
	// Server says that the server itself asks, having checked the right to it.
	Server bool `json:"server,omitempty"`
}

// Reply answers a [Call] once its effect is saved.
type Reply struct {
	Refusal *fault.Error `json:"refusal,omitempty"`
	Seat    int          `json:"seat,omitempty"`
	Rematch string       `json:"rematch,omitempty"`
	Present []Player     `json:"present,omitempty"`
}

// Relay reaches the runners of other nodes. It may lose anything, provided that
// it then ends the link as [Broken].
type Relay interface {
	// Serve makes host reachable at address.
	Serve(address string, host Host) error
	// Attach returns once the runner has answered.
	Attach(ctx context.Context, address string, a Attachment, out Outlet) (Link, error)
	Call(ctx context.Context, address string, c Call) (Reply, error)
	// Drop breaks the links and calls to an address without waiting for its silence.
	Drop(address string)
}

// Host runs what a relay brings in. It never passes anything on to a third node.
type Host interface {
	AttachHere(ctx context.Context, a Attachment, out Outlet) (Link, error)
	CallHere(ctx context.Context, c Call) (Reply, error)
}

// AttachHere implements [Host].
func (h *Hub) AttachHere(ctx context.Context, a Attachment, out Outlet) (Link, error) {
	m := &member{Attachment: a, out: out}
	r, err := h.post(ctx, a.GameID, input{kind: attachInput, member: m})
	if err != nil {
		return nil, err
	}
	return localLink{r, m}, nil
}

// CallHere implements [Host].
func (h *Hub) CallHere(ctx context.Context, c Call) (Reply, error) {
	p := &pendingCall{Call: c, done: make(chan Reply, 1)}
	if _, err := h.post(ctx, c.GameID, input{kind: callInput, call: p}); err != nil {
		return Reply{}, err
	}
	select {
	case reply, ok := <-p.done:
		if ok {
			return reply, nil
		}
	case <-ctx.Done():
	}
	return Reply{}, ErrUnavailable
}

// Do runs a call wherever the game is, and waits out a takeover. The call may
// run more than once, so it must be idempotent. An error is a [*fault.Error].
func (h *Hub) Do(ctx context.Context, c Call) (Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*Lease)
	defer cancel()
	for {
		reply, err := h.CallHere(ctx, c)
		if address, ok := h.owner(err); ok {
			reply, err = h.config.Relay.Call(ctx, address, c)
		}
		switch {
		case errors.Is(err, ErrNotFound), errors.Is(err, ErrUnreadable):
			return Reply{}, fault.From(err)
		case err == nil && reply.Refusal != nil:
			return Reply{}, reply.Refusal
		case err == nil:
			return reply, nil
		case h.stopping.Err() != nil || !pause(ctx, firstRetry):
			return Reply{}, ErrUnavailable
		}
	}
}

type localLink struct {
	runner *runner
	member *member
}

func (l localLink) Send(c game.Command) bool {
	if l.member.queued.Load() > maxQueued {
		return false
	}
	l.member.queued.Add(weight(c))
	if !l.runner.inbox.put(input{kind: commandInput, member: l.member, command: c}, l.runner.hub.config.Now()) {
		l.member.queued.Add(-weight(c))
	}
	return true
}

func (l localLink) Detach() {
	l.runner.inbox.put(input{kind: detachInput, member: l.member}, l.runner.hub.config.Now())
}
