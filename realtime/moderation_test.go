package realtime

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func (n *node) moderator(database string) *visitor {
	n.t.Helper()
	v := n.visitor().signInDemo("Mod")
	if err := openModerator(n.t, database).Appoint(n.t.Context(), v.id()); err != nil {
		n.t.Fatal(err)
	}
	return v
}

func action(verb, kind, target string) string {
	return encode(object{"action": verb, "kind": kind, "target": target})
}

// shows fetches a page, and reports whether it holds a text.
func (v *visitor) shows(path, text string) bool {
	v.t.Helper()
	status, page := v.request("GET", path, "")
	if status != http.StatusOK {
		v.t.Errorf("%s: status %d", path, status)
	}
	return strings.Contains(page, text)
}

func TestOnlyAModeratorModerates(t *testing.T) {
	t.Parallel()
	database := dbtest.SQLite(t)
	n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
	host, ana, guest := openModerator(t, database), n.visitor().signInDemo("Ana"), n.visitor()
	guest.call("PATCH", "/me", `{"name":"Guest"}`)
	daily := ana.create(`{"mode":"daily","size":6}`)
	ana.solve(daily)
	former, banned := n.visitor().signInDemo("Former"), n.visitor().signInDemo("Banned")
	for _, err := range []error{
		host.Appoint(t.Context(), former.id()), host.Unappoint(t.Context(), former.id()),
		host.Appoint(t.Context(), banned.id()), host.Ban(t.Context(), banned.id()),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}

	for _, v := range []*visitor{n.visitor(), guest, n.visitor().signInDemo("Ben"), former, banned} {
		v.refused("GET", "/moderation", "", 403, "not-moderator")
		v.refused("GET", "/games/"+daily+"/replay", "", 403, "hidden")
		for _, body := range []string{
			action("rename", "name", ana.id()), action("ban", "name", ana.id()), action("unban", "name", banned.id()), action("hide", "title", "x"),
			action("hide", "result", daily+"/p1"), action("release", "result", daily+"/p1"), action("dismiss", "name", ana.id()),
		} {
			v.refused("POST", "/moderation/actions", body, 403, "not-moderator")
		}
		if status, page := v.request("GET", "/moderation", ""); status != http.StatusForbidden || strings.Contains(page, ana.id()) {
			t.Errorf("the page came with status %d", status)
		}
	}

	mod := n.moderator(database)
	mustHold(t, mod.call("GET", "/moderation", ""), `{"held":[{"name":"Ana"}],"banned":[{"name":"Banned"}],"log":{"total":5}}`)
	for _, body := range []string{action("appoint", "name", ana.id()), action("hide", "name", ana.id()), action("ban", "", ana.id()), action("ban", "name", mod.id())} {
		mod.refused("POST", "/moderation/actions", body, 400, "bad-request")
	}
	mod.call("GET", "/games/"+daily+"/replay", "")
	mod.call("POST", "/moderation/actions", action("release", "result", daily+"/p1"))
	mod.refused("GET", "/games/"+daily+"/replay", "", 403, "hidden")
}

