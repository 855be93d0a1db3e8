package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
)

// A dialect is how to enter a game on one kind of server, and move in it.
type dialect struct {
	// seat makes a game and returns its socket's URL, and a cookie for each player.
	seat func(ctx context.Context, game int) (url string, cookies []string, err error)
	// hello is sent first, unless it is empty.
	hello func(game int) string
	// started is in the message that says that moves may be sent.
	started string
	// move is given the player's number, the move's, its cell and mark, and the count of marked cells.
	move string
}

// The peers relay what Nurikabe Race sends to rivals and to watchers, so all deliver as many bytes.
const (
	progress = `{"type":"progress","player":"p%[1]d","marked":%[5]d,"sea":%[5]d,"mistakes":0}`
	moved    = `{"type":"moved","player":"p%[1]d","cells":[%[3]d],"mark":%[4]q,"errors":[],"marked":%[5]d,"sea":%[5]d,"mistakes":0}`
)

func dialectOf(target, address, puzzle string, players int) dialect {
	relayed, ready := moved, ""
	if players > 1 {
		relayed, ready = progress, `{"type":"ready"}`
	}
	room := func(_ context.Context, game int) (string, []string, error) {
		return fmt.Sprintf("%s/rooms/%d", address, game), make([]string, players), nil
	}
	switch target {
	case "relay":
		return dialect{room, func(int) string { return "" }, `"connect"`, relayed}
	case "centrifuge":
		hello := func(game int) string { return fmt.Sprintf(`{"id":1,"connect":{"data":%d}}`, game) }
		return dialect{room, hello, `"connect"`, `{"send":{"data":` + relayed + `}}`}
	}
	seat := func(ctx context.Context, _ int) (string, []string, error) {
		return seatPlayers(ctx, address+"/api/v1/games", puzzle, players)
	}
	return dialect{seat, func(int) string { return ready }, `"phase":"playing"`, `{"type":"move","n":%[2]d,"cells":[%[3]d],"mark":%[4]q}`}
}

func seatPlayers(ctx context.Context, games, puzzle string, players int) (string, []string, error) {
	mode := "race"
	if players == 1 {
		mode = "solo"
	}
	game, err := post(ctx, games, "", fmt.Sprintf(`{"mode":%q,"puzzle":%q}`, mode, puzzle))
	if err != nil {
		return "", nil, err
	}
	cookies := []string{game.cookie}
	for len(cookies) < players {
		seat, err := post(ctx, games+"/"+game.ID+"/join", "", "{}")
		if err != nil {
			return "", nil, err
		}
		cookies = append(cookies, seat.cookie)
	}
	return games + "/" + game.ID + "/ws", cookies, nil
}

// board is a puzzle, 10×10 by default, on which each player shades the sea but for one
// cell, clears it again, and so on. So no game ends.
type board struct {
	url   string
	cells []int
}

func newBoard(ctx context.Context, binary string, flags ...string) (board, error) {
	output, err := exec.CommandContext(ctx, binary, append([]string{"generate", "--seed=1", "--format=json"}, flags...)...).Output()
	if err != nil {
		return board{}, fmt.Errorf("generate a puzzle: %w", err)
	}
	var generated struct {
		URL      string
		Solution []string
	}
	if err := json.Unmarshal(bytes.TrimSpace(output), &generated); err != nil {
		return board{}, err
	}
	b := board{url: generated.URL}
	for cell, mark := range strings.Join(generated.Solution, "") {
		if mark == '#' {
			b.cells = append(b.cells, cell)
		}
	}
	b.cells = b.cells[1:]
	return b, nil
}

// move describes a player's move n, from 1.
func (b board) move(n int) (cell int, mark string, marked int) {
	round, i := (n-1)/len(b.cells), (n-1)%len(b.cells)
	if round%2 == 0 {
		return b.cells[i], "sea", i + 1
	}
	return b.cells[i], "empty", len(b.cells) - i - 1
}
