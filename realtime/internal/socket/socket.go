package socket

import (
	"bytes"
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

const (
	maxMessage = 32 << 10 // twice a move that sets every cell of the largest board

	// The burst takes the moves that a client queued while it was offline.
	messageRate  = 50
	messageBurst = 2000
	hintCost     = 25  // in messages, as is a cheer
	maxRefusals  = 200 // in a row, before the socket is closed

	// A socket that has been silent for pingEvery must answer a ping in as long again.
	pingEvery = 30 * time.Second
	// pingOften is for a socket that keeps its player in a queue, where others should not be given somebody who has gone.
	pingOften = 3 * time.Second

	statusSuperseded websocket.StatusCode = 4001
	statusClosed     websocket.StatusCode = 4002
	statusSignedOut  websocket.StatusCode = 4003
)

var errTooFast = fault.New(fault.RateLimited, "too many messages: the limit is %d a second", messageRate)

// endings says how the client learns of each.
var endings = map[hub.Ending]struct {
	refusal *fault.Error
	status  websocket.StatusCode
}{
	hub.Superseded: {fault.New(fault.Superseded, "this game is now open in a newer connection"), statusSuperseded},
	hub.Crowded:    {fault.New(fault.TooManyWatchers, "this game has reached its limit of watchers"), websocket.StatusTryAgainLater},
	hub.Closed:     {fault.New(fault.Closed, "this game is closed to watchers"), statusClosed},
	hub.SignedOut:  {fault.New(fault.NoLogin, "this browser has been signed out"), statusSignedOut},
	hub.OtherLogin: {fault.New(fault.LoginChanged, "this browser has changed to another account"), statusSignedOut},
	hub.Vanished:   {hub.ErrNotFound, websocket.StatusNormalClosure},
	hub.Unreadable: {hub.ErrUnreadable, websocket.StatusTryAgainLater},
	hub.Restarting: {nil, websocket.StatusServiceRestart},
}

// socket is one client's connection. It implements [hub.Outlet].
type socket struct {
	conn    *websocket.Conn
	network *nonblockingConn
	limiter *rate.Limiter // nil without rate limits
	heard   atomic.Bool
	closing atomic.Bool
	pinger  *time.Timer
	watched atomic.Bool // it is pinged often
}

func newSocket(conn *websocket.Conn, network *nonblockingConn, rateLimits bool) *socket {
	s := &socket{conn: conn, network: network}
	if rateLimits {
		s.limiter = rate.NewLimiter(messageRate, messageBurst)
	}
	// The timer is armed only after the assignment, which keepAlive reads. Sockets
	// that open together, after a restart, do not stay in step.
	s.pinger = time.AfterFunc(time.Hour, s.keepAlive)
	s.pinger.Reset(pingEvery + rand.N(pingEvery/4)) // jitter
	return s
}

// session is what a socket is joined to: a game or a feed.
type session interface {
	Send(game.Command)
	Close()
}

// serve reads until the socket closes.
func (s *socket) serve(session session) {
	defer func() {
		s.closing.Store(true)
		s.pinger.Stop()
		session.Close()
		_ = s.conn.CloseNow() // it has closed or failed already
	}()
	for refusals := 0; ; {
		allowed, err := s.handleNext(session)
		if err != nil {
			return
		}
		if allowed {
			refusals = 0
		} else if refusals++; refusals == maxRefusals {
			s.close(websocket.StatusTryAgainLater, string(errTooFast.Code))
		}
	}
}

// readBuffers are taken only once a message has begun, so an idle socket holds none.
var readBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *socket) handleNext(session session) (allowed bool, err error) {
	_, message, err := s.conn.Reader(context.Background())
	if err != nil {
		return false, err
	}
	frame := readBuffers.Get().(*bytes.Buffer)
	defer readBuffers.Put(frame)
	frame.Reset()
	if _, err := frame.ReadFrom(message); err != nil {
		return false, err
	}
	s.heard.Store(true)
	return s.handle(session, frame.Bytes()), nil
}

// handle reports false if the message was over the rate limit.
func (s *socket) handle(session session, frame []byte) bool {
	command, err := wire.Decode(frame)
	switch {
	case !s.allow(command):
		s.send(wire.Error(errTooFast, command.N, 0))
		return false
	case err != nil:
		s.send(wire.Error(err, command.N, 0))
	case command.Verb == wire.Ping:
		s.send(wire.Pong())
	default:
		session.Send(command)
	}
	return true
}

func (s *socket) allow(c game.Command) bool {
	cost := 1
	if c.Verb == game.Hint || c.Verb == game.Cheer {
		cost = hintCost
	}
	return s.limiter == nil || s.limiter.AllowN(time.Now(), cost)
}

func (s *socket) send(frames ...wire.Frame) { s.Deliver(frames) }

// Deliver writes the frames with one system call. A failure closes the
// connection, which the reader then notices.
func (s *socket) Deliver(frames []wire.Frame) {
	if !s.closing.Load() {
		s.network.writeMessages(frames)
	}
}

// End tells the client why, and closes the socket.
func (s *socket) End(why hub.Ending) {
	ending := endings[why]
	if ending.refusal != nil {
		s.send(wire.Error(ending.refusal, 0, 0))
	}
	s.close(ending.status, string(why))
}

func (s *socket) close(status websocket.StatusCode, reason string) {
	if !s.closing.Swap(true) {
		go func() { _ = s.conn.Close(status, reason) }() // it waits for the peer, who may be gone
	}
}

// abort cuts the connection without a handshake.
func (s *socket) abort() {
	s.closing.Store(true)
	s.pinger.Stop()
	_ = s.network.Close() // it may have closed already
}

func (s *socket) keepAlive() {
	every := pingEvery
	if s.watched.Load() {
		every = pingOften
	}
	if !s.heard.Swap(false) {
		ctx, cancel := context.WithTimeout(context.Background(), every)
		defer cancel()
		if s.conn.Ping(ctx) != nil {
			s.abort()
		}
	}
	if !s.closing.Load() {
		s.pinger.Reset(every)
	}
}
