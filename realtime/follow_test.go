package realtime

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestAFollowLinkMovesOnAndGivesNoSeat(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		ana, ben, fan := n.visitor(), n.visitor(), n.visitor()
		mustHold(t, ana.call("GET", "/me/follow", ""), `{"token":null}`)
		ana.refused("DELETE", "/me/follow", "", http.StatusUnauthorized, "no-login")
		link := "/follow/" + ana.call("POST", "/me/follow", "").text("token")
		mustHold(t, fan.call("GET", link, ""), `{"game":null}`)
		fan.page(link, http.StatusOK, "No game yet")

		older := ben.createSmall("race")
		solo := ana.createSmall("solo")
		mustHold(t, fan.call("GET", link, ""), encode(object{"game": solo, "player": "p1"}))

		ana.call("POST", "/games/"+older+"/join", "")
		watched := mustHold(t, fan.call("GET", link, ""), `{"player":"p2"}`).text("game")
		if page := fan.page(link, http.StatusOK, watched); strings.Contains(page, older) {
			t.Error("the follower was given the race's own id")
		}
		fan.connect(watched, `{"phase":"lobby","you":null}`)
		fan.refused("POST", "/games/"+watched+"/join", "", http.StatusForbidden, "not-seated")

		renewed := "/follow/" + ana.call("POST", "/me/follow", "").text("token")
		fan.refused("GET", link, "", http.StatusNotFound, "not-found")
		mustHold(t, fan.call("GET", renewed, ""), encode(object{"game": watched}))
		ana.call("DELETE", "/me/follow", "")
		fan.refused("GET", renewed, "", http.StatusNotFound, "not-found")
		fan.page(renewed, http.StatusNotFound, "no longer")
		fan.refused("GET", "/follow/%00", "", http.StatusNotFound, "not-found")

		link = "/follow/" + ana.call("POST", "/me/follow", "").text("token")
		mustHold(t, fan.call("GET", link, ""), `{"player":"p1"}`)
		ana.call("DELETE", "/me", "")
		fan.refused("GET", link, "", http.StatusNotFound, "not-found")
	})
}

func TestAGuestsLinksOutliveSigningIn(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	account, guest, fan := n.visitor().signInDemo("Ana"), n.visitor(), n.visitor()
	tokens := []string{account.call("POST", "/me/follow", "").text("token"), guest.call("POST", "/me/follow", "").text("token")}
	puzzle := guest.call("POST", "/puzzles", encode(object{"puzzle": smallPuzzle, "title": "Reef"})).text("id")
	guest.signInDemo("Ana")

	id := account.createSmall("solo")
	for _, token := range tokens {
		mustHold(t, fan.call("GET", "/follow/"+token, ""), encode(object{"name": "Ana", "game": id}))
	}
	mustHold(t, account.call("GET", "/puzzles/"+puzzle, ""), `{"own":true}`)
	if export := encode(account.call("GET", "/me/export", "")); !strings.Contains(export, "Reef") {
		t.Errorf("the export lacks the puzzle: %s", export)
	}
	account.call("DELETE", "/me/follow", "")
	for _, token := range tokens {
		fan.refused("GET", "/follow/"+token, "", http.StatusNotFound, "not-found")
	}
}

func TestAFollowerGoesWhereTheFriendPlays(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		ana := n.visitor()
		token := ana.call("POST", "/me/follow", "").text("token")
		solved, earlier, later := ana.createSmall("solo"), ana.createSmall("solo"), ana.createSmall("solo")
		done, _ := ana.connect(solved, `{}`)
		done.move(1, "sea", smallSea...)
		done.next("finished", `{}`)
		otherTab, _ := ana.connect(later, `{}`)
		fan := n.visitor().feed("follow/" + token)
		fan.until(encode(object{"game": later}))

		ana.connect(earlier, `{}`)
		fan.until(encode(object{"game": earlier}))
		ana.connect(solved, `{"phase":"finished"}`)
		mustHold(t, n.visitor().call("GET", "/follow/"+token, ""), encode(object{"game": earlier}))
		otherTab.move(1, "sea", smallSea[0])
		fan.until(encode(object{"game": later}))
	})
}
