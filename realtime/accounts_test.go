package realtime

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/admin"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func openModerator(t *testing.T, database string) *admin.Moderator {
	t.Helper()
	moderator, err := admin.NewModerator(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = moderator.Close() })
	return moderator
}

// release lets a solo result count, which a test reaches faster than any person.
func release(t *testing.T, database, id string) {
	t.Helper()
	if err := openModerator(t, database).Release(t.Context(), id+"/p1"); err != nil {
		t.Fatal(err)
	}
}

// solve plays a game to its end in one move, and returns the verdict.
func (v *visitor) solve(id string) object {
	v.t.Helper()
	socket, snapshot := v.connect(id, `{"phase":"playing"}`)
	socket.move(1, "sea", seaOf(v.t, snapshot)...)
	socket.next("finished", `{}`)
	return v.call("GET", "/games/"+id+"/result", "")
}

func TestADailyAcrossMidnight(t *testing.T) {
	t.Parallel()
	clock := &shiftedClock{}
	midnight := time.Now().Truncate(24 * time.Hour).Add(48 * time.Hour)
	clock.advance(time.Until(midnight) - time.Hour)
	day, next := calendar.Day(clock.now()), calendar.Day(midnight)
	config := Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}, now: clock.now}
	n := startNode(t, config)
	ana, late := n.visitor(), n.visitor().signInDemo("Late")
	skip := func(d time.Duration) { // a running node would take the jump for a freeze
		n.stop()
		clock.advance(d)
		n = startNode(t, config)
		ana, late = ana.on(n), late.on(n)
	}

	before := mustHold(t, ana.call("GET", "/daily", ""), fmt.Sprintf(`{"day":%q,"boards":[{"size":6,"game":null},{"size":8},{"size":10}]}`, day))
	if left := time.Duration(before.number("nextIn")) * time.Millisecond; left > time.Hour || left < time.Hour-patience {
		t.Errorf("the next daily is in %v, an hour before midnight", left)
	}
	id := ana.create(`{"mode":"daily","size":6}`)
	if again := ana.create(`{"mode":"daily","size":6}`); again != id {
		t.Errorf("asking again gave %s after %s", again, id)
	}
	skip(time.Hour)
	mustHold(t, ana.solve(id), fmt.Sprintf(`{"day":%q,"streak":1}`, day))
	release(t, config.Database, id)
	mustHold(t, ana.call("GET", "/games/"+id+"/result", ""), `{"unranked":"guest"}`)
	ana.signInDemo("Ana")

	if today := ana.create(`{"mode":"daily","size":6}`); today == id {
		t.Error("a tab from yesterday got yesterday's game")
	}
	past := late.create(encode(object{"mode": "daily", "size": 6, "day": day}))
	mustHold(t, late.solve(past), `{"unranked":"archive","streak":null}`)
	if a, b := ana.call("GET", "/games/"+id+"/replay", ""), late.call("GET", "/games/"+past+"/replay", ""); encode(a["puzzle"]) != encode(b["puzzle"]) {
		t.Error("two players got different boards")
	}
	mustHold(t, late.call("GET", "/daily/leaderboard?size=6&day="+day, ""), `{"entries":[{"name":"Ana"}],"you":null}`)
	mustHold(t, ana.call("GET", "/daily", ""), fmt.Sprintf(`{"day":%q,"streak":{"current":1},"boards":[{"result":null},{},{}]}`, next))

	archive := ana.call("GET", "/daily/archive", "")
	if archive.text("days", 0, "boards", 0, "result", "game") != id || archive.at("days", 29) == nil || archive.at("days", 30) != nil {
		t.Errorf("the archive is %s", encode(archive))
	}
	skip(40 * 24 * time.Hour)
	older := ana.call("GET", "/daily/archive?before="+ana.call("GET", "/daily/archive", "").text("earlier"), "")
	if older.text("days", 10, "day") != day || older.at("days", 11) != nil || older["earlier"] != nil {
		t.Errorf("the archive's last page is %s", encode(older))
	}
}

