package realtime

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestALossToAComputerCountsOnceAndAtOnce(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana := n.visitor()
	socket := ana.raceComputers(5)
	socket.until(`{"game":{"outcome":{"winner":"p2"}}}`)
	const want = `{"levels":[{},{},{},{},{"won":0,"lost":1}]}`
	mustHold(t, ana.call("GET", "/me/computers", ""), want)
	socket.send(`{"type":"give-up"}`)
	socket.until(`{"phase":"finished"}`)
	mustHold(t, ana.call("GET", "/me/computers", ""), want)
}

func TestTheLoserOfAMatchHasTheirRatingWhileTheyPlayOn(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	ana, ben := n.visitor().signInDemo("Ana"), n.visitor().signInDemo("Ben")
	ana.call("POST", "/match", "")
	id := ben.call("POST", "/match", "").text("game")
	winner, _ := ana.connect(id, `{}`)
	loser, _ := ben.connect(id, `{}`)
	winner.send(`{"type":"ready"}`)
	loser.send(`{"type":"ready"}`)
	sea := seaOf(t, winner.until(`{"phase":"playing"}`))
	mustHold(t, ben.call("GET", "/games/"+id+"/rating", ""), `{"rating":null}`)

	winner.move(1, "sea", sea...)
	loser.next("finished", `{"place":1}`)
	if rated := ben.call("GET", "/games/"+id+"/rating", ""); rated.number("rating", "after") >= rated.number("rating", "before") {
		t.Errorf("the loser got %v", rated)
	}
	n.visitor().refused("GET", "/games/"+id+"/rating", "", 404, "not-found")
}
