package realtime

import (
	"fmt"
	"image/png"
	"strings"
	"sync"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestARaceShowsEachViewerWhatTheyMaySee(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		t.Parallel()
		n := startNode(t, Config{Database: database})
		host, rival, latecomer := n.visitor(), n.visitor(), n.visitor()
		id := host.createSmall("race")
		lines := startRace(id, host, rival)
		first, second := lines[0], lines[1]
		latecomer.refused("POST", "/games/"+id+"/join", "", 409, "already-started")
		watcher, _ := latecomer.connect(id, `{"you":null,"players":[{"marks":"............"},{"marks":"............"}]}`)

		first.move(1, "sea", 1, 2, 5, 6)
		second.next("progress", `{"player":"p1","marked":4}`)
		watcher.next("moved", `{"player":"p1","errors":[1,2,5,6]}`)
		first.move(2, "sea", 4, 8, 10, 11)
		second.next("mistake", `{"player":"p1","mistakes":1}`)
		first.move(3, "empty", 1)
		second.next("finished", `{"player":"p1","place":1,"mistakes":1}`)
		mustNotLeak(t, second.all, "cells", "solution")
		rival.refused("GET", "/games/"+id+"/replay", "", 409, "still-playing")
		rival.refused("POST", "/games", fmt.Sprintf(`{"ghost":{"game":%q,"player":"p1"}}`, id), 403, "hidden")

		second, _ = rival.connect(id, `{"solution":null,"players":[{"marks":null,"state":"solved"},{}]}`)
		first.next("snapshot", `{"phase":"playing","players":[{},{"marks":"............"}]}`)
		second.move(1, "sea", smallSea...)
		first.next("moved", `{"player":"p2"}`)
		watcher.until(`{"type":"finished","player":"p2","place":2}`)
		watcher.next("snapshot", `{"phase":"finished"}`)
	})
}

func TestTheHostRunsTheLobby(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	host, guest := n.visitor(), n.visitor()
	id := host.create(`{"mode":"race","size":6,"difficulty":"easy"}`)
	hosting, _ := host.connect(id, `{"players":[{"host":true}]}`)
	guest.call("PATCH", "/me", `{"name":"<b>សុភា</b>"}`)

	visiting, _ := guest.connect(id, `{"you":null}`)
	mustHold(t, guest.call("POST", "/games/"+id+"/join", ""), `{"player":"p2"}`)
	mustHold(t, guest.call("POST", "/games/"+id+"/join", ""), `{"player":"p2"}`)
	visiting.next("snapshot", `{"you":{"player":"p2"},"watchers":0}`)
	hosting.next("roster", `{"players":[{},{"name":"<b>សុភា</b>","connected":true}]}`)

	guest.refused("PATCH", "/games/"+id, `{"size":8}`, 403, "not-host")
	host.refused("PATCH", "/games/"+id, `{"size":7}`, 400, "bad-request")
	host.call("PATCH", "/games/"+id, `{"size":8,"showBoards":false}`)
	visiting.until(`{"type":"roster","game":{"width":8,"difficulty":"easy","showBoards":false}}`)

	hosting.send(`{"type":"remove","player":"p2"}`)
	visiting.next("error", `{"code":"removed"}`)
	visiting.next("snapshot", `{"you":null,"players":[{"player":"p1"}]}`)
	guest.refused("POST", "/games/"+id+"/join", "", 403, "removed")
	mustNotLeak(t, append(hosting.all, visiting.all...), "puzzle")

	_, code := host.request("GET", "/api/v1/games/"+id+"/qr", "")
	if picture, err := png.Decode(strings.NewReader(code)); err != nil || picture.Bounds().Dx() < 200 {
		t.Errorf("the QR code is no picture: %v", err)
	}
}

// rematchAtOnce has all click together, and returns the one game that they are in.
func rematchAtOnce(t *testing.T, id string, players ...*visitor) string {
	t.Helper()
	answers := make([]string, len(players))
	var clicks sync.WaitGroup
	for i, player := range players {
		clicks.Go(func() { _, answers[i] = player.request("POST", "/api/v1/games/"+id+"/rematch", "") })
	}
	clicks.Wait()
	next, seats := parse(t, answers[0]).text("id"), map[string]bool{}
	for _, answer := range answers {
		seats[mustHold(t, parse(t, answer), fmt.Sprintf(`{"id":%q}`, next)).text("player")] = true
	}
	if lobby := players[0].call("GET", "/games/"+next, ""); len(seats) != len(players) || len(lobby["players"].([]any)) != len(players) {
		t.Errorf("the answers were %v, and the lobby is %v", answers, lobby)
	}
	return next
}

func TestARematchKeepsEveryoneInOneGame(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		t.Parallel()
		n := startNode(t, Config{Database: database})
		players := []*visitor{n.visitor(), n.visitor(), n.visitor(), n.visitor()}
		id := players[0].createSmall("race")
		lines := startRace(id, players[0], players[1:]...)
		players[0].refused("POST", "/games/"+id+"/rematch", "", 409, "still-playing")
		for _, l := range lines {
			l.send(`{"type":"give-up"}`)
		}
		lines[0].until(`{"phase":"finished"}`)
		n.visitor().refused("POST", "/games/"+id+"/rematch", "", 403, "not-seated")
		next := rematchAtOnce(t, id, players...)
		lines[0].next("roster", fmt.Sprintf(`{"game":{"rematch":%q}}`, next))
	})
}
