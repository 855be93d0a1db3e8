package compat

import (
	"net/http"
	"os"
	"syscall"
	"testing"
)

const easyRace = `{"mode":"race","size":6,"difficulty":"easy"}`

func TestGamesStoredByTheReleaseAreFinishedToday(t *testing.T) {
	needRelease(t)
	for name, newDatabase := range map[string]func(*testing.T) string{"sqlite": newSQLite, "postgres": newPostgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			finishStoredGames(t, newDatabase(t))
		})
	}
}

func finishStoredGames(t *testing.T, database string) {
	today.program(t) // so that no clock runs while it is built
	old := released.serve(t, database)
	guest, otter := old.visitor(), old.account("Otter")
	over, solo := guest.create(smallGame("solo")), guest.create(`{"size":6,"difficulty":"easy"}`)
	daily, race, lobby := otter.create(`{"mode":"daily","size":6}`), otter.create(easyRace), otter.create(easyRace)
	guest.join(race)
	guest.join(lobby)
	guest.connect(over).shade(1, smallSea...)
	seats := []struct {
		visitor *visitor
		game    string
		place   int
		socket  *socket
	}{
		{guest, solo, 1, guest.connect(solo)}, {otter, daily, 1, otter.connect(daily)},
		{guest, race, 1, guest.connect(race)}, {otter, race, 2, otter.connect(race)},
	}
	startRace(seats[2].socket, seats[3].socket)
	for _, seat := range seats {
		seat.socket.shade(1, seat.socket.sea()[:3]...)
	}
	stored := func() object {
		return object{
			"guest": guest.call(http.MethodGet, "/me", ""), "account": otter.call(http.MethodGet, "/me", ""),
			"result": guest.call(http.MethodGet, "/games/"+over+"/result", ""), "replay": guest.call(http.MethodGet, "/games/"+over+"/replay", ""),
		}
	}
	before := stored()
	old.stop(syscall.SIGTERM)

	guest.node = today.serve(t, database)
	otter.node = guest.node
	mustHold(t, "stored", stored(), before)
	for _, seat := range seats {
		s, sea := seat.visitor.connect(seat.game), seat.socket.sea()
		mustHold(t, "puzzle", s.snapshot["puzzle"], seat.socket.snapshot["puzzle"])
		s.mustHaveShaded(2, sea[:3]...)
		s.shade(1, sea[:3]...) // as a client does that missed the ack
		s.shade(2, sea[3:]...)
		mustHold(t, "result", seat.visitor.call(http.MethodGet, "/games/"+seat.game+"/result", ""), object{"state": "solved", "place": seat.place})
	}
	twoMoves := object{"moves": []any{object{"n": 1}, object{"n": 2}}}
	mustHold(t, "replay", otter.call(http.MethodGet, "/games/"+race+"/replay", ""), object{"players": []any{twoMoves, twoMoves}})
	startRace(otter.connect(lobby), guest.connect(lobby))
}

func TestReleasedNodeAndTodaysShareARaceAndTakeItOver(t *testing.T) {
	needRelease(t)
	for _, owner := range []*version{released, today} {
		for _, signal := range []os.Signal{syscall.SIGTERM, os.Kill} {
			t.Run(owner.name+" "+signal.String(), func(t *testing.T) {
				t.Parallel()
				raceThroughTakeover(t, owner, signal)
			})
		}
	}
}

func raceThroughTakeover(t *testing.T, owner *version, signal os.Signal) {
	database, nats := newPostgres(t), newNATS(t)
	// The release starts first, as in an upgrade: it refuses a newer schema.
	first, heir := released.serve(t, database, "--nats", nats), today.serve(t, database, "--nats", nats)
	if owner == today {
		first, heir = heir, first
	}
	otter, heron := first.account("Otter"), heir.account("Heron")
	game := otter.create(easyRace)
	near := otter.connect(game) // the first node to need a game owns it
	heron.join(game)
	far := heron.connect(game)
	startRace(near, far)
	sea := near.sea()
	near.shade(1, sea[:2]...)
	far.until(object{"type": "progress", "player": "p1", "marked": 2})
	far.shade(1, sea[:3]...)
	near.until(object{"type": "progress", "player": "p2", "marked": 3})
	if saved := first.measures()["nurikabe_moves_total"]; saved != 2 {
		t.Fatalf("%s saved %v of the 2 moves, so it does not own the race", owner.name, saved)
	}

	first.stop(signal)
	far.next("snapshot") // on the socket that it had
	far.mustHaveShaded(2, sea[:3]...)
	otter.node = heir
	near = otter.connect(game)
	near.mustHaveShaded(2, sea[:2]...)
	far.shade(2, sea[3:]...)
	near.until(object{"type": "finished", "player": "p2", "place": 1})
	near.shade(2, sea[2:]...)
	far.until(object{"phase": "finished"})
	for place, v := range []*visitor{heron, otter} {
		mustHold(t, "result", v.call(http.MethodGet, "/games/"+game+"/result", ""), object{"state": "solved", "place": place + 1})
	}
}
