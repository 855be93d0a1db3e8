package realtime

import (
	"net/http"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// raceComputers starts a race on the small puzzle, and returns the host's socket.
func (v *visitor) raceComputers(levels ...int) *line {
	v.t.Helper()
	id := v.createSmall("race")
	for _, level := range levels {
		v.call("POST", "/games/"+id+"/computers", encode(object{"level": level}))
	}
	socket, _ := v.connect(id, `{"phase":"lobby"}`)
	socket.send(`{"type":"ready"}`)
	socket.until(`{"phase":"playing"}`)
	return socket
}

func TestTheRecordAgainstComputers(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		ana := n.visitor()
		mustHold(t, ana.call("GET", "/me/computers", ""), `{"suggested":1}`)

		socket := ana.raceComputers(1, 1)
		socket.move(1, "sea", smallSea...)
		socket.next("finished", `{"player":"p1","place":1}`)

		socket = ana.raceComputers(5)
		socket.send(`{"type":"give-up"}`)
		socket.until(`{"phase":"finished"}`)

		const want = `{"suggested":2,"levels":[{"won":1,"lost":0},{"won":0},{},{},{"level":5,"won":0,"lost":1}]}`
		mustHold(t, ana.call("GET", "/me/computers", ""), want)
		ana.page("/race", http.StatusOK, "You have won 1 and lost 0.")

		elsewhere := n.visitor().signInDemo("Ana")
		ana.signInDemo("Ana")
		mustHold(t, elsewhere.call("GET", "/me/computers", ""), want)
		ana.call("DELETE", "/me", "")
	})
}
