//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

const (
	pingEvery  = time.Second
	maxSilence = 3 * time.Second // after which a connection counts as dead
)

// message has the fields of the server's messages that a player needs.
type message struct {
	Type, Phase, Code string
	N, Place          int
	Player            playerNumber
	Cells             []int
	Mark              engine.Mark
	Puzzle            *engine.Puzzle
	You               *struct {
		Player playerNumber
		Next   int
		Marks  engine.Marks
	}
}

// playerNumber is the number in a name such as "p2".
type playerNumber int

func (n *playerNumber) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "p%d", (*int)(n))
	return err
}

// player follows the protocol to the letter: it moves at its own pace whether
// or not it is connected, and resends only after a snapshot. A watcher is a
// player without a seat.
type player struct {
	*crowd
	browser  *http.Client
	seat     seat
	plan     []move
	made     []time.Time // when each move of the plan so far was made
	acked    int
	finished bool

	conn   *websocket.Conn
	synced bool // this connection has had a snapshot
}

// attend plays or watches a game to its end, on whichever node answers.
func (c *crowd) attend(ctx context.Context, browser *http.Client, game string) error {
	p := &player{crowd: c, browser: browser, seat: seat{game: game}}
	defer func() { c.ledger.setWaiting(p.seat, nil) }()
	clock := time.NewTicker(c.pace/2 + rand.N(c.pace))
	defer clock.Stop()
	for node := ""; !p.finished; {
		p.synced, node = false, c.stack.nextURL(node)
		address := node + "/api/v1/games/" + game + "/ws"
		conn, response, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: browser}) //nolint:bodyclose // the library closes it
		switch {
		case err == nil:
			err = p.converse(ctx, conn, clock.C)
		case response == nil || response.StatusCode >= http.StatusInternalServerError:
			p.makeMove(ctx)
			err = pause(ctx, c.pace)
		}
		if err != nil {
			return fmt.Errorf("game %s, seat %d: %w", game, p.seat.number, err)
		}
	}
	return nil
}

// converse returns nil when the connection or the game has ended, and an error
// when the server has broken a promise.
func (p *player) converse(ctx context.Context, conn *websocket.Conn, clock <-chan time.Time) error {
	p.conn = conn
	defer conn.CloseNow() //nolint:errcheck // it may have closed already
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	frames := make(chan []byte)
	go readFrames(ctx, conn, frames)
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	for !p.finished {
		select {
		case <-clock:
			p.makeMove(ctx)
		case <-ping.C:
			p.send(ctx, map[string]any{"type": "ping"})
		case frame, open := <-frames:
			if !open {
				return context.Cause(ctx)
			}
			if err := p.handle(ctx, frame); err != nil {
				return fmt.Errorf("%w: %s", err, frame)
			}
		}
	}
	return nil
}

func readFrames(ctx context.Context, conn *websocket.Conn, frames chan<- []byte) {
	defer close(frames)
	for {
		limited, cancel := context.WithTimeout(ctx, maxSilence)
		_, frame, err := conn.Read(limited)
		cancel()
		if err != nil {
			return
		}
		select {
		case frames <- frame:
		case <-ctx.Done():
		}
	}
}

// send ignores failure, which ends the connection and so is noticed by its reader.
func (p *player) send(ctx context.Context, fields map[string]any) {
	_ = wsjson.Write(ctx, p.conn, fields)
}

func (p *player) makeMove(ctx context.Context) {
	if len(p.made) == len(p.plan) {
		return
	}
	p.made = append(p.made, time.Now())
	p.ledger.setWaiting(p.seat, p.made[p.acked:])
	if p.synced {
		p.sendMove(ctx, len(p.made))
	}
}

func (p *player) sendMove(ctx context.Context, n int) {
	m := p.plan[n-1]
	p.send(ctx, map[string]any{"type": "move", "n": n, "cells": []int{m.cell}, "mark": m.mark, "ago": time.Since(p.made[n-1]).Milliseconds()})
}

func (p *player) handle(ctx context.Context, frame []byte) error {
	var m message
	if err := json.Unmarshal(frame, &m); err != nil {
		return err
	}
	mover := seat{p.seat.game, int(m.Player)}
	switch m.Type {
	case "snapshot":
		return p.resume(ctx, m)
	case "ack":
		return p.confirm(m.N)
	case "moved":
		p.ledger.sight(sighting{mover, move{m.Cells[0], m.Mark}})
	case "finished":
		p.ledger.place(placing{mover, m.Place})
		if mover == p.seat { // any node must have the result by now
			return p.call(ctx, p.browser, http.MethodGet, "/api/v1/games/"+p.seat.game+"/result", "", nil)
		}
	case "error":
		// A snapshot must follow these. If none does, the wait for an ack fails the run.
		if m.Code != "unavailable" && m.Code != "out-of-order" && m.Code != "superseded" && m.Code != "game-over" {
			return fmt.Errorf("refused after move %d", p.acked)
		}
	}
	return nil
}

// confirm records that the server has vouched for the moves up to n.
func (p *player) confirm(n int) error {
	if n > len(p.made) {
		return fmt.Errorf("move %d was never made", n)
	}
	for ; p.acked < n; p.acked++ {
		p.ledger.ack(p.seat, p.plan[p.acked], p.made[p.acked])
	}
	p.ledger.setWaiting(p.seat, p.made[p.acked:])
	return nil
}

func (p *player) resume(ctx context.Context, snapshot message) (err error) {
	p.synced, p.finished = true, snapshot.Phase == "finished"
	you := snapshot.You
	if you == nil {
		return nil
	}
	p.seat.number = int(you.Player)
	if snapshot.Phase == "lobby" {
		p.send(ctx, map[string]any{"type": "ready"})
	}
	if you.Next <= p.acked {
		return fmt.Errorf("move %d was acked and is gone", p.acked)
	}
	if snapshot.Puzzle == nil {
		return nil
	}
	if p.plan == nil {
		if p.plan, err = planMoves(ctx, *snapshot.Puzzle); err != nil {
			return err
		}
	}
	if err := p.confirm(you.Next - 1); err != nil {
		return err
	}
	marks := make(engine.Marks, len(snapshot.Puzzle.Clues))
	for _, m := range p.plan[:p.acked] {
		marks[m.cell] = m.mark
	}
	if marks.String() != you.Marks.String() {
		return fmt.Errorf("the marks should be %s", marks)
	}
	for n := you.Next; n <= len(p.made) && !p.finished; n++ {
		p.sendMove(ctx, n)
	}
	return nil
}

// planMoves returns a solve in random order, with a few slips, that wins on its last move.
func planMoves(ctx context.Context, puzzle engine.Puzzle) ([]move, error) {
	result, err := solver.Count(ctx, puzzle)
	if err != nil {
		return nil, err
	}
	if result.Verdict != solver.Unique {
		return nil, fmt.Errorf("the puzzle's solutions are %s", result.Verdict)
	}
	var plan []move
	won := 0
	for _, cell := range rand.Perm(len(puzzle.Clues)) {
		switch {
		case puzzle.Clues[cell] != 0:
		case result.Solution[cell] != engine.Sea:
			plan = append(plan, move{cell, engine.Island})
		default:
			if rand.IntN(10) == 0 {
				plan = append(plan, move{cell, engine.Island})
			}
			plan = append(plan, move{cell, engine.Sea})
			won = len(plan)
		}
	}
	return plan[:won], nil
}
