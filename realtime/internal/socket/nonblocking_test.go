package socket

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func tcpPair(t *testing.T) (*nonblockingConn, net.Conn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	peer, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = peer.Close(), conn.Close() })
	return newNonblockingConn(conn), peer
}

func TestWritesBeyondTheKernelsBufferArriveInOrder(t *testing.T) {
	conn, peer := tcpPair(t)
	var want []byte
	for i := 0; len(want) < maxBacklog*3/4; i++ {
		chunk := bytes.Repeat([]byte{byte(i)}, 1+i%2000)
		if _, err := conn.Write(chunk); err != nil {
			t.Fatal(err)
		}
		want = append(want, chunk...)
	}
	got := make([]byte, len(want))
	if _, err := io.ReadFull(peer, got); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the bytes differ (%v)", err)
	}
}

func TestAPeerThatNeverReadsIsDroppedWithoutBlockingTheWriter(t *testing.T) {
	conn, _ := tcpPair(t)
	chunk := make([]byte, 1000)
	for written := 0; written < 20*maxBacklog; written += len(chunk) {
		if _, err := conn.Write(chunk); errors.Is(err, errSlowReader) {
			if _, err := conn.Read(chunk); !errors.Is(err, net.ErrClosed) {
				t.Errorf("the reader got %v", err)
			}
			return
		}
	}
	t.Error("the backlog has no bound")
}

func TestAStalledWriteIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ours, peer := net.Pipe()
		defer peer.Close()
		conn := newNonblockingConn(ours)
		if _, err := conn.Write([]byte("unread")); err != nil {
			t.Fatal(err)
		}
		time.Sleep(stallTimeout + time.Second)
		if _, err := conn.Write([]byte("more")); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}
