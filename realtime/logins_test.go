package realtime

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// endsSignedOut reads a socket to its end, which must come with a refusal of its login.
func (l *line) endsSignedOut(code string) {
	l.t.Helper()
	l.next("error", encode(object{"code": code}))
	l.closesWith(4003)
}

// onOneNodeAndOnTwo runs a test on SQLite, where both nodes are the same, and on a cluster.
func onOneNodeAndOnTwo(t *testing.T, test func(t *testing.T, database string, home, other *node)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		database := dbtest.SQLite(t)
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		test(t, database, n, n)
	})
	t.Run("cluster", func(t *testing.T) {
		t.Parallel()
		config := Config{Database: dbtest.Postgres(t), NATS: startNATS(t), SignIn: SignIn{Demo: true}}
		test(t, config.Database, startNode(t, config), startNode(t, config))
	})
}

func TestARevokedLoginLosesItsSeats(t *testing.T) {
	onOneNodeAndOnTwo(t, func(t *testing.T, database string, home, other *node) {
		for name, revoke := range map[string]func(library, own *visitor){
			"everywhere":      func(_, own *visitor) { own.call("POST", "/logout", `{"everywhere":true}`) },
			"here":            func(library, _ *visitor) { library.call("POST", "/logout", `{}`) },
			"the next person": func(library, _ *visitor) { library.signInDemo("Next") },
			"the host": func(_, own *visitor) {
				if err := openModerator(t, database).SignOut(t.Context(), own.id()); err != nil {
					t.Fatal(err)
				}

			},
		} {
			library, own := other.visitor().signInDemo(name), home.visitor().signInDemo(name)
			daily := library.create(`{"mode":"daily","size":6}`)
			home.visitor().connect(daily, `{}`) // so that home owns it
			socket, _ := library.connect(daily, `{"you":{}}`)
			revoke(library, own)
			socket.endsSignedOut("no-login")
			home.visitor().signInDemo(name).connect(daily, `{"phase":"playing","players":[{"state":"playing"}]}`)
		}
	})
}

func TestSigningOutOneBrowserLeavesAnothersGame(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	phone, laptop := n.visitor().signInDemo("Ana"), n.visitor().signInDemo("Ana")
	socket, _ := phone.connect(phone.createSmall("solo"), `{}`)
	laptop.call("POST", "/logout", `{}`)
	socket.move(1, "sea", 2)
	socket.next("ack", `{"n":1}`)
}

func TestAGuestsSocketPlaysOnAfterTheirSignInUntilThatIsRevoked(t *testing.T) {
	onOneNodeAndOnTwo(t, func(_ *testing.T, _ string, home, other *node) {
		home.visitor().signInDemo("Known")
		for _, name := range []string{"New", "Known"} {
			guest := home.visitor()
			socket, _ := guest.connect(guest.createSmall("solo"), `{}`)
			guest.signInDemo(name)
			socket.move(1, "sea", 2)
			socket.next("ack", `{"n":1}`)
			other.visitor().signInDemo(name).call("POST", "/logout", `{"everywhere":true}`)
			socket.endsSignedOut("no-login")
		}
	})
}

func TestARevokedWatcherIsNotGivenItsPlayersNewSeat(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	lobby, library := n.visitor().createSmall("race"), n.visitor().signInDemo("Ana")
	watching, _ := library.connect(lobby, `{"you":null}`)
	n.visitor().signInDemo("Ana").call("POST", "/logout", `{"everywhere":true}`)
	n.visitor().signInDemo("Ana").call("POST", "/games/"+lobby+"/join", "")
	watching.endsSignedOut("no-login")
}

func TestALoginRevokedWhileItsGameHadNoOwnerGetsNoSeatBack(t *testing.T) {
	t.Parallel()
	config := Config{Database: dbtest.Postgres(t), NATS: startNATS(t), SignIn: SignIn{Demo: true}}
	owner, other := startNode(t, config), startNode(t, config)
	ana := other.visitor().signInDemo("Ana")
	id := ana.createSmall("solo")
	owner.visitor().connect(id, `{}`)
	socket, _ := ana.connect(id, `{"you":{}}`)
	if err := openModerator(t, config.Database).SignOut(t.Context(), ana.id()); err != nil { // and no node passes it on
		t.Fatal(err)
	}
	owner.stop()
	socket.endsSignedOut("no-login")
}

