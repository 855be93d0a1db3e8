package realtime

import (
	"encoding/csv"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
)

// smallRound starts a round on smallPuzzle.
var smallRound = encode(object{"puzzle": smallPuzzle})

func (n *node) named(name string) *visitor {
	v := n.visitor()
	v.call("PATCH", "/me", encode(object{"name": name}))
	return v
}

// hostParty returns the route of a new party, which the others have joined.
func (v *visitor) hostParty(settings string, others ...*visitor) string {
	v.t.Helper()
	route := "/parties/" + v.call("POST", "/parties", settings).text("code")
	for _, other := range others {
		other.call("POST", route+"/join", "")
	}
	return route
}

func (v *visitor) follow(route string) *line {
	v.t.Helper()
	l, status := v.dialRoute(route + "/ws")
	if l == nil {
		v.t.Fatalf("the upgrade got status %d", status)
	}
	succeeded.Store("openPartySocket", true)
	return l
}

// enterRound waits out the countdown.
func (v *visitor) enterRound(game string) *line {
	v.t.Helper()
	l, snapshot := v.connect(game, `{"you":{}}`)
	if snapshot.text("phase") != "playing" {
		l.until(`{"phase":"playing"}`)
	}
	return l
}

func TestAPartyPlaysASeriesAcrossARestart(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		config := Config{Database: database}
		n := startNode(t, config)
		host, ana, twin, late := n.named("Host"), n.named("Ana"), n.named("ana"), n.named("Late")
		route := host.hostParty(`{"rounds":2,"size":6,"limit":300,"playing":false}`, ana, twin, ana, host)
		screen := n.visitor().follow(strings.ToLower(route))
		screen.next("party", `{"round":0,"rounds":2,"game":"","over":false,"you":null,
			"standings":[{"name":"Ana","points":0,"rank":1},{"name":"ana (2)","points":0,"rank":1}]}`)

		ana.refused("POST", route+"/start", "", 403, "not-host")
		n.visitor().refused("POST", route+"/end-round", "", 403, "not-host")
		var presses sync.WaitGroup
		for range 4 {
			presses.Go(func() { host.request("POST", "/api/v1"+route+"/start", smallRound) })
		}
		presses.Wait()
		first := screen.until(`{"phase":"racing","round":1}`).text("game")
		mustHold(t, host.call("POST", route+"/start", "{}"), encode(object{"round": 1, "game": first}))

		racer, slow := ana.enterRound(first), twin.enterRound(first)
		watcher, seen := n.visitor().connect(first, `{"players":[{"name":"Ana","marks":null},{"name":"ana (2)"}]}`)
		if strings.Contains(encode(seen), strings.TrimPrefix(route, "/parties/")) {
			t.Errorf("a watcher is given the code: %s", encode(seen))
		}
		n.visitor().refused("GET", "/games/"+first+"/party", "", 404, "not-found")
		late.call("POST", route+"/join", "")
		mustHold(t, late.call("GET", "/games/"+first+"/party", ""), `{"you":4}`)
		late.connect(first, `{"phase":"playing","you":{"player":"p3"}}`)
		slow.move(1, "sea", smallSea[:3]...)
		slow.next("ack", `{}`)
		racer.move(1, "sea", smallSea...)
		watcher.next("finished", `{"player":"p1"}`)
		mustHold(t, host.call("GET", route, ""), `{"standings":[{"points":0},{"points":0},{"points":0}]}`)

		n.stop()
		n = startNode(t, config)
		host, ana = host.on(n), ana.on(n)
		const standings = `"standings":[{"name":"Ana","points":1000,"rank":1},{"name":"ana (2)","points":129,"rank":2},{"name":"Late","points":0,"rank":3}]`
		for range 2 {
			mustHold(t, host.call("POST", route+"/end-round", ""), `{"round":1,"over":false,`+standings+`}`)
		}

		host.call("POST", route+"/start", "{}")
		mustHold(t, host.call("POST", route+"/end-round", ""), `{"round":1,"phase":"results",`+standings+`}`) // in the countdown
		ana.enterRound(host.call("POST", route+"/start", "{}").text("game"))
		mustHold(t, host.call("POST", route+"/end-round", ""), `{"round":2,"over":true,`+standings+`}`)
		host.refused("POST", route+"/start", "", 409, "party-over")
		ana.refused("POST", route+"/series", "", 403, "not-host")
		host.call("POST", route+"/series", "{}")
		ana.follow(route).next("party", `{"series":2,"round":0,"over":false,"standings":[{"points":0},{"points":0},{"points":0}]}`)
	})
}

