package socket

import (
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

var errOnlyPing = fault.New(fault.BadMessage, "this socket takes no message but a ping")

// A Subscription is a topic of the feed, with what a socket does when the topic is gone.
type Subscription struct {
	feed.Topic
	// Name is what the client asked for. Unless Ends is set, it is told {"type":"gone","topic":Name}.
	Name string
	Ends hub.Ending
}

// Follow is like [Server.Accept], for a client that only follows topics.
func (s *Server) Follow(w http.ResponseWriter, r *http.Request, f *feed.Feed, topics []Subscription, closed func()) {
	s.accept(w, r, closed, func(sock *socket) session {
		joined := following{socket: sock}
		for _, topic := range topics {
			if topic.Every > 0 {
				sock.watched.Store(true)
				sock.pinger.Reset(pingOften)
			}
			joined.leave = append(joined.leave, f.Follow(topic.Topic, feed.Follower{
				Send: func(message []byte) { sock.send(message) },
				Gone: func() { topic.gone(sock) },
			}))
		}
		return joined
	})
}

func (s Subscription) gone(sock *socket) {
	if s.Ends != "" {
		sock.End(s.Ends)
	} else {
		sock.send(wire.Gone(s.Name))
	}
}

// following is the session of a socket that follows topics.
type following struct {
	socket *socket
	leave  []func()
}

func (f following) Send(game.Command) { f.socket.send(wire.Error(errOnlyPing, 0, 0)) }

func (f following) Close() {
	for _, leave := range f.leave {
		leave()
	}
}
