package realtime

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestAGeneratedBoardIsSolvedWhileAFriendWatches(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		player := n.visitor()
		id := player.create(`{"mode":"solo","size":6,"difficulty":"easy"}`)
		socket, snapshot := player.connect(id, `{"phase":"playing","solution":null,"puzzle":{"width":6,"height":6},"you":{"next":1,"errors":[],"mistakes":0}}`)
		sea := seaOf(t, snapshot)

		socket.move(1, "sea", sea[0])
		socket.next("ack", `{"n":1,"errors":[],"mistakes":0}`)
		watcher, seen := n.visitor().connect(id, `{"you":null,"solution":null,"watchers":1}`)
		if marks := seen.text("players", 0, "marks"); strings.Index(marks, "#") != sea[0] {
			t.Errorf("a watcher who joins midway sees %q", marks)
		}
		socket.next("watchers", `{"watchers":1}`)

		socket.move(2, "sea", sea[1:]...)
		socket.next("ack", `{"n":2}`)
		watcher.next("moved", fmt.Sprintf(`{"player":"p1","mark":"sea","cells":%s,"errors":[]}`, encode(sea[1:])))
		won := socket.next("finished", `{"player":"p1","place":1,"mistakes":0}`)
		if won.number("score") != 10000-5*won.number("seconds") {
			t.Errorf("wrong score: %v", won)
		}
		if last := watcher.next("snapshot", `{"phase":"finished"}`); strings.Count(last.text("solution"), "#") != len(sea) {
			t.Errorf("the last snapshot is %v", last)
		}
		mustHold(t, player.call("GET", "/me", ""), fmt.Sprintf(`{"bests":[{"size":6,"score":%d}]}`, won.number("score")))
	})
}

func TestARestartResumesTheGameAndDoesNotChargeTheDowntime(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		clock := &shiftedClock{}
		first := startNode(t, Config{Database: database, now: clock.now})
		player := first.visitor()
		id := player.createSmall("solo")
		socket, _ := player.connect(id, `{}`)
		socket.move(1, "island", 4, 1)
		socket.next("mistake", `{"mistakes":1}`)
		first.stop()
		socket.closesWith(websocket.StatusServiceRestart)

		clock.advance(time.Hour)
		second := startNode(t, Config{Database: database, now: clock.now})
		socket, snapshot := player.on(second).connect(id,
			`{"game":{"interrupted":true},"you":{"next":2,"marks":".o..o.......","errors":[0,1,4],"mistakes":1}}`)
		if elapsed := snapshot.number("elapsed"); elapsed < 1500 || elapsed > 600_000 {
			t.Errorf("the clock reads %d ms, after 1.5 s of play and an hour of downtime", elapsed)
		}
		socket.move(2, "sea", smallSea...)
		socket.next("finished", `{"mistakes":1}`)
	})
}

func TestABadMessageIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	player := n.visitor()
	id := player.createSmall("solo")
	socket, _ := player.connect(id, `{}`)
	for message, want := range map[string]string{
		`{"type":"move"`:   `{"code":"bad-message"}`,
		"\xff":             `{"code":"bad-message"}`,
		`{"type":"dance"}`: `{"code":"bad-message"}`,
		`{"type":"move","n":1,"cells":[null],"mark":"sea"}`: `{"code":"bad-message"}`,
		`{"type":"move","n":1,"cells":[2],"mark":"lava"}`:   `{"code":"bad-message","n":1}`,
		`{"type":"move","n":1,"cells":[2,12],"mark":"sea"}`: `{"code":"bad-cell","n":1,"next":1}`,
		`{"type":"move","n":1,"cells":[2,0],"mark":"sea"}`:  `{"code":"clue-cell"}`,
		`{"type":"move","n":2,"cells":[2],"mark":"sea"}`:    `{"code":"out-of-order","n":2,"next":1}`,
		`{"type":"remove","player":"p1"}`:                   `{"code":"not-a-race"}`,
	} {
		socket.send(message)
		socket.next("error", want)
	}
	watcher, _ := n.visitor().connect(id, `{"players":[{"marks":"............"}]}`)
	watcher.move(1, "sea", 2)
	watcher.next("error", `{"code":"not-seated"}`)
	watcher.send(strings.Repeat(" ", 32<<10+1)) // with more, the server could hang up before all is written
	watcher.closesWith(websocket.StatusMessageTooBig)

	socket.move(1, "sea", smallSea...)
	socket.next("finished", `{"mistakes":0}`)
	socket.move(2, "empty", 2)
	socket.next("error", `{"code":"game-over"}`)
	socket.move(1, "sea", smallSea...)
	socket.next("ack", `{"n":1}`)
}

func TestTheNewestSocketPlays(t *testing.T) {
	t.Parallel()
	player := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	id := player.createSmall("solo")
	older, _ := player.connect(id, `{}`)
	newer, _ := player.connect(id, `{"watchers":0,"players":[{"connected":true}]}`)
	older.next("error", `{"code":"superseded"}`)
	older.closesWith(4001)
	newer.move(1, "sea", 2)
	newer.next("ack", `{"n":1}`)
}