func TestARoundEndsByItselfAndEveryNodeSaysSo(t *testing.T) {
	t.Parallel()
	nodes := startCluster(t, 2)
	host, guest := nodes[0].named("Host"), nodes[1].named("Guest")
	route := host.hostParty(`{"rounds":1}`, guest)
	screen := guest.follow(route)
	host.call("POST", route+"/computers", `{"level":1}`)
	game := host.call("POST", route+"/start", smallRound).text("game")
	for _, racer := range []*line{guest.enterRound(game), host.enterRound(game)} {
		racer.move(1, "sea", smallSea...)
		racer.next("ack", `{}`)
	}
	mustHold(t, screen.until(`{"over":true}`),
		`{"standings":[{"name":"Guest","points":1000},{"name":"Host","points":924},{"computer":1,"points":859}]}`)
}

func TestAllWhoJoinAroundTheStartGetOneSeat(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		host := n.visitor()
		route := host.hostParty("{}")
		const guests = 20
		var crowd sync.WaitGroup
		for i := range guests {
			crowd.Go(func() {
				n.visitor().request("POST", "/api/v1"+route+"/join", "")
				if i == 0 {
					host.request("POST", "/api/v1"+route+"/start", smallRound)
				}
			})
		}
		crowd.Wait()
		p := host.call("GET", route, "")
		seats, _ := host.call("GET", "/games/"+p.text("game"), "")["players"].([]any)
		if standings, _ := p["standings"].([]any); len(seats) != guests+1 || len(standings) != guests+1 {
			t.Errorf("%d stand in the party, and %d sit in its round", len(standings), len(seats))
		}
	})
}

func TestTheHostManagesMembersDuringARound(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	host, rude, pest := n.named("Host"), n.named("Rude"), n.named("Pest")
	route := host.hostParty(`{"playing":false}`)
	host.refused("POST", route+"/start", "", 409, "no-racers")
	rude.call("POST", route+"/join", "")
	pest.call("POST", route+"/join", "")
	game := host.call("POST", route+"/start", smallRound).text("game")
	watcher, _ := host.connect(game, `{"you":null}`)
	rude.enterRound(game)

	host.refused("PATCH", route+"/members/2", `{"name":"\u202e"}`, 400, "bad-name")
	host.refused("DELETE", route+"/members/nobody", "", 404, "no-such-player")
	host.call("PATCH", route+"/members/2", `{"name":"=1+1"}`)
	watcher.until(`{"players":[{"name":"=1+1"},{"name":"Pest"}]}`)
	host.call("DELETE", route+"/members/3", "")
	watcher.until(`{"players":[{},{"state":"left"}]}`)
	pest.refused("POST", route+"/join", "", 403, "removed")
	pest.refused("GET", "/games/"+game+"/party", "", 404, "not-found")
	pest.refused("POST", route+"/members/3/readmit", "", 403, "not-host")
	mustHold(t, host.call("GET", route, ""), `{"removed":[{"member":3,"name":"Pest"}]}`)
	mustHold(t, host.call("POST", route+"/members/3/readmit", ""), `{"removed":null}`)
	mustHold(t, pest.call("POST", route+"/join", ""), `{"you":3}`)
	host.call("DELETE", route+"/members/3", "")
	host.call("PATCH", route+"/members/1", `{"playing":true}`)
	host.connect(game, `{"you":{"player":"p3"}}`)
	host.call("PATCH", route, `{"locked":true}`)
	n.visitor().refused("POST", route+"/join", "", 403, "party-locked")
	host.call("POST", route+"/end-round", "")

	host.refused("POST", route+"/computers", `{"level":6}`, 400, "bad-request")
	for range 2 {
		mustHold(t, host.call("POST", route+"/computers", `{"level":3}`), `{"members":[{},{},{"member":4,"computer":3}]}`)
	}
	host.call("PATCH", route+"/members/2", `{"host":true}`)
	host.refused("GET", route+"/standings.csv", "", 403, "not-host")
	_, file := rude.request("GET", "/api/v1"+route+"/standings.csv", "")
	rows, err := csv.NewReader(strings.NewReader(file)).ReadAll()
	want := [][]string{
		{"\ufeffrank", "name", "computer", "points", "round 1"}, {"1", "Host", "", "0", "0"}, {"1", "'=1+1", "", "0", "0"},
		{"1", "Computer, level 3", "level 3", "0", "0"},
	}
	if diff := cmp.Diff(want, rows); diff != "" {
		t.Errorf("%v, -want +got:\n%s", err, diff)
	}

	rude.call("DELETE", "/me", "")
	mustHold(t, host.call("GET", route, ""), `{"host":1,"members":[{"name":"Host"},{"computer":3}]}`)
}

