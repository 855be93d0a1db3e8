package realtime

import (
	"flag"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

const otherPuzzle = "https://puzz.link/p?nurikabe/6/6/4q4g2h2n1h5l"

// makeSet returns the route of a set of [smallPuzzle] and [otherPuzzle].
func (v *visitor) makeSet(terms object) string {
	v.t.Helper()
	terms["title"], terms["puzzles"] = "Puzzles", []string{smallPuzzle, otherPuzzle}
	return "/sets/" + v.call("POST", "/sets", encode(terms)).text("id")
}

func (v *visitor) startPuzzle(set string, number int) string {
	v.t.Helper()
	return v.call("POST", fmt.Sprintf("%s/puzzles/%d/start", set, number), "").text("game")
}

func TestNoRouteGivesAContestAwayBeforeItsClose(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		owner, solver, quitter, slow := n.named("Owner"), n.visitor().signInDemo("Solver"), n.named("Quitter"), n.named("Slow")
		earlier := quitter.makeSet(object{})
		set := owner.makeSet(object{"closes": time.Now().Add(48 * time.Hour), "showStandings": false})
		link := solver.call("POST", "/me/follow", "").text("token")
		if text := encode(solver.call("GET", set, "")) + solver.page(set, 200); strings.Contains(text, "clues") || strings.Contains(text, "nurikabe/6") {
			t.Errorf("the set shows its clues: %s", text)
		}

		solved, gaveUp, running, unopened := solver.startPuzzle(set, 1), quitter.startPuzzle(set, 1), slow.startPuzzle(set, 1), slow.startPuzzle(set, 2)
		solver.finish(solved, `{"game":{"kind":"contest","limit":null},"puzzle":{}}`)
		socket, _ := quitter.connect(gaveUp, `{}`)
		socket.send(`{"type":"hint"}`)
		socket.next("error", `{"code":"no-hints"}`)
		socket.send(`{"type":"give-up"}`)
		socket.next("snapshot", `{"phase":"finished","solution":null,"link":null}`)
		playing, _ := slow.connect(running, `{"phase":"playing"}`)
		if again := quitter.startPuzzle(set, 1); again != gaveUp {
			t.Errorf("a second start gave %s after %s", again, gaveUp)
		}
		mustHold(t, quitter.call("GET", "/games/"+gaveUp+"/set", ""), `{"puzzles":[{"attempt":{"state":"gave-up"}},{"attempt":null}]}`)
		quitter.refused("GET", "/games/"+solved+"/set", "", 404, "not-found")

		ghost := encode(object{"ghost": object{"game": solved, "player": "p1"}})
		const mirrored = "2 . . 2\n. . . .\n. . 1 ."
		for _, v := range []*visitor{quitter, n.visitor()} {
			v.connect(v.call("GET", "/follow/"+link, "").text("game"), `{"puzzle":null,"solution":null,"players":[{"marks":null}]}`)
			for _, route := range []string{"/games/" + solved + "/replay", "/games/" + gaveUp + "/replay", "/games/" + gaveUp + "/review", set + "/sheet", set + "/standings"} {
				v.refused("GET", route, "", 403, "hidden")
			}
			v.refused("POST", "/games", ghost, 403, "hidden")
			v.refused("POST", "/parties", encode(object{"set": path.Base(set)}), 403, "hidden")
			for _, puzzle := range []string{smallPuzzle, mirrored, otherPuzzle} {
				v.refused("POST", "/check", encode(object{"puzzle": puzzle}), 409, "live-puzzle")
				v.refused("POST", "/games", encode(object{"puzzle": puzzle}), 409, "live-puzzle")
				v.refused("POST", "/games", encode(object{"puzzle": puzzle, "mode": "race"}), 409, "live-puzzle")
				v.refused("POST", "/sets", encode(object{"title": "Mine", "puzzles": []string{puzzle}}), 409, "live-puzzle")
			}
			v.refused("POST", earlier+"/puzzles/1/start", "", 409, "live-puzzle")
			mustHold(t, v.call("GET", earlier+"/sheet", ""), `{"puzzles":[{"solution":null},{"solution":null}]}`)
			mustHold(t, v.call("GET", "/players/"+solver.id(), ""), `{"history":{"total":0}}`)
		}
		solver.refused("POST", "/games", ghost, 403, "hidden")
		owner.call("GET", "/games/"+solved+"/replay", "")
		owner.finish(owner.startPuzzle(set, 2), `{}`)

		mustHold(t, owner.call("POST", set+"/close", ""), `{"phase":"closed"}`)
		playing.next("snapshot", `{"phase":"finished","game":{"outcome":{"why":"ended"}}}`)
		slow.connect(unopened, `{"phase":"finished","puzzle":null}`)
		solver.refused("POST", set+"/puzzles/2/start", "", 409, "not-open")
		mustHold(t, quitter.call("GET", set+"/standings", ""), `{"rows":[{"name":"Solver","rank":1,"solved":1,"games":["`+solved+`",""]},
			{"name":"Quitter","rank":2,"solved":0,"you":true},{"name":"Slow","rank":2}]}`)
		quitter.connect(gaveUp, `{"solution":"..#.###.#.##"}`)
		quitter.call("GET", "/games/"+solved+"/replay", "")
		quitter.call("POST", "/check", encode(object{"puzzle": smallPuzzle}))
		quitter.create(ghost)
		quitter.page(set, 200, "/g/"+solved+"/replay")
		mustHold(t, quitter.call("GET", "/me/sets", ""), `{"sets":[{"phase":"closed"},{"phase":"collection","own":true}]}`)
	})
}

