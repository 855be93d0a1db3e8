package realtime

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// foundClub makes a club that the others join, and returns its route.
func (v *visitor) foundClub(name string, others ...*visitor) string {
	v.t.Helper()
	made := v.call("POST", "/clubs", encode(object{"name": name}))
	for _, other := range others {
		other.call("POST", "/clubs/join", encode(object{"invite": made.text("invite")}))
	}
	return "/clubs/" + made.text("id")
}

// finish solves a game in one move.
func (v *visitor) finish(id, want string) {
	v.t.Helper()
	socket, snapshot := v.connect(id, want)
	socket.move(1, "sea", seaOf(v.t, snapshot)...)
	socket.next("finished", `{}`)
}

func (v *visitor) notices() string {
	v.t.Helper()
	return encode(v.feed("notices").next("notices", `{}`)["notices"])
}

func TestEveryRouteOfAClubAndItsSetsKnowsWhoIsAsking(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, DisableRateLimits: true})
		teacher, member, removed, outsider := n.named("Teacher"), n.named("Member"), n.named("Removed"), n.named("Outsider")
		club := teacher.foundClub("Year Five", member, removed)
		outsider.foundClub("Another class")
		teacher.call("PATCH", club+"/members/"+removed.id(), `{"removed":true}`)
		pupil := club + "/members/" + teacher.call("POST", club+"/cards", `{"names":["Pupil"]}`).text("cards", 0, "id")
		clubID := path.Base(club)
		homework := encode(object{"title": "Homework", "club": clubID, "puzzles": []string{smallPuzzle}, "closes": time.Now().Add(time.Hour)})
		set := "/sets/" + teacher.call("POST", "/sets", homework).text("id")
		for _, v := range []*visitor{teacher, member} {
			v.finish(v.create(`{"mode":"daily","size":6}`), `{}`)
		}

		const ok, api = "", "/api/v1"
		routes := []struct{ method, path, body, member string }{ // the last is how a member is refused
			{"GET", club, "", ok},
			{"GET", club + "/daily?size=6", "", ok},
			{"GET", club + "/season", "", ok},
			{"GET", club + "/record?a=" + member.id() + "&b=" + teacher.id(), "", ok},
			{"GET", club + "/sets", "", ok},
			{"GET", club + "/training", "", ok},
			{"POST", club + "/members/" + teacher.id() + "/race", `{"size":6}`, ok},
			{"POST", pupil + "/challenge", `{"size":6}`, ok},
			{"POST", pupil + "/report", "", ok},
			{"PATCH", club, `{"name":"Renamed"}`, "not-organiser"},
			{"POST", club + "/invite", "", "not-organiser"},
			{"POST", club + "/cards", `{"names":["Another"]}`, "not-organiser"},
			{"POST", pupil + "/card", "", "not-organiser"},
			{"PATCH", pupil, `{"name":"Renamed"}`, "not-organiser"},
			{"POST", "/parties", encode(object{"club": clubID}), "not-organiser"},
			{"POST", "/sets", homework, "not-organiser"},
			{"GET", set, "", ok},
			{"POST", set + "/puzzles/1/start", "", ok},
			{"GET", set + "/standings", "", ok},
			{"GET", set + "/sheet", "", "hidden"},
			{"GET", set + "/report", "", "not-owner"},
			{"GET", set + "/report.csv", "", "not-owner"},
			{"PATCH", set, `{"points":[3]}`, "not-owner"},
			{"POST", "/sets", encode(object{"title": "Copy", "from": path.Base(set)}), "not-owner"},
			{"POST", set + "/close", "", "not-owner"},
			{"POST", "/parties", encode(object{"set": path.Base(set)}), ok},
			{"DELETE", set, "", "not-owner"},
			{"POST", club + "/leave", "", ok},
			{"DELETE", club, "", "not-organiser"},
		}
		for _, page := range []string{club, club + "/members", club + "/sets", set} {
			teacher.page(page, 200, "Year Five")
			member.page(page, 200, "Year Five")
			for v, status := range map[*visitor]int{n.visitor(): 404, outsider: 404, removed: 403} {
				if strings.Contains(v.page(page, status), "Year Five") {
					t.Errorf("%s names the club to somebody outside it", page)
				}
			}
		}
		teacher.page(set+"/report", 200, "Pupil")
		member.page(set+"/report", 403)
		var tried []string
		for _, r := range routes {
			for _, stranger := range []*visitor{n.visitor(), n.named("Guest"), outsider} {
				stranger.refused(r.method, r.path, r.body, 404, "not-found")
			}
			removed.refused(r.method, r.path, r.body, 403, "removed")
			if r.member == ok {
				member.call(r.method, r.path, r.body)
			} else {
				member.refused(r.method, r.path, r.body, 403, r.member)
			}
			if strings.HasSuffix(r.path, "/leave") {
				teacher.refused(r.method, r.path, r.body, 409, "last-organiser")
				member.call("POST", "/clubs/join", encode(object{"invite": teacher.call("GET", club, "").text("invite")}))
			} else if status, body := teacher.request(r.method, api+r.path, r.body); status/100 != 2 {
				t.Errorf("%s %s by the organiser: %d %s", r.method, r.path, status, body)
			}
			tried = append(tried, r.method+" "+api+strings.Split(r.path, "?")[0])
		}
		for _, o := range n.features.Web.Operations() {
			pattern := regexp.MustCompile("^" + o.Method + " " + regexp.MustCompile(`:\w+`).ReplaceAllString(o.Path, `\w+`) + "$")
			if guarded := strings.Contains(o.Path, "/clubs/:id") || strings.Contains(o.Path, "/sets/:id"); guarded && !slices.ContainsFunc(tried, pattern.MatchString) {
				t.Errorf("%s %s was not tried", o.Method, o.Path)
			}
		}
	})
}