// quickMatch pairs two players, and returns their game and sockets once it has begun.
func quickMatch(t *testing.T, first, second *visitor) (string, [2]*line, object) {
	t.Helper()
	mustHold(t, first.call("POST", "/match", ""), `{"status":"waiting","others":0}`)
	id := mustHold(t, second.call("POST", "/match", ""), `{"status":"matched"}`).text("game")
	mustHold(t, first.call("DELETE", "/match", ""), fmt.Sprintf(`{"status":"matched","game":%q}`, id))
	var sockets [2]*line
	for i, v := range []*visitor{first, second} {
		sockets[i], _ = v.connect(id, `{"game":{"match":true,"rated":true}}`)
		sockets[i].send(`{"type":"ready"}`)
	}
	sockets[1].until(`{"phase":"playing"}`)
	return id, sockets, sockets[0].until(`{"phase":"playing"}`)
}

func TestAQuickMatchChangesRatingsOnce(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	ana, ben := n.visitor().signInDemo("Ana"), n.visitor().signInDemo("Ben")
	ana.call("POST", "/match", "")
	mustHold(t, ana.call("DELETE", "/match", ""), `{"status":"cancelled"}`)

	id, sockets, snapshot := quickMatch(t, ben, ana)
	for _, socket := range sockets {
		socket.move(1, "sea", seaOf(t, snapshot)...)
		socket.next("ack", `{}`)
	}
	mustHold(t, ben.call("GET", "/games/"+id+"/result", ""), `{"place":1,"rating":{"before":1500,"after":1662}}`)
	mustHold(t, ana.call("GET", "/games/"+id+"/result", ""), `{"place":2,"rating":{"before":1500,"after":1338}}`)
	mustHold(t, ana.call("GET", "/ratings", ""),
		`{"entries":[{"name":"Ben","rating":1662,"games":1,"wins":1,"provisional":true},{"name":"Ana","games":1,"wins":0}],"you":{"rank":2}}`)
	mustHold(t, ana.call("GET", "/me/export", ""), `{"player":{"rating":1338},"identities":[{"provider":"demo"}],"ratingChanges":[{"after":1338}]}`)
	mustHold(t, ana.call("GET", "/games/"+ana.call("POST", "/games/"+id+"/rematch", "").text("id"), ""), `{"game":{"rated":null}}`)

	ben.call("DELETE", "/me", "")
	ben.refused("GET", "/me/export", "", 401, "no-login")
	mustHold(t, ana.call("GET", "/ratings", ""), `{"entries":[{"name":"Ana","rank":1}]}`)
	players := ana.call("GET", "/games/"+id+"/replay", "")
	if names := players.text("players", 0, "name") + players.text("players", 1, "name"); names != "Ana" {
		t.Errorf("the replay still names %q", names)
	}
}

func TestGivingUpAQuickMatchLosesIt(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	ana, ben := n.visitor().signInDemo("Ana"), n.visitor().signInDemo("Ben")
	id, sockets, _ := quickMatch(t, ana, ben)
	sockets[1].send(`{"type":"give-up"}`)
	sockets[1].move(1, "sea", 0)
	sockets[1].next("error", `{"code":"game-over"}`)
	mustHold(t, ben.call("GET", "/games/"+id+"/result", ""), `{"state":"gave-up","rating":{"after":1338}}`)
	mustHold(t, ana.call("GET", "/me", ""), `{"player":{"rating":1662}}`)
	mustHold(t, ben.call("POST", "/match", ""), `{"status":"waiting"}`)
}

func TestModeratingARunningServer(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		ana, stranger := n.visitor().signInDemo("Ana"), n.visitor()
		profile := "/players/" + ana.id()
		mustHold(t, ana.solve(ana.create(`{"size":10,"difficulty":"easy"}`)), `{"ranked":false,"unranked":"held"}`)
		mustHold(t, stranger.call("GET", profile, ""), `{"bests":[],"history":{"total":0}}`)

		moderator := openModerator(t, database)
		held, err := moderator.Results(t.Context(), admin.Filter{Review: "held"})
		if err != nil || len(held) != 1 {
			t.Fatalf("got %+v, %v", held, err)
		}
		leaves := func(entries string, err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
			mustHold(t, stranger.call("GET", "/leaderboards?size=10&difficulty=easy&period=all", ""), `{"entries":`+entries+`}`)
		}
		leaves(`[{"name":"Ana"}]`, moderator.Release(t.Context(), held[0].ID))
		mustHold(t, stranger.call("GET", profile, ""), `{"own":false,"bests":[{"size":10}],"times":[{"solves":[{}]}]}`)
		leaves(`[]`, moderator.Ban(t.Context(), held[0].PlayerID))
		stranger.refused("GET", profile, "", 404, "not-found")
		ana.refused("POST", "/match", "", 403, "banned")
		leaves(`[{"name":"Ana"}]`, moderator.Unban(t.Context(), held[0].PlayerID))
		leaves(`[]`, moderator.Hide(t.Context(), held[0].ID))
		leaves(`[]`, moderator.SignOut(t.Context(), held[0].PlayerID))
		mustHold(t, ana.call("GET", "/me", ""), `{"player":null}`)
	})
}

