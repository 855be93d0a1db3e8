package realtime

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestASharedBoardIsReplayedAndReviewedAsOne(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana, ben := n.visitor(), n.visitor()
	id := ana.createSmall("coop")
	a, _ := ana.connect(id, `{}`)
	ben.call("POST", "/games/"+id+"/join", "")
	b, _ := ben.connect(id, `{}`)
	a.move(1, "sea", 2)
	b.next("moved", `{}`)
	b.move(1, "island", 4)
	a.next("moved", `{}`)
	a.move(2, "sea", 5)
	a.move(3, "sea", smallSea...)
	a.next("finished", `{}`)

	mustHold(t, ana.call("GET", "/games/"+id+"/replay", ""),
		`{"players":[{"moves":[{"order":1},{"order":3},{"order":4}]},{"moves":[{"n":1,"order":2}]}]}`)
	mustHold(t, ana.call("GET", "/games/"+id+"/review", ""), `{"firstWrong":{"n":2,"cell":4}}`)
}