func TestAGuestJoinsByALinkAndACardSignsAPupilIn(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	teacher, guest, phone := n.named("Teacher"), n.named("Guest"), n.visitor()
	club := teacher.foundClub("Year Five")
	old := teacher.call("GET", club, "").text("invite")
	invite := teacher.call("POST", club+"/invite", "").text("invite")
	guest.refused("POST", "/clubs/join", encode(object{"invite": old}), 404, "not-found")
	guest.page("/join/"+old, 404)
	guest.page("/join/"+invite, 200, "Year Five", "Organisers also see")
	joined := guest.call("POST", "/clubs/join", encode(object{"invite": n.http.URL + "/join/" + invite}))
	phone.call("POST", "/login", encode(object{"code": joined.text("recoveryCode")}))
	mustHold(t, phone.call("GET", "/me/clubs", ""), `{"clubs":[{"name":"Year Five"}]}`)
	mustHold(t, phone.call("GET", club, ""), `{"invite":null,"members":[{"name":"Teacher"},{"name":"Guest"}]}`)
	teacher.refused("POST", club+"/members/"+guest.id()+"/card", "", 403, "not-managed")

	if message := teacher.refused("POST", club+"/cards", `{"names":["Dara"," "]}`, 400, "bad-name"); !strings.HasPrefix(message, "name 2") {
		t.Errorf("the refusal is %q", message)
	}
	cards := teacher.call("POST", club+"/cards?qr=1", `{"names":["Dara","Dara"]}`)
	mustHold(t, teacher.call("GET", club, ""), `{"members":[{},{},{"name":"Dara","card":true},{"name":"Dara (2)"}]}`)
	pupil, lost := n.visitor(), encode(object{"code": cards.text("cards", 0, "code")})
	pupil.call("POST", "/login", lost)
	pupil.refused("POST", club+"/leave", "", 403, "not-organiser")
	guest.refused("GET", "/players/"+pupil.id(), "", 404, "not-found")
	fresh := teacher.call("POST", club+"/members/"+pupil.id()+"/card", "")
	pupil.refused("GET", club, "", 404, "not-found")
	pupil.refused("POST", "/login", lost, 400, "wrong-code")
	pupil.call("POST", "/login", encode(object{"code": fresh.text("code")}))

	// Another club that the pupil joins has no power over the account.
	other := guest.foundClub("Chess", pupil)
	guest.refused("POST", other+"/members/"+pupil.id()+"/card", "", 403, "not-managed")
}

