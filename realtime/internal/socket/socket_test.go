package socket

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type pipeWriter struct {
	*httptest.ResponseRecorder
	conn net.Conn
}

func (w pipeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return w.conn, bufio.NewReadWriter(bufio.NewReader(w.conn), bufio.NewWriter(w.conn)), nil
}

// answerPings reads ping frames, whose payload is short, and sends each back as a masked pong.
func answerPings(peer net.Conn) {
	for header := make([]byte, 2); ; {
		if _, err := io.ReadFull(peer, header); err != nil {
			return
		}
		payload := make([]byte, header[1])
		_, _ = io.ReadFull(peer, payload)
		_, _ = peer.Write(append([]byte{0x8a, 0x80 | header[1], 0, 0, 0, 0}, payload...))
	}
}

func TestAHalfOpenSocketIsClosedAndAQuietOneIsNot(t *testing.T) {
	for name, c := range map[string]struct {
		peer   func(net.Conn)
		closed bool
	}{
		"half open": {func(peer net.Conn) { _, _ = io.Copy(io.Discard, peer) }, true},
		"quiet":     {answerPings, false},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ours, peer := net.Pipe()
				request := httptest.NewRequest(http.MethodGet, "/", nil)
				request.Header = http.Header{
					"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
					"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
				}
				h := &hijacker{ResponseWriter: pipeWriter{httptest.NewRecorder(), ours}}
				conn, err := websocket.Accept(h, request, nil)
				if err != nil {
					t.Fatal(err)
				}
				defer newSocket(conn, h.conn, false).abort()
				go c.peer(peer)
				reading := conn.CloseRead(t.Context())

				time.Sleep(3 * pingEvery)
				if closed := reading.Err() != nil; closed != c.closed {
					t.Errorf("closed: %v", closed)
				}
			})
		})
	}
}

func TestAClientReadsMessagesOfEachLengthClass(t *testing.T) {
	var sent []wire.Frame
	for _, length := range []int{0, 125, 126, 65535, 65536} {
		sent = append(sent, bytes.Repeat([]byte("x"), length))
	}
	sockets := NewServer(false)
	defer sockets.Stop(t.Context())
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sockets.accept(w, r, func() {}, func(sock *socket) session {
			sock.Deliver(sent)
			return refused{}
		})
	}))
	defer site.Close()
	conn, _, err := websocket.Dial(t.Context(), site.URL, nil) //nolint:bodyclose // the library closes it
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(1 << 20)
	for _, want := range sent {
		if kind, got, err := conn.Read(t.Context()); err != nil || kind != websocket.MessageText || !bytes.Equal(got, want) {
			t.Fatalf("for %d bytes, got %d of kind %v (%v)", len(want), len(got), kind, err)
		}
	}
}