func TestAFullBoardSaysWhyItIsNotSolved(t *testing.T) {
	t.Parallel()
	player := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	socket, _ := player.connect(player.createSmall("solo"), `{}`)
	socket.send(`{"type":"move","n":1,"cells":[1,2,4,5,6,7,8,10,11],"marks":"##o##o###"}`)
	socket.next("ack", `{"errors":[1,2,5,6],"unsolved":[{"flaw":"pool"},{"flaw":"sea-split","cells":[8]}]}`)
}

func TestHintsPointOutAWrongMarkFirstAndAloneSolveTheBoard(t *testing.T) {
	t.Parallel()
	player := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	id := player.create(`{"size":6,"difficulty":"hard"}`)
	socket, snapshot := player.connect(id, `{}`)
	wrong := seaOf(t, snapshot)[0]
	socket.move(1, "island", wrong)
	socket.send(`{"type":"hint"}`)
	hint := socket.next("hint", fmt.Sprintf(`{"technique":"wrong-mark","cells":[%d],"mark":"sea"}`, wrong))
	for n := 2; hint.text("type") == "hint"; n++ {
		socket.send(encode(object{"type": "move", "n": n, "cells": hint["cells"], "mark": hint["mark"]}))
		socket.send(`{"type":"hint"}`)
		for hint = nil; hint.text("type") != "hint" && hint.text("type") != "finished"; {
			hint = socket.until(`{}`)
		}
		if technique := hint.text("technique"); technique == "wrong-mark" || technique == "reveal" {
			t.Fatalf("following the hints led to %v", hint)
		}
	}
	mustHold(t, player.call("GET", "/games/"+id, ""), `{"phase":"finished","players":[{"assisted":true}]}`)
}

func TestAReplayAReviewAndAGhostComeFromTheJournal(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	player, friend := n.visitor(), n.visitor()
	id := player.createSmall("solo")
	socket, _ := player.connect(id, `{}`)
	socket.move(1, "sea", 1)
	socket.move(2, "sea", smallSea...)
	socket.next("ack", `{"n":1}`)
	ghost := fmt.Sprintf(`{"ghost":{"game":%q,"player":"p1"}}`, id)
	friend.refused("GET", "/games/"+id+"/replay", "", 409, "still-playing")
	friend.refused("POST", "/games", ghost, 409, "not-solved")

	socket.move(3, "empty", 1)
	socket.next("finished", `{}`)
	mustHold(t, friend.call("GET", "/games/"+id+"/replay", ""), `{"solution":"..#.###.#.##","players":[{"moves":[
		{"n":1,"cells":[1],"marks":"#","marked":1},{"n":2,"errors":[1,2,5,6]},{"n":3,"marks":".","marked":7}]}]}`)
	review := mustHold(t, player.call("GET", "/games/"+id+"/review", ""), `{"firstWrong":{"n":1,"cell":1,"mark":"sea"}}`)
	if review.text("firstWrong", "step", "technique") == "" {
		t.Errorf("the review names no deduction: %v", review)
	}

	challenger, snapshot := friend.connect(friend.create(ghost), `{"solution":null,"game":{"ghost":{"player":"p1"}},"puzzle":{"clues":[2,0,0,2,0,0,0,0,0,1,0,0]}}`)
	if marked := snapshot.number("game", "ghost", "progress", 2, 1); marked != 7 {
		t.Errorf("the ghost ends on %d marks", marked)
	}
	challenger.send(`{"type":"hint"}`)
	challenger.next("error", `{"code":"no-hints"}`)
}

func TestADailyIsHiddenFromThoseWhoHaveNotPlayedIt(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	player, friend := n.visitor(), n.visitor()
	id := player.create(`{"mode":"daily","size":6}`)
	watcher, _ := friend.connect(id, `{"phase":"lobby","puzzle":null}`)
	socket, snapshot := player.connect(id, `{"phase":"playing"}`)
	socket.move(1, "sea", seaOf(t, snapshot)...)
	watcher.next("progress", `{"player":"p1"}`)
	watcher.until(`{"phase":"finished"}`)
	mustNotLeak(t, watcher.all, "puzzle", "solution", "link", "marks", "cells")
	friend.refused("GET", "/games/"+id+"/replay", "", 403, "hidden")
	friend.refused("GET", "/games/"+id+"/review", "", 403, "hidden")
	friend.refused("POST", "/games", fmt.Sprintf(`{"ghost":{"game":%q,"player":"p1"}}`, id), 403, "hidden")

	own, _ := friend.connect(friend.create(`{"mode":"daily","size":6}`), `{}`)
	friend.refused("GET", "/games/"+id+"/replay", "", 403, "hidden")
	own.send(`{"type":"give-up"}`)
	own.until(`{"phase":"finished"}`)
	friend.connect(id, `{"puzzle":{"width":6}}`)
	friend.call("GET", "/games/"+id+"/replay", "")
}

func mustNotLeak(t *testing.T, messages []object, fields ...string) {
	t.Helper()
	for _, field := range fields {
		if text := encode(messages); strings.Contains(text, `"`+field+`":`) {
			t.Errorf("%q leaked: %s", field, text)
		}
	}
}
