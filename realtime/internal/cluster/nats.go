package cluster

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	subjectPrefix = "nurikabe.node."
	natsTimeout   = 2 * time.Second
)

// NATS is a [Transport] on a NATS server, to which it reconnects for ever.
type NATS struct {
	conn *nats.Conn
}

// DialNATS connects to one of the comma-separated servers.
func DialNATS(servers string, log *slog.Logger) (*NATS, error) {
	conn, err := nats.Connect(servers,
		nats.Name("nurikabe"),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(250*time.Millisecond),
		nats.ReconnectBufSize(-1), // a late message is worth less than a new snapshot
		nats.FlusherTimeout(natsTimeout),
		nats.PingInterval(natsTimeout),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Error("lost NATS", "error", err) }),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("NATS is back") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS failed", "error", err) }),
	)
	if _, malformed := errors.AsType[*url.Error](err); malformed { // its text would show the password
		return nil, errors.New("malformed NATS URL: expected nats://HOST:PORT")
	}
	if err != nil {
		return nil, fmt.Errorf("reach NATS: %w", err)
	}
	return &NATS{conn}, nil
}

// Publish implements [Transport].
func (n *NATS) Publish(address string, data []byte) {
	_ = n.conn.Publish(subjectPrefix+address, data) // the link notices the loss
}

// Subscribe implements [Transport].
func (n *NATS) Subscribe(address string, receive func([]byte)) error {
	if _, err := n.conn.Subscribe(subjectPrefix+address, func(m *nats.Msg) { receive(m.Data) }); err != nil {
		return err
	}
	return n.conn.FlushTimeout(natsTimeout)
}

// Connected reports whether the server is within reach.
func (n *NATS) Connected() bool { return n.conn.IsConnected() }

// Close sends what is buffered, and disconnects.
func (n *NATS) Close() { n.conn.Close() }
