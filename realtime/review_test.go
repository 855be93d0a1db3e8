package realtime

import (
	"encoding/json"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
)

func TestAReviewStartsFromTheHeadStart(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	leader, trailer := n.named("Leader"), n.named("Trailer")
	route := leader.hostParty(`{"rounds":2,"handicap":true}`, trailer)
	winning := leader.enterRound(leader.call("POST", route+"/start", smallRound).text("game"))
	winning.move(1, "sea", smallSea...)
	winning.next("finished", `{}`)
	leader.call("POST", route+"/end-round", "")

	id := leader.call("POST", route+"/start", smallRound).text("game")
	slipping := trailer.enterRound(id)
	slipping.move(1, "sea", 1)
	slipping.next("ack", `{}`)
	leader.call("POST", route+"/end-round", "")

	var replay play.Replay
	if err := json.Unmarshal([]byte(encode(trailer.call("GET", "/games/"+id+"/replay", ""))), &replay); err != nil {
		t.Fatal(err)
	}
	given := make(engine.Marks, len(replay.Solution))
	for _, cell := range replay.Players[1].HeadStart {
		given[cell] = engine.Sea
	}
	step, found, err := solver.Next(t.Context(), replay.Puzzle, given)
	if !found || len(replay.Players[1].HeadStart) == 0 {
		t.Fatalf("no step follows from the head start %v (%v)", given, err)
	}
	mustHold(t, trailer.call("GET", "/games/"+id+"/review", ""), encode(object{"firstWrong": object{"n": 1, "step": step}}))
}