func TestBadAccountRequests(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		v := n.visitor()
		for _, path := range []string{
			"/leaderboards?size=7", "/leaderboards?size=x", "/leaderboards?difficulty=%00", "/leaderboards?period=year",
			"/leaderboards?page=0", "/ratings?page=99999999999999999999", "/daily?day=9999-01-01", "/daily?day=2001-01-01",
			"/daily?day=%ff", "/daily/leaderboard?size=12", "/daily/archive?before=2026-02-30",
		} {
			v.refused("GET", path, "", 400, "bad-request")
		}
		for _, body := range []string{``, `{"name":" "}`, `{"name":"a\u0000"}`, `{"name":"a\u202e"}`} {
			v.refused("PATCH", "/me", body, 400, "bad-name")
		}
		v.refused("DELETE", "/me", "", 401, "no-login")
		mustHold(t, v.call("GET", "/me", ""), `{"player":null,"bests":[]}`)
		mustHold(t, v.call("GET", "/leaderboards?page=10000000", ""), `{"entries":[],"pages":1,"total":0}`)

		v.refused("POST", "/games", `{"mode":"daily","size":12}`, 400, "bad-request")
		v.refused("POST", "/games", `{"mode":"daily","day":"9999-01-01"}`, 400, "bad-request")
		v.refused("GET", "/games/"+v.createSmall("solo")+"/result", "", 404, "not-found")
		n.visitor().refused("GET", "/players/"+v.id(), "", 404, "not-found")
		mustHold(t, v.call("GET", "/players/"+v.id(), ""), `{"own":true,"player":{"named":false}}`)
		mustHold(t, v.call("GET", "/me/export", ""), `{"identities":[],"results":[],"ratingChanges":[],"games":[{}],"logins":[{}]}`)
	})
}

func TestAnActionIsRefusedForAnAccountThatItDidNotName(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	browser := n.visitor().signInDemo("Ana")
	refusesAll := func(shown string, status int, code string) {
		t.Helper()
		browser.refused("PATCH", "/me?account="+shown, `{"name":"Changed"}`, status, code)
		browser.refused("DELETE", "/me?account="+shown, "", status, code)
		browser.refused("GET", "/me/export?account="+shown, "", status, code)
		browser.refused("POST", "/logout?account="+shown, `{"everywhere":true}`, status, code)
	}
	ana := browser.id()
	ben := browser.signInDemo("Ben").id()
	refusesAll(ana, 409, "login-changed")
	refusesAll("nobody", 409, "login-changed")
	mustHold(t, browser.call("GET", "/me?account="+ben, ""), `{"player":{"name":"Ben"}}`)

	browser.call("POST", "/logout?account="+ben, `{}`)
	refusesAll(ben, 401, "no-login")
	mustHold(t, browser.call("GET", "/me", ""), `{"player":null}`)
	mustHold(t, browser.call("PATCH", "/me?account=nobody", `{"name":"New"}`), `{"player":{"name":"New"}}`)
}

