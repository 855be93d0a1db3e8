package realtime

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// A run of all the tests must see every operation of openapi.yaml succeed.
func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.Cleanup(func(code int) {
		filtered := slices.ContainsFunc([]string{"test.run", "test.skip", "test.list"}, func(name string) bool { return flag.Lookup(name).Value.String() != "" })
		if untried := untriedOperations(); code == 0 && !filtered && len(untried) > 0 {
			fmt.Println("FAIL: no test saw these operations succeed:", untried)
			code = 1
		}
		os.Exit(code)
	}))
}

// patience only ends a test that would hang.
const patience = 30 * time.Second

// smallPuzzle has one solution, whose sea is smallSea:
//
//	2 . # 2
//	# # # .
//	# 1 # #
const smallPuzzle = "2 . . 2\n. . . .\n. 1 . ."

var smallSea = []int{2, 4, 5, 6, 8, 10, 11}

// node is a server on a real port.
type node struct {
	*Server
	t    *testing.T
	http *httptest.Server
}

var nodesStarted sync.Map // by test

// seedOf gives each node of a test its own boards, the same in every run.
func seedOf(t *testing.T) uint64 {
	count, _ := nodesStarted.LoadOrStore(t, new(atomic.Uint64))
	return count.(*atomic.Uint64).Add(1)
}

func startNode(t *testing.T, config Config) *node {
	t.Helper()
	config.Logger = cmp.Or(config.Logger, slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})))
	config.noChores = true // stocking large boards would take most of the suite's time
	config.seed = seedOf(t)
	server, err := New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}

	n := &node{Server: server, t: t, http: httptest.NewServer(server.Handler())}
	t.Cleanup(n.stop)
	return n
}

func (n *node) stop() {
	n.http.Close()
	if err := n.Shutdown(context.Background()); err != nil {
		n.t.Errorf("shut down: %v", err)
	}
}

// shiftedClock is the real clock, moved on by a test.
type shiftedClock struct{ by atomic.Int64 }

func (c *shiftedClock) now() time.Time          { return time.Now().Add(time.Duration(c.by.Load())) }
func (c *shiftedClock) advance(d time.Duration) { c.by.Add(int64(d)) }

// visitor is a browser's cookies. Cookies ignore the port, so they work on every node.
type visitor struct {
	t      *testing.T
	node   *node
	client *http.Client
	header http.Header
}

func (n *node) visitor() *visitor {
	jar, _ := cookiejar.New(nil)
	return &visitor{t: n.t, node: n, client: &http.Client{Jar: jar, Transport: n.http.Client().Transport}, header: http.Header{}}
}

func (v *visitor) on(n *node) *visitor {
	return &visitor{t: v.t, node: n, client: &http.Client{Jar: v.client.Jar, Transport: n.http.Client().Transport}, header: v.header}
}

// object is decoded JSON.
type object map[string]any

// at follows a path of keys and indexes, and returns nil where it leads nowhere.
func (o object) at(path ...any) any {
	var value any = map[string]any(o)
	for _, step := range path {
		switch container := value.(type) {
		case map[string]any:
			key, _ := step.(string)
			value = container[key]
		case []any:
			i, ok := step.(int)
			if !ok || i >= len(container) {
				return nil
			}
			value = container[i]
		default:
			return nil
		}
	}
	return value
}

func (o object) text(path ...any) string {
	text, _ := o.at(path...).(string)
	return text
}

func (o object) number(path ...any) int {
	number, _ := o.at(path...).(float64)
	return int(number)
}

// holds reports whether got has all that want has. In want, null asks for absence.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && holds(fields[key], value)
		}
		return ok
	case []any:
		items, ok := got.([]any)
		ok = ok && len(items) == len(want)
		for i := range want {
			ok = ok && holds(items[i], want[i])
		}
		return ok
	default:
		return got == want
	}
}

func parse(t *testing.T, text string) object {
	t.Helper()
	var o object
	if err := json.Unmarshal([]byte(text), &o); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return o
}

