package realtime

import (
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestASprintIsPlayedOverTheAPIAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	clock := &shiftedClock{}
	config := Config{Database: dbtest.SQLite(t), now: clock.now}
	n := startNode(t, config)
	ana := n.visitor()
	started := ana.call("POST", "/sprints", `{}`)
	sprint := "/sprints/" + started.text("id")
	cell := 0
	for started.number("position", "clues", cell) != 0 || started.text("position", "marks")[cell] != '.' {
		cell++
	}
	mark := encode(object{"n": 1, "cell": cell, "mark": "sea"})
	marked := ana.call("POST", sprint+"/marks", mark)
	same := encode(object{"score": marked["score"], "position": marked["position"]})
	mustHold(t, ana.call("POST", sprint+"/marks", mark), same)
	mustHold(t, ana.call("GET", sprint, ""), same)
	ana.refused("GET", sprint+"/review", "", 409, "still-playing")
	n.visitor().refused("GET", sprint, "", 404, "not-found")

	n.stop()
	clock.advance(time.Hour)
	ana = ana.on(startNode(t, config))
	mustHold(t, ana.call("GET", sprint, ""), encode(object{"score": marked["score"]}))
	ana.call("GET", sprint+"/review", "")
	ana.call("GET", "/sprints", "")
}

func TestPaceAndTrainingBeginEmpty(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	ana := n.visitor().signInDemo("Ana")
	pasted := ana.createSmall("solo")
	ana.solve(pasted)
	if change := ana.call("GET", "/games/"+pasted+"/pace", ""); len(change) != 0 {
		t.Errorf("a pasted puzzle changed the pace: %v", change)
	}
	mustHold(t, ana.call("GET", "/me/pace", ""), `{"rating":1500,"solves":0}`)
	mustHold(t, ana.call("GET", "/paces", ""), `{"total":0}`)
	ana.call("GET", "/players/"+ana.id()+"/pace", "")
	mustHold(t, ana.call("PATCH", "/me/trainer", `{"standings":{}}`), `{"standings":{}}`)
}