func TestDeletingAnAccountInMidMatchLosesIt(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	ana, ben := n.visitor().signInDemo("Ana"), n.visitor().signInDemo("Ben")
	id, sockets, snapshot := quickMatch(t, ana, ben)
	for _, socket := range sockets {
		socket.move(1, "sea", seaOf(t, snapshot)[0])
		socket.next("ack", `{}`)
	}
	players := `[{"name":"Ana"},{"name":""}]`
	if snapshot.text("players", 0, "name") == "Ben" {
		players = `[{"name":""},{"name":"Ana"}]`
	}
	ben.call("DELETE", "/me", "")
	sockets[0].until(`{"players":` + players + `}`)
	sockets[0].send(`{"type":"give-up"}`)
	sockets[0].until(`{"phase":"finished"}`)
	mustHold(t, ana.call("GET", "/games/"+id+"/result", ""), `{"rating":{"after":1662}}`)
	mustHold(t, ana.call("GET", "/players/"+ana.id(), ""), `{"history":{"results":[{"state":"gave-up","outcome":"won","rating":{"before":1500,"after":1662}}]}}`)
	if !ana.shows("/players/"+ana.id(), "Rating 1662 (&#43;162)") {
		t.Error("the profile does not show the change")
	}
}

func TestUnfinishedGamesOfEveryKindAreListed(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		ana := startNode(t, Config{Database: database}).visitor()
		solo, coop, daily, race := ana.createSmall("solo"), ana.createSmall("coop"), ana.create(`{"mode":"daily","size":6}`), ana.createSmall("race")
		ana.solve(ana.createSmall("solo"))
		left, _ := ana.connect(ana.createSmall("race"), `{}`)
		left.send(`{"type":"give-up"}`)
		left.until(`{"players":[]}`)
		socket, _ := ana.connect(solo, `{}`)
		socket.move(1, "sea", smallSea[:2]...)
		socket.next("ack", `{}`)

		me := mustHold(t, ana.call("GET", "/me", ""), fmt.Sprintf(`{"unfinished":[{"game":%q,"kind":"solo","size":4,"height":3,"marked":2},{},{},{}]}`, solo))
		for _, id := range []string{coop, daily, race} {
			if !strings.Contains(encode(me), id) || !ana.shows("/games", "/g/"+id) {
				t.Errorf("%s is missing from %s, or from the page", id, encode(me))
			}
		}
	})
}

func TestAGuestsGeneratedNameFollowsTheirLanguage(t *testing.T) {
	t.Parallel()
	v := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	nameIn := func(language string) string {
		v.header.Set("Accept-Language", language)
		return v.call("GET", "/games/"+v.createSmall("race"), "").text("players", 0, "name")
	}
	khmer, english := nameIn("km"), nameIn("en")
	if !regexp.MustCompile(`^\p{Khmer}+$`).MatchString(khmer) || !regexp.MustCompile(`^\w+ \w+$`).MatchString(english) || nameIn("km") != khmer {
		t.Errorf("the names are %q and %q", khmer, english)
	}
	v.call("PATCH", "/me", encode(object{"name": english}))
	if chosen := nameIn("km"); chosen != english {
		t.Errorf("a chosen name became %q", chosen)
	}
}

func TestDailiesHaveTheirDaysStyleAndExpertItsOwnTable(t *testing.T) {
	t.Parallel()
	var clock shiftedClock
	clock.advance(time.Until(time.Date(2031, 4, 1, 12, 0, 0, 0, time.UTC))) // a Tuesday
	config := Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}, now: clock.now}
	ana := startNode(t, config).visitor().signInDemo("Ana")
	for day, style := range map[string]string{"2031-04-01": "symmetric", "2031-03-30": "large"} {
		id := ana.create(encode(object{"mode": "daily", "size": 6, "day": day}))
		mustHold(t, ana.call("GET", "/games/"+id, ""), fmt.Sprintf(`{"game":{"style":%q}}`, style))
		mustHold(t, ana.call("GET", "/daily?day="+day, ""), fmt.Sprintf(`{"boards":[{"style":%[1]q},{"style":%[1]q},{}]}`, style))
	}

	id := ana.create(`{"size":6,"difficulty":"expert"}`)
	ana.solve(id)
	release(t, config.Database, id)
	mustHold(t, ana.call("GET", "/leaderboards?size=6&difficulty=expert", ""), `{"entries":[{"name":"Ana"}]}`)
	mustHold(t, ana.call("GET", "/leaderboards?size=6&difficulty=hard", ""), `{"entries":[]}`)
	if !ana.shows("/leaderboards", "6×6 Expert") || ana.shows("/leaderboards", "6×6 Hard") || !ana.shows("/players/"+ana.id(), "6×6 Expert") {
		t.Error("the overview or the profile has the wrong boards")
	}
}