func TestFromAReportToTheLog(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}, BlockedWords: []string{"grub"}})
		mod, rude, ana := n.moderator(database), n.visitor().signInDemo("<b>Rude"), n.visitor()
		act := func(verb, kind, target, want string) {
			t.Helper()
			mod.call("POST", "/moderation/actions", action(verb, kind, target))
			mustHold(t, mod.call("GET", "/moderation", ""), want)
		}
		rude.refused("PATCH", "/me", `{"name":"Old Grub"}`, 400, "bad-name")
		solo, race := rude.create(`{"size":6}`), rude.createSmall("race")
		rude.solve(solo)
		result := solo + "/p1"
		ana.call("POST", "/games/"+race+"/join", "")
		lobby, _ := ana.connect(race, `{"players":[{"name":"<b>Rude"},{}]}`)

		if !ana.shows("/report?game="+solo, `data-kind="result" data-target="`+result) || !ana.shows("/report?player="+rude.id(), "&lt;b&gt;Rude") {
			t.Error("the report page leaves something out")
		}
		for _, reporter := range []*visitor{ana, n.visitor()} {
			reporter.call("POST", "/reports", encode(object{"kind": "name", "target": race + "/p1"}))
		}
		ana.call("POST", "/reports", encode(object{"kind": "result", "target": result}))
		for _, missing := range []object{
			{"kind": "name", "target": "nobody"}, {"kind": "name", "target": race + "/p9"}, {"kind": "result", "target": race + "/p1"}, {"kind": "title", "target": "x"},
		} {
			ana.refused("POST", "/reports", encode(missing), 404, "not-found")
		}
		ana.refused("POST", "/reports", encode(object{"kind": "name", "target": ana.id()}), 400, "bad-request")
		ana.refused("POST", "/reports", `{"kind":"face"}`, 400, "bad-request")
		mustHold(t, mod.call("GET", "/moderation", ""), fmt.Sprintf(
			`{"reported":[{"target":%q,"wording":"<b>Rude","reports":2},{"target":%q,"result":{"unranked":"held"}}],"held":[{}]}`, rude.id(), result))
		if !mod.shows("/moderation", "/g/"+solo+"/replay") || mod.shows("/moderation", "<b>Rude") {
			t.Error("the page lacks the replay, or has a name as markup")
		}

		mod.call("POST", "/moderation/actions", encode(object{"action": "rename", "kind": "name", "target": rude.id(), "name": "Polite"}))
		lobby.until(`{"players":[{"name":"Polite"},{}]}`)
		act("hide", "result", result, `{"reported":[],"held":[],"hidden":[{"name":"Polite"}]}`)
		act("release", "result", result, `{"hidden":[]}`)
		mustHold(t, ana.call("GET", "/leaderboards?size=6", ""), `{"entries":[{"name":"Polite"}]}`)
		act("ban", "name", rude.id(), `{"banned":[{"name":"Polite"}]}`)
		rude.refused("POST", "/reports", encode(object{"kind": "name", "target": mod.id()}), 403, "banned")
		act("unban", "name", rude.id(), `{"banned":[],"log":{"entries":[{"action":"unban","moderatorName":"Mod"},{"action":"ban"},
			{"action":"release"},{"action":"hide"},{"action":"rename","wording":"<b>Rude","name":"Polite"},{"action":"appoint","byHost":true}]}}`)
		if export := encode(rude.call("GET", "/me/export", "")); !strings.Contains(export, `"rename"`) || strings.Contains(export, mod.id()) {
			t.Errorf("the export is %s", export)
		}

		rude.call("DELETE", "/me", "")
		if log := encode(mod.call("GET", "/moderation", "")); strings.Contains(log, "Rude") || strings.Contains(log, "Polite") || !mod.shows("/moderation", "A deleted player") {
			t.Errorf("after the deletion the moderators see %s", log)
		}
	})
}

func TestATitleIsFilteredReportedAndHidden(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}, BlockedWords: []string{"grub"}})
		mod, maker, ana := n.moderator(database), n.visitor(), n.visitor()
		maker.refused("POST", "/puzzles", encode(object{"puzzle": smallPuzzle, "title": "Grubs"}), 400, "bad-name")
		saved := encode(object{"puzzle": smallPuzzle, "title": "Rude", "byline": "Worse"})
		id := maker.call("POST", "/puzzles", saved).text("id")
		shown := func(want bool) {
			t.Helper()
			for _, path := range []string{"/puzzles/" + id, "/api/v1/puzzles/" + id, "/report?puzzle=" + id} {
				if ana.shows(path, "Rude") != want || ana.shows(path, "Worse") != want {
					t.Errorf("%s shows the title or byline: %t", path, !want)
				}
			}
		}
		shown(true)
		ana.call("POST", "/reports", encode(object{"kind": "title", "target": id}))
		mustHold(t, mod.call("GET", "/moderation", ""), `{"reported":[{"kind":"title","wording":"Rude — Worse"}]}`)
		mod.call("POST", "/moderation/actions", action("hide", "title", id))
		maker.call("POST", "/puzzles", saved)
		shown(false)
		mustHold(t, mod.call("GET", "/moderation", ""), `{"reported":[],"hidden":[{"kind":"title"}]}`)
		mod.call("POST", "/moderation/actions", action("release", "title", id))
		shown(true)
		mod.call("POST", "/moderation/actions", action("ban", "name", maker.id()))
		shown(false)
	})
}

