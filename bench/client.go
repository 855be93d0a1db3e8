package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// client is one connection, of a player or a watcher.
type client struct {
	driver *driver
	conn   *websocket.Conn
	player int       // from 1, or 0 for a watcher
	rivals []*client // the game's players, with this one among them

	heard   [4]int // moves received of each player
	started bool

	mu  sync.Mutex
	due []time.Time // of each move sent
}

func (c *client) dial(ctx context.Context, url, cookie, hello string) (err error) {
	//nolint:bodyclose // the library closes it
	if c.conn, _, err = websocket.Dial(ctx, url, &websocket.DialOptions{HTTPHeader: http.Header{"Cookie": {cookie}}}); err != nil {
		return err
	}
	c.conn.SetReadLimit(1 << 20)
	go func() { c.driver.fail(c.read()) }()
	if hello == "" {
		return nil
	}
	return c.send([]byte(hello))
}

// send has no context, which would cost the driver a timer for each frame. A
// failed run closes the connection instead.
func (c *client) send(frame []byte) error {
	return c.conn.Write(context.Background(), websocket.MessageText, frame)
}

func (c *client) sendMove(due time.Time) error {
	c.mu.Lock()
	c.due = append(c.due, due)
	n := len(c.due)
	c.mu.Unlock()
	cell, mark, marked := c.driver.board.move(n)
	return c.send(fmt.Appendf(nil, c.driver.dialect.move, c.player, n, cell, mark, marked))
}

func (c *client) read() error {
	var frame bytes.Buffer
	for {
		_, reader, err := c.conn.Reader(context.Background())
		if err != nil {
			return err
		}
		frame.Reset()
		if _, err := frame.ReadFrom(reader); err != nil {
			return err
		}
		for message := range bytes.Lines(frame.Bytes()) { // Centrifuge may put several in a frame
			if err := c.handle(message); err != nil {
				return err
			}
		}
	}
}

// handle searches the message rather than decoding it, to leave the machine to the server.
func (c *client) handle(message []byte) error {
	has := func(text string) bool { return bytes.Contains(message, []byte(text)) }
	switch {
	case has(`"type":"progress"`) || has(`"type":"moved"`):
		player := numberAfter(message, `"player":"p`)
		if player < 1 || player > len(c.rivals) {
			return fmt.Errorf("a move by nobody: %s", message)
		}
		_, _, marked := c.driver.board.move(c.heard[player-1] + 1)
		return c.arrived(player, numberAfter(message, `"marked":`) == marked, message)
	case has(`"type":"ack"`) && c.player > 0:
		return c.arrived(c.player, numberAfter(message, `"n":`) == c.heard[c.player-1]+1, message)
	case has(`"type":"error"`):
		return fmt.Errorf("the server said %s", message)
	case !c.started && has(c.driver.dialect.started):
		c.started = true
		c.driver.started.Add(1)
	case string(bytes.TrimSpace(message)) == "{}": // Centrifuge's ping
		return c.send(message)
	}
	return nil
}

// arrived takes the next move of a player. A relay's echo counts as its ack.
func (c *client) arrived(player int, expected bool, message []byte) error {
	mover := c.rivals[player-1]
	mover.mu.Lock()
	due := mover.due[c.heard[player-1]:]
	mover.mu.Unlock()
	if !expected || len(due) == 0 {
		return fmt.Errorf("a move was lost, doubled or changed after p%d's move %d: %s", player, c.heard[player-1], message)
	}
	c.heard[player-1]++
	c.driver.record(mover == c, time.Since(due[0]))
	return nil
}

func numberAfter(message []byte, key string) (n int) {
	_, digits, found := bytes.Cut(message, []byte(key))
	if !found {
		return -1
	}
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			break
		}
		n = 10*n + int(digit-'0')
	}
	return n
}
