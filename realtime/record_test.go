package realtime

import (
	"encoding/json"
	"errors"
	"flag"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/admin"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

var record = flag.String("record", "", "the name of a new folder in "+releasesFolder+" to record this version in")

// TestRecordARelease needs NURIKABE_TEST_POSTGRES, and pg_dump on the PATH.
func TestRecordARelease(t *testing.T) {
	if *record == "" {
		t.Skip("give -record NAME to record this version")
	}
	database, postgres, folder := dbtest.EmptySQLite(t), dbtest.EmptyPostgres(t), filepath.Join(releasesFolder, *record)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.Mkdir(folder, 0o750)) // fails rather than overwrite a release
	e, games := populate(t, database)

	must(admin.Backup(t.Context(), database, filepath.Join(folder, "sqlite.db")))
	_, err := admin.Move(t.Context(), database, postgres)
	must(err)
	dump, err := exec.CommandContext(t.Context(), "pg_dump", "--inserts", "--no-owner", "--no-privileges", postgres).Output()
	must(err)
	dump = regexp.MustCompile(`(?m)^(--.*|\\.*|)\n`).ReplaceAll(dump, nil) // comments and psql's commands

	e.Steps = converse(newStage(t, database, e), games)
	recording, err := json.MarshalIndent(e, "", " ")
	must(errors.Join(err,
		os.WriteFile(filepath.Join(folder, "postgres.sql"), dump, 0o600),
		os.WriteFile(filepath.Join(folder, "exchange.json"), append(recording, '\n'), 0o600)))
}

// populate plays games of every kind, and returns their ids by name.
func populate(t *testing.T, database string) (exchange, map[string]string) {
	n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
	visitors := map[string]*visitor{"otter": n.visitor().signInDemo("Otter"), "heron": n.visitor().signInDemo("ក្រសារ"), "guest": n.visitor()}
	otter, heron, guest := visitors["otter"], visitors["heron"], visitors["guest"]
	games := map[string]string{"ranked": otter.create(`{"size":6,"difficulty":"easy"}`), "daily": otter.create(`{"mode":"daily","size":6}`)}
	otter.connect(games["ranked"], `{}`) // their clocks run during the countdowns below
	otter.connect(games["daily"], `{}`)

	games["solo"] = guest.createSmall("solo")
	socket, _ := guest.connect(games["solo"], `{}`)
	socket.move(1, "island", 1, 4)
	socket.send(`{"type":"hint"}`)
	socket.next("mistake", `{}`)

	otter.call("POST", "/match", "")
	games["rated"] = heron.call("POST", "/match", "").text("game")
	rated := startRace(games["rated"], otter, heron)
	rated[0].send(`{"type":"give-up"}`)
	rated[1].move(1, "sea", seaOf(t, rated[1].all[len(rated[1].all)-1])...)
	rated[1].until(`{"phase":"finished"}`)
	games["lobby"] = rematchAtOnce(t, games["rated"], otter, heron)
	games["ghost"] = guest.create(encode(object{"ghost": object{"game": games["rated"], "player": rated[1].all[0].text("you", "player")}}))

	populateCompany(games, otter, heron, guest) // before the race, during which its puzzle cannot be opened
	games["race"] = otter.createSmall("race")
	race := startRace(games["race"], otter, heron)
	race[0].move(1, "sea", 2, 4)
	race[0].next("ack", `{}`)
	visitors["teacher"] = populateClub(games, n, otter)
	heron.call("GET", games["follow"], "") // stores the watch-only id
	otter.solve(games["ranked"])
	otter.solve(games["daily"])

	visitors["moderator"] = n.moderator(database)
	guest.call("POST", "/reports", encode(object{"kind": "name", "target": heron.id()}))
	for _, name := range []string{"Banned", "Gone"} {
		v := n.visitor().signInDemo(name)
		visitors["moderator"].call("POST", "/moderation/actions", action("ban", "name", v.id()))
		if name == "Gone" {
			v.call("DELETE", "/me", "")
		}
	}
	// One game is old enough to be folded.
	aged := n.features.DB.Write(t.Context()).Exec(`UPDATE games SET ended_at = ended_at - 180000 WHERE id = ?`, games["rated"])
	if err := errors.Join(aged.Error, n.features.Games.Journal.Fold(t.Context())); err != nil {
		t.Fatal(err)
	}
	n.stop()

	e := exchange{Now: time.Now().UTC().Add(time.Minute).Truncate(time.Second), Cookies: map[string]string{}}
	site, _ := url.Parse(n.http.URL)
	for name, v := range visitors {
		e.Cookies[name] = v.client.Jar.Cookies(site)[0].String()
	}
	return e, games
}