func TestRacingAMembersGhostIsTheOneRankedAttemptAndTheyHearOfIt(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		ana, ben, guest := n.named("Ana"), n.named("Ben"), n.named("Guest")
		club := ana.foundClub("Friends", ben)
		race, challenge := club+"/members/"+ana.id()+"/race", club+"/members/"+ben.id()+"/challenge"
		ben.refused("POST", race, `{"size":6}`, 409, "not-solved")
		ana.refused("POST", challenge, `{"size":6}`, 409, "not-solved")
		solved := ana.create(`{"mode":"daily","size":6}`)
		ana.finish(solved, `{}`)
		ana.call("POST", challenge, `{"size":6}`)
		if got := ben.notices(); !strings.Contains(got, "Ana challenges you") {
			t.Errorf("Ben's notices are %s", got)
		}
		ben.page(club+"?size=6", 200, "data-race")
		ben.refused("GET", "/games/"+solved+"/replay", "", 403, "hidden")

		id := ben.call("POST", race, `{"size":6}`).text("id")
		if again := ben.create(`{"mode":"daily","size":6}`); again != id {
			t.Errorf("the daily is %s, and the race %s", again, id)
		}
		ben.finish(id, `{"game":{"kind":"daily","ghost":{"game":"`+solved+`"}}}`)
		mustHold(t, guest.call("GET", "/games/"+id, ""), `{"game":{"ghost":{"game":""}}}`)
		guest.connect(id, `{"game":{"ghost":{"game":""}}}`)
		mustHold(t, ben.call("GET", "/games/"+id+"/result", ""), `{"unranked":"held","streak":1}`) // as any solve this fast is
		mustHold(t, ana.call("GET", club+"/daily?size=6", ""), `{"rows":[{},{}]}`)

		// An ordinary challenge is told too, even by a guest.
		guest.finish(guest.create(`{"mode":"daily","size":6}`), `{}`)
		guest.finish(guest.create(encode(object{"ghost": object{"game": solved, "player": "p1"}})), `{}`)
		mustHold(t, ana.call("GET", "/me/challenges", ""), `{"challenges":[{"name":"Guest"},{"name":"Ben","link":"/g/`+id+`/replay"}]}`)
		if got := ana.notices(); !strings.Contains(got, "And 1 more") {
			t.Errorf("Ana's notices are %s", got)
		}
		ana.page("/challenges", 200, "Ben", "Guest")
		ana.call("POST", "/me/challenges/seen", "")
		if got := ana.notices(); got != "[]" {
			t.Errorf("Ana still has the notices %s", got)
		}
	})
}

func TestAClubsPartyIsAnnouncedPlaysASetAndCountsForTheSeason(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		teacher, pupil, stranger := n.named("Teacher"), n.named("xX Ninja Xx"), n.named("Stranger")
		club := teacher.foundClub("Year Five", pupil)
		teacher.call("PATCH", club+"/members/"+pupil.id(), `{"name":"Dara"}`)
		set := teacher.call("POST", "/sets", encode(object{"title": "Warm-up", "puzzles": []string{smallPuzzle}})).text("id")
		listening := pupil.feed("notices")
		listening.next("notices", `{"notices":[]}`)
		route := "/parties/" + teacher.call("POST", "/parties", encode(object{"club": path.Base(club), "set": set, "playing": false})).text("code")
		listening.next("notices", `{"notices":[{"text":"Year Five has a party on."}]}`)
		pupil.page(club, 200, "data-join-party")
		stranger.refused("POST", route+"/join", "", 403, "not-member")
		mustHold(t, pupil.call("POST", route+"/join", ""), `{"rounds":1,"members":[{"name":"Teacher"},{"name":"Dara"}]}`)

		round := pupil.enterRound(teacher.call("POST", route+"/start", "{}").text("game"))
		round.move(1, "sea", smallSea...)
		round.next("finished", `{}`)
		mustHold(t, teacher.call("GET", club+"/season", ""), `{"rows":[{"name":"Dara","points":5,"parties":5}]}`)
		teacher.call("POST", route+"/series", "{}")
		mustHold(t, teacher.call("GET", club+"/season", ""), `{"rows":[{"name":"Dara","points":5}]}`)
	})
}
