package realtime

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func giveUpAll(lines []*line) {
	for _, l := range lines {
		l.send(`{"type":"give-up"}`)
	}
	lines[0].until(`{"phase":"finished"}`)
}

func TestARematchKeepsTheGroupsHostAndItsChoices(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		t.Parallel()
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		host, ben, cleo, pest := n.named("Host"), n.named("Ben"), n.named("Cleo"), n.named("Pest")
		first := host.create(`{"mode":"race","size":6,"showBoards":false}`)
		pest.call("POST", "/games/"+first+"/join", "")
		lobby, _ := host.connect(first, `{}`)
		lobby.send(`{"type":"remove","player":"p2"}`)
		lobby.send(`{"type":"watchers","allow":false}`)
		lobby.until(`{"game":{"closed":true}}`)
		racers := startRace(first, host, ben, cleo)
		giveUpAll(racers)
		_ = racers[0].conn.CloseNow()

		// The others play the second game without their host.
		second := ben.call("POST", "/games/"+first+"/rematch", "").text("id")
		early, _ := ben.connect(second, `{"game":{"closed":true,"showBoards":false},"players":[{"host":null}]}`)
		early.send(`{"type":"watchers","allow":true}`)
		early.next("error", `{"code":"not-host"}`)
		pest.refused("POST", "/games/"+second+"/join", "", 403, "removed")
		lines := startRace(second, ben, cleo)
		watcher, _ := n.visitor().dial(second)
		watcher.closesWith(4002)
		giveUpAll(lines)

		third := cleo.call("POST", "/games/"+second+"/rematch", "").text("id")
		waiting, _ := cleo.connect(third, `{"game":{"closed":true},"players":[{"name":"Cleo","host":true}]}`)
		n.visitor().signInDemo("Other")
		pest.signInDemo("Other").refused("POST", "/games/"+third+"/join", "", 403, "removed")
		mustHold(t, host.call("POST", "/games/"+first+"/rematch", ""), encode(object{"id": third}))
		waiting.until(`{"players":[{"name":"Cleo","host":null},{"name":"Host","host":true}]}`)
	})
}

func TestARemovedPlayerCannotComeBackThroughAnEarlierGame(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	host, pest := n.visitor(), n.visitor()
	first := host.createSmall("race")
	giveUpAll(startRace(first, host, pest))
	second := pest.call("POST", "/games/"+first+"/rematch", "").text("id")
	host.call("POST", "/games/"+first+"/rematch", "")
	lobby, _ := host.connect(second, `{"players":[{"host":null},{"host":true}]}`)
	lobby.send(`{"type":"remove","player":"p1"}`)
	lobby.send(`{"type":"give-up"}`)
	lobby.until(`{"phase":"finished"}`)
	pest.refused("POST", "/games/"+first+"/rematch", "", 403, "removed")
}

func TestASharedBoardsNextPuzzleKeepsItsHostAndStaysClosed(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	host, ben := n.named("Host"), n.named("Ben")
	first := host.createSmall("coop")
	ben.call("POST", "/games/"+first+"/join", "")
	socket, _ := host.connect(first, `{}`)
	socket.send(`{"type":"watchers","allow":false}`)
	socket.move(1, "sea", smallSea...)
	socket.until(`{"phase":"finished"}`)
	second := ben.call("POST", "/games/"+first+"/rematch", "").text("id")
	ben.connect(second, `{"phase":"playing","game":{"closed":true}}`)
	host.call("POST", "/games/"+second+"/join", "")
	host.connect(second, `{"players":[{"name":"Ben","host":null},{"name":"Host","host":true}]}`)
}

func TestAHostWhoSignsInOnARemovedGuestsBrowserKeepsTheirGroup(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	host, pest := n.visitor().signInDemo("Host"), n.visitor()
	first := host.createSmall("race")
	pest.call("POST", "/games/"+first+"/join", "")
	lobby, _ := host.connect(first, `{}`)
	lobby.send(`{"type":"remove","player":"p2"}`)
	lobby.until(`{"players":[{}]}`)
	giveUpAll(startRace(first, host, n.visitor()))
	pest.signInDemo("Host")
	host.connect(host.call("POST", "/games/"+first+"/rematch", "").text("id"), `{"players":[{"host":true}]}`)
}