// populateCompany adds what came with the second version of the journal.
func populateCompany(games map[string]string, otter, heron, guest *visitor) {
	games["coop"] = otter.createSmall("coop")
	guest.call("POST", "/games/"+games["coop"]+"/join", "")
	for i, v := range []*visitor{otter, guest} {
		socket, _ := v.connect(games["coop"], `{}`)
		socket.move(1, "sea", smallSea[i])
		socket.next("ack", `{}`)
	}

	games["paused"] = heron.createSmall("solo")
	socket, _ := heron.connect(games["paused"], `{}`)
	for n := 1; n <= 60; n++ { // enough for a checkpoint
		socket.move(n, []string{"sea", "empty"}[n%2], 2)
	}
	socket.send(`{"type":"watchers","allow":false}`)
	socket.send(`{"type":"pause"}`)
	socket.until(`{"game":{"paused":true}}`)

	games["computer"] = heron.createSmall("race")
	heron.call("POST", "/games/"+games["computer"]+"/computers", `{"level":1}`)
	socket, _ = heron.connect(games["computer"], `{}`)
	socket.send(`{"type":"ready"}`)
	socket.until(`{"phase":"playing"}`)
	socket.move(1, "sea", smallSea...)
	socket.until(`{"phase":"finished"}`)

	games["party"] = "/parties/" + otter.call("POST", "/parties", `{"rounds":2,"size":6,"playing":false}`).text("code")
	guest.call("POST", games["party"]+"/join", "")
	socket, _ = guest.connect(otter.call("POST", games["party"]+"/start", `{}`).text("game"), `{}`)
	socket.move(1, "sea", seaOf(guest.t, socket.until(`{"phase":"playing"}`))...)
	socket.until(`{"phase":"finished"}`)
	otter.call("GET", games["party"], "")

	games["follow"] = "/follow/" + heron.call("POST", "/me/follow", "").text("token")
	games["puzzle"] = "/puzzles/" + otter.call("POST", "/puzzles", encode(object{"puzzle": smallPuzzle, "title": "កោះ"})).text("id")
}

// populateClub adds what came with the third release, and returns the club's organiser.
func populateClub(games map[string]string, n *node, otter *visitor) *visitor {
	teacher := n.visitor()
	games["recovery"] = teacher.call("POST", "/me/account", `{"name":"Teacher"}`).text("recoveryCode")
	club := teacher.call("POST", "/clubs", `{"name":"ថ្នាក់ទី៥"}`)
	games["club"] = "/clubs/" + club.text("id")
	otter.call("POST", "/clubs/join", encode(object{"invite": club.text("invite")}))
	games["card"] = teacher.call("POST", games["club"]+"/cards", `{"names":["Pupil"]}`).text("cards", 0, "code")

	tomorrow := time.Now().Add(24 * time.Hour).UTC().Format(time.RFC3339)
	contest := func(puzzle string) string {
		return "/sets/" + teacher.call("POST", "/sets", encode(object{"title": "Homework", "puzzles": []string{puzzle}, "club": club.text("id"), "closes": tomorrow})).text("id")
	}
	games["closed"], games["open"] = contest("nurikabe/3/3/j1j"), contest("nurikabe/3/2/g1j")
	otter.solve(otter.call("POST", games["closed"]+"/puzzles/1/start", "").text("game"))
	teacher.call("POST", games["closed"]+"/close", "")
	games["attempt"] = otter.call("POST", games["open"]+"/puzzles/1/start", "").text("game")
	otter.connect(games["attempt"], `{}`)
	otter.call("POST", "/sprints", "{}")
	return teacher
}

