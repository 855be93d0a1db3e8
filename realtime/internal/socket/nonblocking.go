package socket

import (
	"encoding/binary"
	"errors"
	"math"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

const (
	// A peer is dropped once maxBacklog waits for it beyond the kernel's buffer,
	// or a write to it has taken stallTimeout.
	kernelBuffer = 64 << 10
	maxBacklog   = 1 << 20
	stallTimeout = 10 * time.Second

	keptBacklog = 512 // a larger buffer is freed once it is empty
)

var errSlowReader = errors.New("the peer reads too slowly")

// nonblockingConn is a connection whose Write never blocks. It gives the kernel what
// it will take at once, and starts a goroutine only for what is left.
type nonblockingConn struct {
	net.Conn
	raw syscall.RawConn // nil if the connection is not a plain socket

	mu      sync.Mutex
	backlog []byte

	draining bool
	err      error

	// writeOnce is a method value, and written its result. Both are kept here so
	// that a write allocates nothing.
	writeOnce func(fd uintptr) bool
	written   int
}

func newNonblockingConn(conn net.Conn) *nonblockingConn {
	c := &nonblockingConn{Conn: conn}
	if tcp, ok := conn.(*net.TCPConn); ok {
		// Either may fail, at the cost of memory or of speed only.
		_ = tcp.SetWriteBuffer(kernelBuffer)
		c.raw, _ = tcp.SyscallConn()
	}
	c.writeOnce = func(fd uintptr) bool {
		c.written = writeNow(fd, c.backlog)
		return true
	}
	return c
}

// Write takes the library's control frames. Each comes whole, since it fits in the library's buffer.
func (c *nonblockingConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.hasRoom(len(p)) {
		return 0, c.err
	}
	c.backlog = append(c.backlog, p...)
	c.flush()
	return len(p), nil
}

// writeMessages frames text messages itself: the library's locks took a twelfth of a move's time.
func (c *nonblockingConn) writeMessages(messages []wire.Frame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, message := range messages {
		if !c.hasRoom(len(message)) {
			return
		}
		c.backlog = append(appendTextHeader(c.backlog, len(message)), message...)
	}
	c.flush()
}

// appendTextHeader begins a server's only frame of a text message (RFC 6455, section 5.2).
func appendTextHeader(b []byte, length int) []byte {
	const finalText = 0x81
	switch {
	case length < 126:
		return append(b, finalText, byte(length))
	case length <= math.MaxUint16:
		return binary.BigEndian.AppendUint16(append(b, finalText, 126), uint16(length))
	default:
		return binary.BigEndian.AppendUint64(append(b, finalText, 127), uint64(length))
	}
}

// hasRoom drops a peer for whom too much waits. It requires c.mu.
func (c *nonblockingConn) hasRoom(size int) bool {
	if c.err == nil && len(c.backlog)+size > maxBacklog {
		c.fail(errSlowReader)
	}
	return c.err == nil
}

// flush requires c.mu.
func (c *nonblockingConn) flush() {
	if c.draining || len(c.backlog) == 0 {
		return
	}
	c.written = 0
	if c.raw != nil {
		_ = c.raw.Write(c.writeOnce) // drain meets the same error
	}
	switch {
	case c.written < len(c.backlog):
		c.backlog, c.draining = c.backlog[c.written:], true
		go c.drain()
	case cap(c.backlog) > keptBacklog:
		c.backlog = nil
	default:
		c.backlog = c.backlog[:0]
	}
}

func (c *nonblockingConn) drain() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.backlog) > 0 {
		chunk := c.backlog
		c.backlog = nil
		c.mu.Unlock()
		err := c.writeSlowly(chunk)
		c.mu.Lock()
		if err != nil {
			c.fail(err)
		}
	}
	c.draining = false
}

func (c *nonblockingConn) writeSlowly(chunk []byte) error {
	if err := c.SetWriteDeadline(time.Now().Add(stallTimeout)); err != nil {
		return err
	}
	if _, err := c.Conn.Write(chunk); err != nil {
		return err
	}
	return c.SetWriteDeadline(time.Time{})
}

// fail requires c.mu. Closing a TLS connection writes, so it must not be waited for.
func (c *nonblockingConn) fail(err error) {
	c.err, c.backlog = err, nil
	go func() { _ = c.Close() }() // err is the cause that matters
}
