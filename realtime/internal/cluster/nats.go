package cluster

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/nurikabe-race/nurikabe/internal/redact"
)

const (
	subjectPrefix = "nurikabe.node."
	reconnectWait = 250 * time.Millisecond
	natsTimeout   = 2 * time.Second
)

// NATS is a [Transport] on a NATS server, to which it reconnects for ever.
type NATS struct {
	servers string
	log     *slog.Logger
	conn    atomic.Pointer[nats.Conn]

	mu        sync.Mutex
	receivers map[string]func([]byte) // by address
	closed    bool
}

// DialNATS connects to one of the comma-separated servers.
func DialNATS(servers string, log *slog.Logger) (*NATS, error) {
	if !wellFormed(servers) {
		return nil, errors.New("malformed NATS URL: expected nats://HOST:PORT, or nats://USER:PASSWORD@HOST:PORT with any punctuation in the password percent-encoded")
	}
	n := &NATS{servers: servers, log: log, receivers: map[string]func([]byte){}}
	if err := n.dial(); err != nil {
		return nil, err
	}
	return n, nil
}

// wellFormed reads addresses as the library does. That would quote a malformed one,
// and where an @ has ended up after the host, it would dial a piece of the password.
func wellFormed(servers string) bool {
	for server := range strings.SplitSeq(servers, ",") {
		if server = strings.TrimSpace(server); !strings.Contains(server, "://") {
			server = "nats://" + server
		}
		u, err := url.Parse(server)
		if err != nil || strings.Contains(u.Opaque+u.Path+u.RawQuery+u.Fragment, "@") {
			return false
		}
	}
	return true
}

func (n *NATS) dial() error {
	log := n.log
	conn, err := nats.Connect(n.servers,
		nats.RetryOnFailedConnect(n.conn.Load() != nil), // only the first connection may fail
		nats.IgnoreAuthErrorAbort(),
		nats.ClosedHandler(func(*nats.Conn) { time.AfterFunc(reconnectWait, n.redial) }),
		nats.Name("nurikabe"),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(reconnectWait),
		nats.ReconnectBufSize(-1), // a late message is worth less than a new snapshot
		nats.FlusherTimeout(natsTimeout),
		nats.PingInterval(natsTimeout),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Error("lost NATS", "error", err) }),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("NATS is back") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS failed", "error", err) }),
	)
	if err != nil {
		return fmt.Errorf("reach NATS: %w", redact.Cause(err))
	}
	n.conn.Store(conn)
	return nil
}

// redial replaces a connection that the library has closed for good, as it does
// after an error from the server that it does not know.
func (n *NATS) redial() {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.closed {
		return
	}
	err := n.dial()
	for address := range n.receivers {
		err = errors.Join(err, n.subscribe(address))
	}
	if err != nil {
		n.log.Error("cannot connect to NATS again", "error", err)
		n.conn.Load().Close()
		time.AfterFunc(natsTimeout, n.redial)
	}
}

// Publish implements [Transport].
func (n *NATS) Publish(address string, data []byte) {
	_ = n.conn.Load().Publish(subjectPrefix+address, data) // the link notices the loss
}

// Subscribe implements [Transport].
func (n *NATS) Subscribe(address string, receive func([]byte)) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.receivers[address] = receive
	if err := n.subscribe(address); err != nil {
		return err
	}
	return n.conn.Load().FlushTimeout(natsTimeout)
}

func (n *NATS) subscribe(address string) error {
	receive := n.receivers[address]
	_, err := n.conn.Load().Subscribe(subjectPrefix+address, func(m *nats.Msg) { receive(m.Data) })
	return err
}

// Connected reports whether the server is within reach.
func (n *NATS) Connected() bool { return n.conn.Load().IsConnected() }

// Close sends what is buffered, and disconnects.
func (n *NATS) Close() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.closed = true
	n.conn.Load().Close()
}