func converse(s stage, games map[string]string) []exchangeStep {
	var steps []exchangeStep
	ask := func(visitor, method, path, body string) {
		step := exchangeStep{Visitor: visitor, Method: method, Path: "/api/v1" + path, Body: body}
		status, answer := s.act(step)
		if problem, ok := answer["error"].(map[string]any); ok {
			delete(problem, "message") // its wording is not promised
		}
		step.Status, step.Answers = status, []object{answer}
		steps = append(steps, step)
	}
	talk := func(step exchangeStep, kinds string) {
		s.act(step)
		for kind := range strings.FieldsSeq(kinds) {
			answer := s.sockets[step.Visitor].next(kind, `{}`)
			delete(answer, "message")
			delete(answer, "may") // a later version may allow more
			step.Answers = append(step.Answers, answer)
		}
		steps = append(steps, step)
	}

	for _, path := range []string{
		"/me", "/ratings", "/leaderboards?size=6&difficulty=easy", "/daily/leaderboard?size=6", "/games/" + games["lobby"],
		"/games/" + games["rated"] + "/result", "/games/" + games["rated"] + "/replay", "/games/" + games["daily"] + "/result",
	} {
		ask("otter", "GET", path, "")
	}
	ask("heron", "GET", games["follow"], "") // before its owner opens another game, whose watch-only id would be new
	ask("otter", "POST", "/games", `{"mode":"daily","size":6}`)
	ask("guest", "GET", "/games/"+games["daily"]+"/replay", "")
	ask("guest", "POST", "/games/"+games["lobby"]+"/join", "")
	ask("guest", "POST", "/games/"+games["race"]+"/join", "")

	talk(exchangeStep{Visitor: "guest", Open: games["ghost"]}, "snapshot")
	talk(exchangeStep{Visitor: "guest", Open: games["solo"]}, "snapshot")
	talk(exchangeStep{Visitor: "guest", Send: `{"type":"hint"}`}, "hint")
	talk(exchangeStep{Visitor: "guest", Send: `{"type":"move","n":2,"cells":[2,4,5,6,8,10,11],"mark":"sea"}`}, "ack finished snapshot")
	ask("guest", "GET", "/games/"+games["solo"]+"/result", "")

	talk(exchangeStep{Visitor: "otter", Open: games["race"]}, "snapshot")
	talk(exchangeStep{Visitor: "heron", Open: games["race"]}, "snapshot")
	talk(exchangeStep{Visitor: "guest", Open: games["race"]}, "snapshot")
	talk(exchangeStep{Visitor: "otter", Send: `{"type":"ping"}`}, "roster pong")
	talk(exchangeStep{Visitor: "otter", Send: `{"type":"move","n":1,"cells":[2,4],"mark":"sea"}`}, "ack")
	talk(exchangeStep{Visitor: "otter", Send: `{"type":"move","n":3,"cells":[5],"mark":"sea"}`}, "error")
	talk(exchangeStep{Visitor: "otter", Send: `{"type":"move","n":2,"cells":[1,5,6],"mark":"sea"}`}, "ack")
	talk(exchangeStep{Visitor: "otter", Send: `{"type":"move","n":3,"cells":[1,8,10,11],"marks":"o###"}`}, "ack mistake finished snapshot")
	talk(exchangeStep{Visitor: "guest"}, "moved moved moved finished")
	talk(exchangeStep{Visitor: "heron", Send: `{"type":"give-up"}`}, "progress progress finished snapshot")
	ask("guest", "GET", "/games/"+games["race"]+"/replay", "")

	for _, path := range []string{
		games["party"], games["puzzle"], "/games/" + games["computer"] + "/replay", "/games/" + games["paused"],
	} {
		ask("heron", "GET", path, "")
	}
	ask("moderator", "GET", "/moderation", "")
	for _, path := range []string{games["club"], games["club"] + "/daily?size=6", games["closed"] + "/standings", games["open"], "/me/pace"} {
		ask("otter", "GET", path, "")
	}
	ask("otter", "POST", games["open"]+"/puzzles/1/start", "")
	ask("teacher", "POST", "/login", encode(object{"code": games["card"]}))
	ask("teacher", "POST", "/login", encode(object{"code": games["recovery"]}))
	talk(exchangeStep{Visitor: "heron", Open: games["paused"]}, "snapshot")
	talk(exchangeStep{Visitor: "heron", Send: `{"type":"resume"}`}, "snapshot")
	talk(exchangeStep{Visitor: "guest", Open: games["coop"]}, "snapshot")
	talk(exchangeStep{Visitor: "guest", Send: `{"type":"move","n":2,"cells":[5,6,8,10,11],"mark":"sea"}`}, "ack finished snapshot")
	return steps
}
