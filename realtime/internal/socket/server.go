// Package socket joins WebSockets to the hub. It knows no game rules.
//
// An idle socket costs one goroutine, its reader. Writes go straight to the
// kernel from the goroutine that has something to say, and never block.
package socket

import (
	"context"
	"net/http"
	"sync"

	"github.com/coder/websocket"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Server keeps the open sockets. It is safe for concurrent use.
type Server struct {
	rateLimits bool
	running    sync.WaitGroup

	mu      sync.Mutex
	sockets map[*socket]struct{}
	stopped bool
}

// NewServer returns a server without sockets.
func NewServer(rateLimits bool) *Server {
	return &Server{rateLimits: rateLimits, sockets: map[*socket]struct{}{}}
}

// Accept upgrades a request, whose origin the caller has checked, and returns
// at once so that the request's memory is freed. It calls closed exactly once,
// when the socket has closed or the upgrade has failed.
func (s *Server) Accept(w http.ResponseWriter, r *http.Request, h *hub.Hub, viewer hub.Viewer, closed func()) {
	s.accept(w, r, closed, func(sock *socket) session { return h.Open(viewer.GameID, viewer, sock) })
}

// RefuseLogin is like [Server.Accept], but sends a refusal of the request's login
// and closes the socket. A browser does not tell a page why an upgrade failed.
func (s *Server) RefuseLogin(w http.ResponseWriter, r *http.Request, refusal error, closed func()) {
	s.accept(w, r, closed, func(sock *socket) session {
		sock.send(wire.Error(refusal, 0, 0))
		sock.close(statusSignedOut, string(hub.SignedOut))
		return refused{}
	})
}

// refused is the session of a socket that is closing.
type refused struct{}

func (refused) Send(game.Command) {}
func (refused) Close()            {}

func (s *Server) accept(w http.ResponseWriter, r *http.Request, closed func(), open func(*socket) session) {
	hijacker := &hijacker{ResponseWriter: w}
	conn, err := websocket.Accept(hijacker, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil { // Accept has answered
		closed()
		return
	}
	conn.SetReadLimit(maxMessage)
	sock := newSocket(conn, hijacker.conn, s.rateLimits)

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		sock.abort()
		closed()
		return
	}
	s.sockets[sock] = struct{}{}
	s.running.Go(func() {
		sock.serve(open(sock))
		s.mu.Lock()
		delete(s.sockets, sock)
		s.mu.Unlock()
		closed()
	})
}

// Count returns the number of open sockets.
func (s *Server) Count() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.sockets)
}

// Stop tells every client that the server is restarting, and waits for the
// sockets to close. Once ctx has ended it cuts those that are left.
func (s *Server) Stop(ctx context.Context) {
	s.mu.Lock()
	s.stopped = true
	s.mu.Unlock()
	s.each(func(sock *socket) { sock.End(hub.Restarting) })
	defer context.AfterFunc(ctx, func() { s.each((*socket).abort) })()
	s.running.Wait()
}

func (s *Server) each(do func(*socket)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for sock := range s.sockets {
		do(sock)
	}
}
