package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// player is a seat in Nurikabe Race that reads its messages in full, as a [client] does not.
type player struct {
	conn         *websocket.Conn
	answers      chan answer // closed when the socket is
	moves        int
	sawCountdown bool
	// safe holds the blank cells of every other row, which can all be shaded without an error.
	safe []int

	news, bytes atomic.Int64 // messages that are not answers, and the size of all
}

// answer is a message that a player waits for.
type answer struct {
	Type, Phase, Code, Technique, Mark string
	Cells                              []int
	You                                struct{ Next int }
	Puzzle                             struct {
		Width int
		Clues []int
	}
}

// dial opens a socket, which closes with ctx.
func dial(ctx context.Context, url, cookie string) (*websocket.Conn, error) {
	//nolint:bodyclose // the library closes it
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPHeader: http.Header{"Cookie": {cookie}}})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(1 << 20)
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	return conn, nil
}

// takeSeat opens a game's socket, and waits for play to begin.
func takeSeat(ctx context.Context, gameURL, cookie string) (*player, error) {
	conn, err := dial(ctx, gameURL+"/ws", cookie)
	if err != nil {
		return nil, err
	}
	p := &player{conn: conn, answers: make(chan answer, 1)}
	go p.read()
	snapshot, open := <-p.answers
	if !open || snapshot.Type != "snapshot" {
		return nil, fmt.Errorf("the game did not begin: %+v", snapshot)
	}
	p.moves = max(0, snapshot.You.Next-1)
	for cell, clue := range snapshot.Puzzle.Clues {
		if clue == 0 && cell/snapshot.Puzzle.Width%2 == 0 {
			p.safe = append(p.safe, cell)
		}
	}
	return p, nil
}

func (p *player) read() {
	defer close(p.answers)
	for {
		_, frame, err := p.conn.Read(context.Background())
		var a answer
		if err != nil || json.Unmarshal(frame, &a) != nil {
			return
		}
		p.bytes.Add(int64(len(frame)))
		if a.Type == "snapshot" && a.Phase == "countdown" {
			p.sawCountdown = true
		}
		if a.Type == "ack" || a.Type == "hint" || a.Type == "error" || a.Type == "snapshot" && a.Phase != "countdown" {
			p.answers <- a
		} else {
			p.news.Add(1)
		}
	}
}

func (p *player) send(message map[string]any) error {
	return wsjson.Write(context.Background(), p.conn, message)
}

func (p *player) ask(message map[string]any) (answer, error) {
	if err := p.send(message); err != nil {
		return answer{}, err
	}
	a, open := <-p.answers
	if !open {
		return a, fmt.Errorf("the socket closed before the answer to %v", message)
	}
	return a, nil
}

func (p *player) sendMove(mark string, cells ...int) error {
	p.moves++
	return p.send(map[string]any{"type": "move", "n": p.moves, "cells": cells, "mark": mark})
}

func (p *player) awaitAck() error {
	if a := <-p.answers; a.Type != "ack" {
		return fmt.Errorf("a move was answered with %+v", a)
	}
	return nil
}

func (p *player) move(mark string, cells ...int) error {
	if err := p.sendMove(mark, cells...); err != nil {
		return err
	}
	return p.awaitAck()
}

// keepMoving moves at a steady pace until ctx ends, whatever became of the earlier
// moves, and times each ack from when its move was due. It never solves the board.
func (p *player) keepMoving(ctx context.Context, every time.Duration) (acks latencies, err error) {
	unacked := make(chan time.Time, 1000)
	var sendErr error
	go func() {
		defer close(unacked)
		for due, more := time.Now().Add(rand.N(every)), true; more; due = due.Add(every) {
			time.Sleep(time.Until(due))
			cell, mark, _ := board{cells: p.safe}.move(p.moves + 1)
			sendErr = p.sendMove(mark, cell)
			unacked <- due
			more = sendErr == nil && ctx.Err() == nil
		}
	}()
	for due := range unacked {
		if err := p.awaitAck(); err != nil {
			return nil, err
		}
		acks = append(acks, time.Since(due))
	}
	return acks, sendErr
}
