package realtime

import (
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestTwoPeopleSolveOneBoardAndGoOnTogether(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		ana, ben := n.visitor(), n.visitor()
		id := ana.createSmall("coop")
		a, _ := ana.connect(id, `{"phase":"playing","game":{"kind":"coop","rules":{"shared":true}}}`)
		a.move(1, "sea", 2, 4)
		a.next("ack", `{"n":1}`)
		ben.call("POST", "/games/"+id+"/join", "")
		b, _ := ben.connect(id, `{"you":{"next":1,"marks":"..#.#.......","authors":[0,0,1,0,1,0,0,0,0,0,0,0]}}`)

		b.send(`{"type":"point","cell":5}`)
		a.next("pointed", `{"player":"p2","cell":5}`)
		b.send(`{"type":"point","cell":12}`)
		b.next("error", `{"code":"bad-cell"}`)
		b.move(1, "island", 4)
		a.next("moved", `{"player":"p2","cells":[4],"mark":"island"}`)
		a.send(`{"type":"move","n":2,"cells":[2,4],"mark":"empty","undo":true}`)
		a.next("ack", `{"n":2,"cells":[2],"marks":"."}`)
		a.send(`{"type":"hint"}`)
		b.next("hint", `{"player":"p1","technique":"wrong-mark","cells":[4]}`)

		b.move(2, "sea", smallSea...)
		for _, l := range []*line{a, b} {
			l.next("finished", `{"place":1}`)
			l.next("snapshot", `{"phase":"finished","game":{"outcome":{"why":"solved","winner":null}},"players":[{"share":null},{"share":7}]}`)
		}
		mustHold(t, ana.call("GET", "/games/"+id+"/result", ""), `{"ranked":false,"mode":"coop"}`)
		next := ben.call("POST", "/games/"+id+"/rematch", "").text("id")
		a.until(encode(object{"game": object{"rematch": next}}))
		mustHold(t, ana.call("POST", "/games/"+id+"/rematch", ""), encode(object{"id": next, "player": "p2"}))
	})
}

func TestAComputersMarksAreHiddenUntilThePersonIsDone(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana, watcher := n.visitor(), n.visitor()
	id := ana.createSmall("race")
	watcher.refused("POST", "/games/"+id+"/computers", `{"level":1}`, 403, "not-seated")
	ana.refused("POST", "/games/"+id+"/computers", `{"level":6}`, 400, "bad-request")
	ana.call("POST", "/games/"+id+"/computers", `{"level":1}`)
	ana.call("PATCH", "/games/"+id, `{"size":6,"difficulty":"easy"}`)
	a, _ := ana.connect(id, `{"players":[{"computer":null},{"computer":1,"ready":true,"connected":true}]}`)
	a.send(`{"type":"ready"}`)
	snapshot := a.until(`{"phase":"playing"}`)
	w, seen := watcher.connect(id, `{"players":[{},{"marks":null}]}`)
	if seen.at("players", 0, "marks") == nil {
		t.Error("the watcher does not see the person's board")
	}
	w.send(`{"type":"cheer","cheer":"clap"}`)
	a.next("cheered", `{"cheer":"clap"}`)

	a.move(1, "sea", seaOf(t, snapshot)...)
	w.until(`{"phase":"finished","game":{"outcome":{"winner":"p1"}},"players":[{},{"state":"solved"}]}`)
	if replay := watcher.call("GET", "/games/"+id+"/replay", ""); replay.at("players", 1, "moves", 0) == nil {
		t.Errorf("the computer has no replay: %s", encode(replay))
	}
	next := ana.call("POST", "/games/"+id+"/rematch", "").text("id")
	mustHold(t, ana.call("GET", "/games/"+next, ""), encode(object{"game": object{"previous": id}, "players": []object{{}, {"computer": 1}}}))
}

func TestARematchOutlivesItsFirstPlayerAndAnOldLinkFindsIt(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana, ben := n.visitor(), n.visitor()
	id := ana.createSmall("race")
	lines := startRace(id, ana, ben)
	lines[0].send(`{"type":"give-up"}`)
	lines[0].next("snapshot", `{"solution":null,"link":null}`)
	ana.refused("GET", "/games/"+id+"/replay", "", 409, "still-playing")

	first := ana.call("POST", "/games/"+id+"/rematch", "").text("id")
	lobby, _ := ana.connect(first, `{}`)
	lobby.send(`{"type":"give-up"}`)
	lobby.until(`{"phase":"finished","game":{"outcome":{"why":"empty"}}}`)

	lines[1].move(1, "sea", smallSea...)
	lines[1].until(`{"phase":"finished"}`)
	second := ben.call("POST", "/games/"+id+"/rematch", "").text("id")
	lines[0].until(encode(object{"game": object{"rematch": second}}))
	mustHold(t, ana.call("POST", "/games/"+id+"/rematch", ""), encode(object{"id": second, "player": "p2"}))
	mustHold(t, ana.call("GET", "/games/"+second, ""), encode(object{"phase": "lobby", "game": object{"previous": id}}))
	for _, old := range []string{id, first, second} {
		mustHold(t, n.visitor().call("GET", "/games/"+old+"/latest", ""), encode(object{"id": second}))
	}
}

func TestAPausedOrClosedGameIsHidden(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana := n.visitor()
	id := ana.create(`{"size":6}`)
	a, snapshot := ana.connect(id, `{}`)
	w, _ := n.visitor().connect(id, `{}`)
	a.send(`{"type":"pause"}`)
	for _, l := range []*line{a, w} {
		l.next("snapshot", `{"phase":"playing","game":{"paused":true},"puzzle":null}`)
	}
	a.send(`{"type":"resume"}`)
	a.next("snapshot", `{"game":{"paused":null},"puzzle":{"width":6}}`)

	a.send(`{"type":"watchers","allow":false}`)
	w.next("error", `{"code":"closed"}`)
	w.closesWith(4002)
	late, _ := n.visitor().dial(id)
	late.closesWith(4002)
	if len(late.all) != 1 {
		t.Errorf("a late watcher got %s", encode(late.all))
	}
	a.move(1, "sea", seaOf(t, snapshot)...)
	a.next("finished", `{}`)
	mustHold(t, ana.call("GET", "/games/"+id+"/result", ""), `{"unranked":"paused"}`)
}

func TestACopyOfALiveBoardIsRefused(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		for body, afterwards := range map[string]int{`{"size":6}`: 201, `{"mode":"daily","size":6}`: 409} {
			ana := n.visitor()
			a, snapshot := ana.connect(ana.create(body), `{}`)
			puzzle := puzzleOf(t, snapshot)
			slices.Reverse(puzzle.Clues) // a half turn
			paste := encode(object{"puzzle": format.URL(puzzle)})
			n.visitor().refused("POST", "/games", paste, 409, "live-puzzle")
			a.send(`{"type":"give-up"}`)
			a.until(`{"phase":"finished"}`)
			if status, text := ana.request("POST", "/api/v1/games", paste); status != afterwards {
				t.Errorf("after the end of %s: %d %s", body, status, text)
			}
		}
	})
}