func encode(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func mustHold(t *testing.T, got object, want string) object {
	t.Helper()
	if !holds(map[string]any(got), map[string]any(parse(t, want))) {
		t.Fatalf("got  %s\nwant %s", encode(got), want)
	}
	return got
}

func (v *visitor) request(method, path, body string) (int, string) {
	v.t.Helper()
	request, _ := http.NewRequestWithContext(v.t.Context(), method, v.node.http.URL+path, strings.NewReader(body))
	request.Header = v.header.Clone()
	response, err := v.client.Do(request)
	if err != nil {
		v.t.Errorf("%s %s: %v", method, path, err)
		return 0, "{}"
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	holdToOpenAPI(v.t, body, response, text)
	return response.StatusCode, string(text)
}

// call makes a request under /api/v1 that must succeed.
func (v *visitor) call(method, path, body string) object {
	v.t.Helper()
	status, text := v.request(method, "/api/v1"+path, body)
	if status/100 != 2 {
		v.t.Fatalf("%s %s: %d %s", method, path, status, text)
	}
	if text == "" {
		return nil
	}
	return parse(v.t, text)
}

// refused makes a request under /api/v1 that must fail, and returns the message.
func (v *visitor) refused(method, path, body string, status int, code string) string {
	v.t.Helper()
	got, text := v.request(method, "/api/v1"+path, body)
	problem := parse(v.t, text)
	if got != status || problem.text("error", "code") != code || problem.text("error", "message") == "" {
		v.t.Errorf("%s %s %.80s: got %d %s, want %d %s", method, path, body, got, text, status, code)
	}
	return problem.text("error", "message")
}

func (v *visitor) create(body string) string {
	v.t.Helper()
	return v.call("POST", "/games", body).text("id")
}

func (v *visitor) createSmall(mode string) string {
	v.t.Helper()
	return v.create(encode(object{"mode": mode, "puzzle": smallPuzzle}))
}

// line is an open socket.
type line struct {
	t    *testing.T
	conn *websocket.Conn
	all  []object // every message read so far
}

func (v *visitor) dial(id string) (*line, int) { return v.dialRoute("/games/" + id + "/ws") }

func (v *visitor) dialRoute(route string) (*line, int) {
	ctx, cancel := context.WithTimeout(v.t.Context(), patience)
	defer cancel()
	//nolint:bodyclose // the library closes it
	conn, response, err := websocket.Dial(ctx, v.node.http.URL+"/api/v1"+route,
		&websocket.DialOptions{HTTPClient: v.client, HTTPHeader: v.header})
	if response == nil {
		v.t.Fatal(err)
	}
	if err != nil {
		return nil, response.StatusCode
	}
	v.t.Cleanup(func() { _ = conn.CloseNow() })
	return &line{t: v.t, conn: conn}, response.StatusCode
}

// connect opens a socket, whose first message must be a snapshot that holds want.
func (v *visitor) connect(id, want string) (*line, object) {
	v.t.Helper()
	l, status := v.dial(id)
	if l == nil {
		v.t.Fatalf("the upgrade got status %d", status)
	}
	first, err := l.read()
	if err != nil || first.text("type") != "snapshot" {
		v.t.Fatalf("the first message is %v (%v)", first, err)
	}
	return l, mustHold(v.t, first, want)
}

func (l *line) send(text string) {
	l.t.Helper()
	if err := l.conn.Write(l.t.Context(), websocket.MessageText, []byte(text)); err != nil {
		l.t.Fatal(err)
	}
}

func (l *line) move(n int, mark string, cells ...int) {
	l.t.Helper()
	l.send(encode(object{"type": "move", "n": n, "cells": cells, "mark": mark}))
}

func (l *line) read() (object, error) {
	ctx, cancel := context.WithTimeout(l.t.Context(), patience)
	defer cancel()
	_, frame, err := l.conn.Read(ctx)
	if err != nil {
		return nil, err
	}
	message := parse(l.t, string(frame))
	l.all = append(l.all, message)
	return message, nil
}

// next skips to the next message of a type, which must hold want.
func (l *line) next(kind, want string) object {
	l.t.Helper()
	return mustHold(l.t, l.until(encode(object{"type": kind})), want)
}

// until skips to the first message that holds want.
func (l *line) until(want string) object {
	l.t.Helper()
	for {
		message, err := l.read()
		if err != nil {
			l.t.Fatalf("waiting for %s: %v\nread: %s", want, err, encode(l.all))
		}
		if holds(map[string]any(message), map[string]any(parse(l.t, want))) {
			return message
		}
	}
}

func (l *line) closesWith(status websocket.StatusCode) {
	l.t.Helper()
	for {
		if _, err := l.read(); err != nil {
			if websocket.CloseStatus(err) != status {
				l.t.Fatalf("closed with %v, want %d", err, status)
			}
			return
		}
	}
}

// seaOf solves a snapshot's puzzle.
func seaOf(t *testing.T, snapshot object) []int {
	t.Helper()
	var puzzle engine.Puzzle
	if err := json.Unmarshal([]byte(encode(snapshot["puzzle"])), &puzzle); err != nil {
		t.Fatal(err)
	}
	result, err := solver.Count(t.Context(), puzzle)
	if err != nil || result.Verdict != solver.Unique {
		t.Fatalf("the puzzle's verdict is %q (%v)", result.Verdict, err)
	}
	var sea []int
	for cell, mark := range result.Solution {
		if mark == engine.Sea {
			sea = append(sea, cell)
		}
	}
	return sea
}

// startRace seats the others, readies everyone and waits out the countdown.
func startRace(id string, host *visitor, others ...*visitor) []*line {
	host.t.Helper()
	var lines []*line
	for _, v := range append([]*visitor{host}, others...) {
		v.call("POST", "/games/"+id+"/join", "")
		l, _ := v.connect(id, `{"phase":"lobby","puzzle":null}`)
		lines = append(lines, l)
	}
	for _, l := range lines {
		l.send(`{"type":"ready"}`)
	}
	for _, l := range lines {
		l.next("snapshot", `{"phase":"countdown","puzzle":null}`)
		l.next("snapshot", `{"phase":"playing","solution":null}`)
	}
	return lines
}