// banFromTheCommandLine bans the host of a lobby and a racer, whose rivals are on the node other.
func banFromTheCommandLine(t *testing.T, database string, home, other *node) {
	t.Helper()
	rude, ana := home.visitor().signInDemo("Rude"), other.visitor()
	lobby, race, solo := rude.createSmall("race"), rude.createSmall("race"), rude.create(`{"size":6}`)
	rude.solve(solo)
	lines := startRace(race, rude, ana)
	racing := lines[1]
	hosting, _ := rude.connect(lobby, `{}`)
	challenge := encode(object{"ghost": object{"game": solo, "player": "p1"}})
	chasing, _ := ana.connect(ana.create(challenge), `{}`)
	ana.call("POST", "/games/"+lobby+"/join", "")
	waiting, _ := ana.connect(lobby, `{"players":[{"name":"Rude"},{}]}`)

	if err := openModerator(t, database).Ban(t.Context(), rude.id()); err != nil {
		t.Fatal(err)
	}
	waiting.until(`{"players":[{"player":"p2","host":true}]}`)
	racing.until(`{"players":[{"name":"","state":"left","why":"dismissed"},{"state":"playing"}]}`)
	for _, own := range []*line{lines[0], hosting} {
		own.next("error", `{"code":"banned"}`)
	}
	chasing.next("roster", `{}`) // on which its page reads the ghost's name again
	ana.refused("POST", "/games", challenge, 404, "not-found")
	for _, path := range []string{"/g/" + race, "/g/" + solo + "/replay", "/api/v1/games/" + solo, "/api/v1/games/" + solo + "/replay", "/report?game=" + race} {
		if _, text := ana.request("GET", path, ""); strings.Contains(text, "Rude") {
			t.Errorf("%s still shows the name", path)
		}
	}
	for _, mode := range []string{"race", "coop"} {
		rude.refused("POST", "/games", encode(object{"mode": mode, "size": 6}), 403, "banned")
	}
	rude.refused("POST", "/games/"+ana.createSmall("race")+"/join", "", 403, "banned")
	rude.refused("POST", "/games/"+race+"/rematch", "", 403, "banned")
	rude.solve(rude.createSmall("solo"))

	rude.call("DELETE", "/me", "")
	mustHold(t, rude.signInDemo("Rude").call("GET", "/me", ""), `{"player":{"banned":true},"bests":[]}`)
}

func TestABanFromTheCommandLineReachesLiveGames(t *testing.T) {
	t.Parallel()
	database := dbtest.SQLite(t)
	n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
	banFromTheCommandLine(t, database, n, n)
}

func TestABanReachesGamesOnAnotherNode(t *testing.T) {
	t.Parallel()
	config := Config{Database: dbtest.Postgres(t), NATS: startNATS(t), SignIn: SignIn{Demo: true}}
	banFromTheCommandLine(t, config.Database, startNode(t, config), startNode(t, config))
}

func TestPrivacyAndRobots(t *testing.T) {
	t.Parallel()
	for contact, want := range map[string]string{
		"":                        "has not given a contact",
		"host@example.org":        `href="mailto:host@example.org"`,
		"https://example.org/a":   `href="https://example.org/a"`,
		"javascript:alert(1) <b>": "<bdi>javascript:alert(1) &lt;b&gt;</bdi>",
	} {
		v := startNode(t, Config{Database: dbtest.SQLite(t), Contact: contact}).visitor()
		if !v.shows("/privacy", want) || !v.shows("/robots.txt", "Disallow: /g/") {
			t.Errorf("with the contact %q, a page lacks its text", contact)
		}
	}
}
