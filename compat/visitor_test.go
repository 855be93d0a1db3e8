package compat

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// visitor is a browser. Its cookies hold for every node, as they ignore ports.
type visitor struct {
	t      *testing.T
	node   *node
	client *http.Client
}

func (n *node) visitor() *visitor {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &visitor{n.t, n, &http.Client{Jar: must(cookiejar.New(nil))(n.t), CheckRedirect: stay, Timeout: patience}}
}

func (n *node) account(name string) *visitor {
	n.t.Helper()
	v := n.visitor()
	if status, _, body := v.request(http.MethodPost, "/auth/demo", "name="+name); status != http.StatusSeeOther {
		n.t.Fatalf("sign in: %d %.300s", status, body)
	}
	return v
}

func (v *visitor) request(method, path, body string) (int, http.Header, []byte) {
	v.t.Helper()
	request := must(http.NewRequestWithContext(v.t.Context(), method, v.node.url+path, strings.NewReader(body)))(v.t)
	if strings.HasPrefix(body, "name=") {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response := must(v.client.Do(request))(v.t) //nolint:bodyclose // on the next line
	defer response.Body.Close()
	return response.StatusCode, response.Header, must(io.ReadAll(response.Body))(v.t)
}

// call makes a request of the REST API that must succeed.
func (v *visitor) call(method, path, body string) object {
	v.t.Helper()
	status, _, answer := v.request(method, "/api/v1"+path, body)
	if status >= http.StatusBadRequest {
		v.t.Fatalf("%s %s: %d %s", method, path, status, answer)
	}
	return parse(v.t, answer)
}

func (v *visitor) create(settings string) (id string) {
	v.t.Helper()
	return fmt.Sprint(v.call(http.MethodPost, "/games", settings)["id"])
}

func (v *visitor) join(game string) {
	v.t.Helper()
	v.call(http.MethodPost, "/games/"+game+"/join", "")
}

// socket is a visitor's connection to a game.
type socket struct {
	t        *testing.T
	conn     *websocket.Conn
	snapshot object // the latest
}

// connect returns once the first snapshot has come.
func (v *visitor) connect(game string) *socket {
	v.t.Helper()
	conn, _, err := websocket.Dial(v.t.Context(), v.node.url+"/api/v1/games/"+game+"/ws", &websocket.DialOptions{HTTPClient: v.client}) //nolint:bodyclose // the library closes it
	s := &socket{t: v.t, conn: must(conn, err)(v.t)}
	v.t.Cleanup(func() { _ = conn.CloseNow() })
	s.next("snapshot")
	return s
}

func (s *socket) send(message string) *socket {
	s.t.Helper()
	if err := s.conn.Write(s.t.Context(), websocket.MessageText, []byte(message)); err != nil {
		s.t.Fatal(err)
	}
	return s
}

func (s *socket) next(kind string) object { s.t.Helper(); return s.until(object{"type": kind}) }

// until skips to the first message that holds want.
func (s *socket) until(want object) object {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), patience)
	defer cancel()
	var skipped []string
	for {
		_, frame, err := s.conn.Read(ctx)
		if err != nil {
			s.t.Fatalf("waiting for %s: %v, after\n%s", encode(want), err, strings.Join(skipped, "\n"))
		}
		message := parse(s.t, frame)
		if message["type"] == "snapshot" {
			s.snapshot = parse(s.t, frame)
		}
		if losses("", want, message) == nil {
			return message
		}
		skipped = append(skipped, string(frame))
	}
}

// closeCode waits for the server to close the socket.
func (s *socket) closeCode() int {
	ctx, cancel := context.WithTimeout(s.t.Context(), patience)
	defer cancel()
	for {
		if _, _, err := s.conn.Read(ctx); err != nil {
			return int(websocket.CloseStatus(err))
		}
	}
}

// sea returns the sea cells of the puzzle in the latest snapshot.
func (s *socket) sea() (cells []int) {
	s.t.Helper()
	var puzzle engine.Puzzle
	if err := json.Unmarshal([]byte(encode(s.snapshot["puzzle"])), &puzzle); err != nil {
		s.t.Fatal(err)
	}
	for cell, mark := range must(solver.Count(s.t.Context(), puzzle))(s.t).Solution {
		if mark == engine.Sea {
			cells = append(cells, cell)
		}
	}
	return cells
}

// shade makes move n, and waits for its ack.
func (s *socket) shade(n int, cells ...int) {
	s.t.Helper()
	s.send(encode(object{"type": "move", "n": n, "cells": cells, "mark": "sea"})).until(object{"type": "ack", "n": n})
}

// mustHaveShaded checks the latest snapshot's board, and the number of the next move.
func (s *socket) mustHaveShaded(next int, cells ...int) {
	s.t.Helper()
	clues, _ := field(s.snapshot, "puzzle", "clues").([]any)
	marks := []byte(strings.Repeat(".", len(clues)))
	for _, cell := range cells {
		marks[cell] = '#'
	}
	mustHold(s.t, "snapshot", s.snapshot, object{"phase": "playing", "you": object{"next": next, "marks": string(marks)}})
}

// startRace readies everyone, and waits out the countdown.
func startRace(sockets ...*socket) {
	for _, s := range sockets {
		s.send(`{"type":"ready"}`)
	}
	for _, s := range sockets {
		s.until(object{"type": "snapshot", "phase": "playing"})
	}
}