func TestAPagesSocketIsToldThatItsAccountHasChanged(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	browser := n.visitor().signInDemo("Ana")
	ana := browser.id()
	daily := browser.signInDemo("Ben").create(`{"mode":"daily","size":6}`)
	route := fmt.Sprintf("/games/%s/ws?account=%s", daily, ana)
	socket, _ := browser.dialRoute(route)
	socket.endsSignedOut("login-changed")
	mustHold(t, browser.call("GET", "/games/"+daily, ""), `{"phase":"lobby"}`)

	browser.call("POST", "/logout", `{}`)
	socket, _ = browser.dialRoute(route)
	socket.endsSignedOut("no-login")
	socket, _ = browser.dialRoute(route + "&watch=1")
	socket.next("snapshot", `{"you":null}`)
}

// Every route is tried, so a new one must either refuse a stale page or be listed here.
func TestEveryRouteThatActsForAPlayerRefusesAnotherAccount(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}, DisableRateLimits: true})
	signedOut, ben := n.visitor(), n.visitor().signInDemo("Ben")
	ana := n.visitor().signInDemo("Ana").id()
	forAnyone := map[string]bool{"/api/v1/check": true, "/api/v1/offline-boards": true, "/api/v1/drills/:technique": true}
	body := encode(object{"name": "Changed", "puzzle": smallPuzzle, "kind": "name", "target": ana})
	tried := 0
	for _, route := range n.Handler().(*gin.Engine).Routes() {
		if route.Method == http.MethodGet || route.Method == http.MethodHead || route.Path == "/auth/demo" || forAnyone[route.Path] {
			continue
		}
		path := route.Path[len("/api/v1"):] + "?account=" + ana
		ben.refused(route.Method, path, body, 409, "login-changed")
		signedOut.refused(route.Method, path, body, 401, "no-login")
		tried++
	}
	if tried < 20 {
		t.Errorf("only %d routes were found", tried)
	}
	mustHold(t, signedOut.call("GET", "/me", ""), `{"player":null}`)
	ben.call("POST", "/check?account="+ana, body)
}

func TestAVisitorsPageBecomesTheirGuestsButNobodysAccounts(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	browser := n.visitor()
	id := browser.call("PATCH", "/me?account=guest", `{"name":"Ana"}`).text("player", "id")
	mustHold(t, browser.call("GET", "/me?account=guest", ""), encode(object{"player": object{"id": id}}))
	browser.signInDemo("Ben").refused("PATCH", "/me?account=guest", `{"name":"Ana"}`, 409, "login-changed")
}

func TestAGuestWhoSignsInToTheirRivalsAccountHoldsOneSeat(t *testing.T) {
	onOneNodeAndOnTwo(t, func(t *testing.T, _ string, home, other *node) {
		ana, guest, ben := home.visitor().signInDemo("Ana"), other.visitor(), home.named("Ben")
		race, lobby := guest.createSmall("race"), guest.createSmall("race")
		ana.call("POST", "/games/"+lobby+"/join", "")
		lines := startRace(race, guest, ana, ben)

		guest.signInDemo("Ana")
		lines[0].endsSignedOut("login-changed")
		lines[2].until(`{"players":[{"name":"","state":"left","why":"dismissed"},{"name":"Ana","state":"playing"},{"name":"Ben"}]}`)
		lines[1].move(1, "sea", smallSea...)
		lines[1].next("finished", `{"player":"p2","place":1}`)
		mustHold(t, guest.call("GET", "/games/"+race+"/result", ""), `{"player":"p2","state":"solved"}`)
		waiting, _ := guest.dial(lobby)
		waiting.until(`{"players":[{"player":"p2","name":"Ana","host":true}]}`)
	})
}

func TestADailySolvedAsAGuestGivesTheAccountNoRankedTry(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		const daily = `{"mode":"daily","size":6}`
		laptop, phone := n.visitor().signInDemo("Ana"), n.visitor()
		left := laptop.create(daily)
		laptop.connect(left, `{}`)
		phone.solve(phone.create(daily))
		phone.signInDemo("Ana")
		mustHold(t, laptop.solve(left), `{"ranked":false,"unranked":"seen"}`)
	})
}
