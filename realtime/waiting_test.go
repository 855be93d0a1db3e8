package realtime

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestARematchOnAnotherNodeWaitsForWhoeverStillReadsTheResult(t *testing.T) {
	t.Parallel()
	nodes := startCluster(t, 2)
	ana, twin, reader := nodes[0].named("Ana"), nodes[0].named("ana"), nodes[0].named("Cleo")
	first := ana.createSmall("race")
	giveUpAll(startRace(first, ana, twin, reader))

	second := ana.on(nodes[1]).call("POST", "/games/"+first+"/rematch", "").text("id")
	twin.call("POST", "/games/"+first+"/rematch", "")
	host, _ := ana.on(nodes[1]).connect(second, `{"players":[{"name":"Ana"},{"name":"ana (2)"}]}`)
	other, _ := twin.connect(second, `{}`)
	host.send(`{"type":"ready"}`)
	other.send(`{"type":"ready"}`)
	host.until(`{"game":{"expected":["Cleo"]},"players":[{"ready":true},{"ready":true}]}`)

	mustHold(t, reader.call("POST", "/games/"+first+"/rematch", ""), `{"player":"p3"}`)
	last, _ := reader.connect(second, `{"phase":"lobby","game":{"expected":null}}`)
	last.send(`{"type":"ready"}`)
	host.until(`{"phase":"countdown","players":[{},{},{"name":"Cleo"}]}`)
}

func TestALockedBoardsGroupGoesOnWithoutWhomItRemoved(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana, ben, pest := n.named("Ana"), n.named("Ben"), n.named("Pest")
	first := ana.createSmall("coop")
	host, _ := ana.connect(first, `{}`)
	ben.call("POST", "/games/"+first+"/join", "")
	pest.call("POST", "/games/"+first+"/join", "")
	host.send(`{"type":"remove","player":"p3"}`)
	host.send(`{"type":"lock"}`)
	host.until(`{"game":{"locked":true},"players":[{},{},{"why":"removed"}]}`)
	host.move(1, "sea", smallSea...)
	host.until(`{"phase":"finished"}`)

	second := ana.call("POST", "/games/"+first+"/rematch", "").text("id")
	for _, id := range []string{first, second} {
		pest.refused("POST", "/games/"+id+"/join", "", 403, "removed")
	}
	pest.refused("POST", "/games/"+first+"/rematch", "", 403, "removed")
	n.visitor().refused("POST", "/games/"+second+"/join", "", 403, "locked")
	mustHold(t, ben.call("POST", "/games/"+second+"/join", ""), `{"player":"p2"}`)
}

func TestARoundOfFortyOutlastsTheLossOfEverySocket(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	racers := make([]*visitor, 40)
	for i := range racers {
		racers[i] = n.visitor()
	}
	route := racers[0].hostParty("{}", racers[1:]...)
	id := racers[0].call("POST", route+"/start", smallRound).text("game")
	var lines []*line
	for i, racer := range racers {
		l, cells := racer.enterRound(id), smallSea[:1]
		if i == 0 {
			cells = smallSea
		}
		l.move(1, "sea", cells...)
		l.next("ack", `{}`)
		lines = append(lines, l)
	}
	screen, _ := n.visitor().connect(id, `{"game":{"waitEnds":null}}`)
	for _, l := range lines {
		_ = l.conn.CloseNow()
	}
	for waitEnds := 0; waitEnds < 120_000; {
		waitEnds = screen.next("update", `{}`).number("game", "waitEnds")
	}

	back, _ := racers[39].connect(id, `{"phase":"playing","you":{"next":2}}`)
	back.move(2, "sea", smallSea[1:]...)
	back.next("finished", `{"place":2}`)
}