func TestAClosedContestDoesNotGiveAwayOneThatUsesItsPuzzlesAgain(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		owner, solver, quitter := n.named("Owner"), n.named("Solver"), n.named("Quitter")
		closes := time.Now().Add(time.Hour)
		first := owner.makeSet(object{"closes": closes})
		second := "/sets/" + owner.call("POST", "/sets", encode(object{"title": "Again", "from": path.Base(first), "closes": closes})).text("id")
		solved, gaveUp := solver.startPuzzle(first, 1), quitter.startPuzzle(first, 1)
		solver.finish(solved, `{}`)
		socket, _ := quitter.connect(gaveUp, `{}`)
		socket.send(`{"type":"give-up"}`)
		socket.until(`{"phase":"finished"}`)
		replay, ghost := "/games/"+solved+"/replay", encode(object{"ghost": object{"game": solved, "player": "p1"}})

		owner.call("POST", first+"/close", "")
		quitter.refused("GET", replay, "", 403, "hidden")
		quitter.refused("POST", "/games", ghost, 403, "hidden")
		quitter.connect(gaveUp, `{"phase":"finished","solution":null}`)
		owner.call("GET", replay, "")

		owner.call("POST", second+"/close", "")
		quitter.call("GET", replay, "")
		quitter.connect(gaveUp, `{"solution":"..#.###.#.##"}`)
	})
}

func TestACollectionKeepsItsGoodPuzzlesAndGivesAnotherTry(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	author, solver := n.visitor(), n.named("=1+1")
	author.refused("POST", "/sets", `{"title":"Bad","puzzles":["2 . .\n. . .\n. . 2"]}`, 422, "multiple-solutions")
	author.refused("POST", "/sets", `{"title":"Long","generate":[{"count":30},{"count":21}]}`, 400, "bad-request")
	author.refused("POST", "/sets", `{"title":"Late","generate":[{"count":1}],"closes":"2020-01-01T00:00:00Z"}`, 400, "bad-request")
	mustHold(t, author.call("GET", "/me", ""), `{"player":null}`)

	made := author.call("POST", "/sets", encode(object{
		"title": "Mixed", "puzzles": []string{smallPuzzle, "no puzzle", otherPuzzle + "\n" + otherPuzzle + "zzzz"},
		"generate": []object{{"count": 1, "size": 6, "difficulty": "easy"}}, "points": []int{1, 2, 3, 4, 5},
	}))
	mustHold(t, made, `{"puzzles":3,"leftOut":[{"number":2,"error":{"code":"bad-puzzle"}},{"number":4}]}`)
	set := "/sets/" + made.text("id")
	mustHold(t, solver.call("GET", set, ""), `{"phase":"collection","puzzles":[{"points":1},{"points":3},{"points":5,"size":6}]}`)
	solver.refused("POST", set+"/puzzles/4/start", "", 404, "not-found")
	solver.refused("GET", set+"/standings", "", 403, "not-owner")
	author.refused("POST", set+"/close", "", 400, "bad-request")

	following := author.feed("report/" + made.text("id"))
	following.next("report", `{"version":0}`)
	socket, _ := solver.connect(solver.startPuzzle(set, 3), `{"game":{"kind":"set"}}`)
	following.next("report", `{}`)
	socket.send(`{"type":"give-up"}`)
	socket.until(`{"phase":"finished"}`)
	second := solver.startPuzzle(set, 3)
	solver.finish(second, `{}`)
	mustHold(t, solver.call("GET", "/games/"+second+"/result", ""), `{"unranked":"set"}`)
	mustHold(t, author.call("GET", set+"/report", ""), `{"solvers":[{"solved":1,"attempts":[{},{},{"attempt":{"state":"solved","tries":2}}]}]}`)
	if _, file := author.request("GET", "/api/v1"+set+"/report.csv", ""); !strings.Contains(file, "\n1,'=1+1,1,5,0,,,,,,,,,,solved,0,0,false\n") {
		t.Errorf("the file is %q", file)
	}
	for _, page := range []string{"/sets", "/sets/new?from=" + made.text("id"), set, set + "/report"} {
		author.page(page, 200, "Mixed")
	}
}

var rushMembers = flag.Int("members", 20, "how many members of a club start one contest at once, up to 500")

// The limits stay on, since a whole school may share one address. `-v` shows how long the rush took.
func TestAWholeClubStartsOneContestAtOnce(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		teacher := n.named("Teacher")
		route := teacher.foundClub("School")
		set := teacher.makeSet(object{"club": path.Base(route), "closes": time.Now().Add(time.Hour)})
		cards := teacher.call("POST", route+"/cards", encode(object{"names": slices.Repeat([]string{"Pupil"}, *rushMembers-1)}))
		members := []*visitor{teacher}
		for i := range *rushMembers - 1 {
			pupil := n.visitor()
			pupil.call("POST", "/login", encode(object{"code": cards.text("cards", i, "code")}))
			members = append(members, pupil)
		}
		began := time.Now()
		var rush sync.WaitGroup
		for _, member := range members {
			rush.Go(func() { member.connect(member.startPuzzle(set, 2), `{"phase":"playing","puzzle":{"width":6}}`) })
		}
		rush.Wait()
		t.Logf("%d members had their boards in %v", len(members), time.Since(began))
		began = time.Now()
		teacher.call("POST", set+"/close", "")
		t.Logf("the close took %v", time.Since(began))
		if rows, _ := teacher.call("GET", set+"/standings", "")["rows"].([]any); len(rows) != *rushMembers-1 {
			t.Errorf("the standings have %d rows", len(rows))
		}
	})
}
