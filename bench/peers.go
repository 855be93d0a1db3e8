package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	_ "net/http/pprof" // the driver reads each server's memory from it
	"os"
	"slices"
	"sync"
	"time"

	"github.com/centrifugal/centrifuge"
	"github.com/coder/websocket"
)

// peerVariable makes this program serve as the peer that it names.
const peerVariable = "NURIKABE_BENCH_PEER"

// servePeerIfAsked never returns in a process that was started as a peer.
func servePeerIfAsked() {
	switch os.Getenv(peerVariable) {
	case "":
		return
	case "relay":
		http.Handle("/rooms/{room}", &relay{rooms: map[string][]*websocket.Conn{}})
	default:
		http.Handle("/rooms/{room}", newCentrifuge())
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The peer is at http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, nil))
}

// relay copies each frame to its room unread, with no queue. It is the least
// that a server on coder/websocket can do.
type relay struct {
	mu    sync.RWMutex
	rooms map[string][]*websocket.Conn
}

func (r *relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	conn, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	room := request.PathValue("room")
	r.mu.Lock()
	r.rooms[room] = append(slices.Clip(r.rooms[room]), conn)
	r.mu.Unlock()
	go r.serve(conn, room)
}

// serve leaves failed writes to the driver, which notices what does not arrive.
func (r *relay) serve(conn *websocket.Conn, room string) {
	ctx := context.Background()
	_ = conn.Write(ctx, websocket.MessageText, []byte(`{"connect":{}}`))
	for {
		kind, frame, err := conn.Read(ctx)
		if err != nil {
			return
		}
		r.mu.RLock()
		members := r.rooms[room]
		r.mu.RUnlock()
		for _, member := range members {
			_ = member.Write(ctx, kind, frame)
		}
	}
}

// newCentrifuge has history on, and otherwise the defaults. Its clients send
// one-way messages, so that a move costs it as many frames as it costs the others.
func newCentrifuge() http.Handler {
	node, err := centrifuge.New(centrifuge.Config{})
	if err != nil {
		log.Fatal(err)
	}
	node.OnConnecting(func(_ context.Context, e centrifuge.ConnectEvent) (centrifuge.ConnectReply, error) {
		return centrifuge.ConnectReply{
			Credentials:   &centrifuge.Credentials{UserID: e.ClientID},
			Subscriptions: map[string]centrifuge.SubscribeOptions{string(e.Data): {}},
		}, nil
	})
	node.OnConnect(func(client *centrifuge.Client) {
		room := client.Channels()[0]
		client.OnMessage(func(e centrifuge.MessageEvent) {
			if _, err := node.Publish(room, slices.Clone(e.Data), centrifuge.WithHistory(100, time.Minute)); err != nil {
				log.Fatal(err)
			}
		})
	})
	if err := node.Run(); err != nil {
		log.Fatal(err)
	}
	return centrifuge.NewWebsocketHandler(node, centrifuge.WebsocketConfig{})
}
