package socket

import (
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

var errOnlyPing = fault.New(fault.BadMessage, "this socket takes no message but a ping")

// Feeds are what a socket can follow. [hub.Feeds] implements it.
type Feeds interface {
	Follow(key string, out hub.Outlet) (leave func())
}

// AcceptFollower is like [Server.Accept], for a client that only follows a feed.
func (s *Server) AcceptFollower(w http.ResponseWriter, r *http.Request, feeds Feeds, key string, closed func()) {
	s.accept(w, r, closed, func(sock *socket) session { return following{sock, feeds.Follow(key, sock)} })
}

// following is the session of a socket that follows a feed.
type following struct {
	socket *socket
	leave  func()
}

func (f following) Send(game.Command) { f.socket.send(wire.Error(errOnlyPing, 0, 0)) }
func (f following) Close()            { f.leave() }
