package socket

import (
	"bufio"
	"net"
	"net/http"
)

// bufferSize replaces net/http's 4 KiB in each direction. Most messages are far
// smaller, and a larger one bypasses the buffer.
const bufferSize = 256

// hijacker hands the WebSocket library an [nonblockingConn] with small buffers.
type hijacker struct {
	http.ResponseWriter
	conn *nonblockingConn
}

// Hijack implements [http.Hijacker].
func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	// Gin holds the status back until it is told.
	if lazy, ok := h.ResponseWriter.(interface{ WriteHeaderNow() }); ok {
		lazy.WriteHeaderNow()
	}
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn = newNonblockingConn(conn)
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(h.conn, bufferSize)
	}
	return h.conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.conn, bufferSize)), nil
}
