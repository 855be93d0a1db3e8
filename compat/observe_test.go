package compat

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// smallPuzzle is solved by shading smallSea.
//
//	2 . # 2
//	# # # .
//	# 1 # #
const smallPuzzle = "https://puzz.link/p?nurikabe/4/3/2h2k1h"

var smallSea = []int{2, 4, 5, 6, 8, 10, 11}

func smallGame(mode string) string { return encode(object{"mode": mode, "puzzle": smallPuzzle}) }

// pages is what a server answers outside its REST API: pages, probes and the names of metrics.
func pages(t *testing.T, v *version) object {
	n := v.serve(t, newSQLite(t))
	player := n.account("Otter")
	game := player.create(smallGame("solo"))
	player.connect(game).shade(1, smallSea...)
	_, _, home := player.request(http.MethodGet, "/", "")
	fill := strings.NewReplacer(
		"GAME", game,
		"PLAYER", fmt.Sprint(field(player.call(http.MethodGet, "/me", ""), "player", "id")),
		"/assets/SCRIPT", regexp.MustCompile(`/assets/[^"]+\.js`).FindString(string(home)),
	)
	seen := object{}
	for path := range strings.FieldsSeq(`/healthz /readyz /favicon.ico /assets/SCRIPT / /race /import /learn /daily /daily/archive
		/g/GAME /g/GAME/replay /c/GAME/p1 /leaderboards /leaderboards?size=6&difficulty=hard&period=week /leaderboards/ratings
		/players/PLAYER /account /sign-in`) {
		for _, method := range []string{http.MethodGet, http.MethodHead} {
			status, header, _ := player.request(method, fill.Replace(path), "")
			if v == released && status >= http.StatusBadRequest {
				t.Fatalf("the release answers %s %s with %d", method, path, status)
			}
			kind, _, _ := strings.Cut(header.Get("Content-Type"), ";")
			seen[method+" "+path] = fmt.Sprint(status, " ", kind)
		}
	}
	for name := range n.measures() {
		seen[name] = true
	}
	return seen
}

// conversation sends every message of the released protocol, and returns the answers by their occasion.
func conversation(t *testing.T, v *version) object {
	n := v.serve(t, newSQLite(t))
	seen := object{}
	playAlone(n, seen)
	playRace(n, seen)
	if v == released {
		kinds := slices.Collect(maps.Values(seen))
		for name, example := range parse(t, []byte(v.read(t, "realtime/testdata/messages.json")))["server"].(object) {
			if !slices.ContainsFunc(kinds, func(m any) bool { return field(m, "type") == field(example, "type") }) {
				t.Fatalf("the conversation draws no message like %s", name)
			}
		}
	}
	blur(seen, "id", "message", "elapsed", "seconds", "score")
	return seen
}

func playAlone(n *node, seen object) {
	player := n.account("Otter")
	game := player.create(smallGame("solo"))
	first := player.connect(game)
	seen["solo start"] = first.snapshot
	for occasion, message := range map[string]string{
		"no JSON":          `move`,
		"unknown type":     `{"type":"nonsense"}`,
		"cell out of grid": `{"type":"move","n":1,"cells":[12],"mark":"sea"}`,
		"cell of a clue":   `{"type":"move","n":1,"cells":[0],"mark":"sea"}`,
		"move ahead":       `{"type":"move","n":5,"cells":[1],"mark":"sea"}`,
		"removal alone":    `{"type":"remove","player":"p2"}`,
	} {
		seen[occasion] = first.send(message).next("error")
	}
	seen["ping"] = first.send(`{"type":"ping"}`).next("pong")
	const fillWrongly = `{"type":"move","n":1,"cells":[1,2,4,5,6,7,8,10,11],"marks":"##o##o###"}`
	seen["wrong board"] = first.send(fillWrongly).next("ack")
	seen["mistake"] = first.next("mistake")
	seen["move repeated"] = first.send(fillWrongly).next("ack")
	seen["move undone"] = first.send(`{"type":"move","n":2,"cells":[1],"mark":"empty"}`).next("ack")
	seen["hint"] = first.send(`{"type":"hint"}`).next("hint")

	second := player.connect(game)
	seen["solo resumed"] = second.snapshot
	seen["superseded"] = first.next("error")
	seen["superseded, close code"] = first.closeCode()
	seen["solo solved"] = second.send(`{"type":"move","n":3,"cells":[4],"mark":"sea"}`).next("finished")
	seen["solo over"] = second.next("snapshot")
	seen["move too late"] = second.send(`{"type":"move","n":4,"cells":[1],"mark":"island"}`).next("error")
}

func playRace(n *node, seen object) {
	const firstMove = `{"type":"move","n":1,"cells":[2,4],"mark":"sea"}`
	otter, heron, crab := n.account("Otter"), n.account("Heron"), n.account("Crab")
	game := otter.create(smallGame("race"))
	heron.join(game)
	crab.join(game)
	host, rival, watcher := otter.connect(game), heron.connect(game), crab.connect(game)
	seen["lobby"] = watcher.snapshot
	seen["move too early"] = host.send(firstMove).next("error")
	seen["ready"] = host.send(`{"type":"ready"}`).next("roster")
	seen["not ready"] = host.send(`{"type":"ready","ready":false}`).next("roster")
	seen["guest removes"] = rival.send(`{"type":"remove","player":"p3"}`).next("error")
	seen["host removes nobody"] = host.send(`{"type":"remove","player":"p9"}`).next("error")
	host.send(`{"type":"remove","player":"p3"}`)
	seen["removed"] = watcher.next("error")
	seen["watcher counted"] = host.next("watchers")

	host.send(`{"type":"ready"}`)
	seen["countdown"] = rival.send(`{"type":"ready"}`).until(object{"phase": "countdown"})
	seen["race start"] = host.until(object{"phase": "playing"})
	seen["race watched"] = watcher.until(object{"phase": "playing"})
	seen["watcher moves"] = watcher.send(firstMove).next("error")
	seen["hint in a race"] = host.send(`{"type":"hint"}`).next("error")
	seen["removal too late"] = host.send(`{"type":"remove","player":"p2"}`).next("error")
	seen["move"] = host.send(firstMove).next("ack")
	seen["move, to a rival"], seen["move, to a watcher"] = rival.next("progress"), watcher.next("moved")
	host.shade(2, smallSea[2:]...)
	seen["race won"] = rival.next("finished")
	seen["race over"] = rival.send(`{"type":"give-up"}`).until(object{"phase": "finished"})
}