func TestAPartyHasDefaultsAndNamesABadSetting(t *testing.T) {
	t.Parallel()
	v := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	mustHold(t, v.call("POST", "/parties", "{}"),
		`{"rounds":5,"size":8,"difficulty":"medium","limit":300,"showBoards":false,"you":1,"host":1,"standings":[{"rank":1}]}`)
	for field, value := range map[string]any{"rounds": 0, "limit": -1, "size": 7, "difficulty": "cruel", "playing": "yes"} {
		if told := v.refused("POST", "/parties", encode(object{field: value}), 400, "bad-request"); !strings.Contains(told, field) {
			t.Errorf("%q does not name %s", told, field)
		}
	}
}

func TestGuessingCodesIsLimitedButSparesMembers(t *testing.T) {
	t.Parallel()
	now := time.Now()
	n := startNode(t, Config{Database: dbtest.SQLite(t), now: func() time.Time { return now }})
	host, guesser := n.visitor(), n.visitor()
	route := host.hostParty("{}")
	for range 100 {
		guesser.call("GET", route, "")
	}
	if _, picture := guesser.request("GET", "/api/v1"+route+"/qr", ""); !strings.HasPrefix(picture, "\x89PNG") {
		t.Errorf("the QR code is %.80q", picture)
	}
	for i := range 60 {
		guesser.refused("GET", fmt.Sprintf("/parties/AAAA%02d", i), "", 404, "not-found")
	}
	code := strings.TrimPrefix(route, "/parties/")
	for _, path := range []string{"/api/v1/parties/BBBBBB", "/api/v1" + route, "/api/v1" + route + "/qr", "/api/v1" + route + "/ws", "/p/" + code} {
		if status, _ := guesser.request("GET", path, ""); status != 429 {
			t.Errorf("%s: got %d", path, status)
		}
	}
	host.call("GET", route, "")
}

func TestPointsOutliveTheirGameUntilThePartyExpires(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		var clock shiftedClock
		n := startNode(t, Config{Database: database, now: clock.now})
		host, guest := n.visitor(), n.named("Guest")
		route := host.hostParty(`{"playing":false}`, guest)
		game := host.call("POST", route+"/start", smallRound).text("game")
		racer := guest.enterRound(game)
		racer.move(1, "sea", smallSea[:3]...)
		racer.send(`{"type":"give-up"}`)
		racer.until(`{"phase":"finished"}`)
		pruneAfter := func(d time.Duration) {
			clock.advance(d)
			if err := n.features.Jobs.RunDue(t.Context()); err != nil {
				t.Fatal(err)
			}
		}

		pruneAfter(0)
		mustHold(t, guest.call("GET", route, ""), encode(object{"game": game, "host": 1, "standings": []object{{"points": 129}}}))
		pruneAfter(60 * 24 * time.Hour)
		mustHold(t, guest.call("GET", route, ""), `{"game":"","round":1,"standings":[{"points":129}]}`)
		pruneAfter(party.Lifetime + time.Minute)
		guest.refused("GET", route, "", 404, "not-found")
	})
}

func TestAGuestsPlaceFollowsThemIntoAnAccount(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		account, guest := n.visitor().signInDemo("Ana"), n.named("Guest")
		both, alone := guest.hostParty("{}", account), guest.hostParty("{}")
		racer := guest.enterRound(guest.call("POST", both+"/start", smallRound).text("game"))
		racer.move(1, "sea", smallSea...)
		racer.next("finished", `{}`)
		guest.call("POST", both+"/end-round", "")

		guest.signInDemo("Ana")
		mustHold(t, account.call("GET", both, ""), `{"you":2,"host":2,"standings":[{"name":"Ana","points":1000}]}`)
		mustHold(t, account.call("GET", alone, ""), `{"you":1,"host":1,"standings":[{"name":"Ana"}]}`)
	})
}
