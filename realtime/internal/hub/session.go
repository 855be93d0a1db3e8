package hub

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

const (
	firstRetry = 100 * time.Millisecond
	lastRetry  = 800 * time.Millisecond
	// quietAttempts are made before the client is told. A hand-over takes fewer.
	quietAttempts = 3
	queueRetry    = 5 * time.Millisecond
)

// Session is one socket's place in a game. It outlives runners: when its link
// breaks, it finds the game's owner again and the client gets a new snapshot.
type Session struct {
	hub    *Hub
	client Outlet // never ended as Broken

	// mu is held through an attempt to attach. So a command that answers the new
	// snapshot waits for the new link, and is not refused.
	mu         slowMutex
	attachment Attachment
	link       Link // nil while the game is out of reach
	closed     bool
}

// slowMutex is a lock that may be held across a wait on the network. Waiting for
// a sync.Mutex would stop the fake clock of testing/synctest.
type slowMutex chan struct{}

func (m slowMutex) Lock()   { m <- struct{}{} }
func (m slowMutex) Unlock() { <-m }

// Open connects a client to a game. The caller must close the session.
func (h *Hub) Open(gameID string, viewer Viewer, client Outlet) *Session {
	s := &Session{hub: h, client: client, mu: make(slowMutex, 1), attachment: Attachment{
		GameID: gameID, Viewer: viewer, Opened: h.config.Now(), Session: rand.Text(),
	}}
	if !s.attach() {
		go s.reattach()
	}
	return s
}

// Send passes on a command. It blocks while too many of this session's are waiting.
func (s *Session) Send(c game.Command) {
	for !s.trySend(c) {
		time.Sleep(queueRetry)
	}
	if onMove := s.attachment.Viewer.OnMove; onMove != nil && c.Verb == game.Move {
		onMove()
	}
}

func (s *Session) trySend(c game.Command) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.link != nil {
		return s.link.Send(c)
	}
	if !s.closed {
		s.client.Deliver([]wire.Frame{wire.Error(ErrUnavailable, c.N, 0)})
	}
	return true
}

// Close takes the client out of the game.
func (s *Session) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.link != nil {
		s.link.Detach()
	}
	s.link, s.closed = nil, true
}

// attach makes one attempt, and reports whether no further one is needed.
func (s *Session) attach() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return true
	}
	h := s.hub
	ctx, cancel := context.WithTimeout(h.stopping, storeTimeout)
	defer cancel()

	s.attachment.Attempt++
	out := sessionOutlet{s, s.attachment.Attempt}
	link, err := h.AttachHere(ctx, s.attachment, out)
	if address, ok := h.owner(err); ok {
		link, err = h.config.Relay.Attach(ctx, address, s.attachment, out)
	}
	switch {
	case err == nil:
		return s.keep(ctx, link)
	case errors.Is(err, ErrNotFound):
		s.client.End(Vanished)
	case errors.Is(err, ErrUnreadable):
		s.client.End(Unreadable)
	case h.stopping.Err() != nil:
		s.client.End(Restarting)
	default:
		return false
	}
	return true
}

// keep puts a new link to use unless the login has been revoked, and reports
// whether it could tell. It asks after attaching: from then on the runner hears
// of a revocation, so none falls between the two.
func (s *Session) keep(ctx context.Context, link Link) bool {
	login := s.attachment.Viewer.Login
	if login == "" {
		s.link = link
		return true
	}
	live, err := s.hub.config.LiveLogins(ctx, []string{login})
	switch {
	case err != nil:
		link.Detach()
		return false
	case len(live) == 0:
		link.Detach()
		s.closed = true
		s.client.End(SignedOut)
	default:
		s.link = link
	}
	return true
}

func (s *Session) reattach() {
	wait := firstRetry
	for failures := 0; ; failures++ {
		if failures == quietAttempts {
			s.client.Deliver([]wire.Frame{wire.Error(ErrUnavailable, 0, 0)})
		}
		pause(s.hub.stopping, wait)
		if s.attach() {
			return
		}
		wait = min(2*wait, lastRetry)
	}
}

// sessionOutlet is the outlet of one attempt.
type sessionOutlet struct {
	session *Session
	attempt int
}

func (o sessionOutlet) Deliver(frames []wire.Frame) { o.session.client.Deliver(frames) }

func (o sessionOutlet) End(why Ending) {
	s := o.session
	if why != Broken {
		s.client.End(why)
		return
	}
	go func() { // the caller must not wait for s.mu
		s.mu.Lock()
		current := s.link != nil && s.attachment.Attempt == o.attempt
		if current {
			s.link = nil
		}
		s.mu.Unlock()
		if current {
			s.reattach()
		}
	}()
}
