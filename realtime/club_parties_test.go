package realtime

import (
	"path"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func (v *visitor) hostClubParty(club string, others ...*visitor) (route, topic string) {
	v.t.Helper()
	route = v.hostParty(encode(object{"club": path.Base(club), "size": 6}), others...)
	return route, "party/" + path.Base(route)
}

func TestOnlyMembersSeeAClubsParty(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, DisableRateLimits: true})
		teacher, pupil, removed, outsider := n.named("Teacher"), n.named("Dara"), n.named("Removed"), n.named("Outsider")
		club := teacher.foundClub("Year Five", pupil, removed)
		outsider.foundClub("Another class")
		route, topic := teacher.hostClubParty(club, pupil, removed)
		teacher.call("PATCH", club+"/members/"+removed.id(), `{"removed":true}`)
		page := "/p/" + path.Base(route)

		for _, v := range []*visitor{n.visitor(), n.named("Guest"), outsider, removed} {
			for _, o := range n.features.Web.Operations() {
				if rest, found := strings.CutPrefix(o.Path, "/api/v1/parties/:code"); found {
					v.refused(o.Method, route+strings.ReplaceAll(rest, ":member", "2"), "", 403, "not-member")
				}
			}
			v.page(page, 403, "This party is a club’s")
			v.page(page+"/screen", 403, "This party is a club’s")
			following := v.feed(topic)
			if following.next("gone", `{}`); strings.Contains(encode(following.all), "Dara") {
				t.Errorf("somebody outside the club was sent %s", encode(following.all))
			}
		}
		pupil.page(page+"/screen", 200)
		pupil.feed(topic).next("party", `{"members":[{"name":"Teacher"},{"name":"Dara"}]}`)
	})
}

func TestWhoeverIsOutOfAClubIsOutOfItsPartyUntilTheyAreBack(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		teacher, pupil, leaver := n.named("Teacher"), n.named("Dara"), n.named("Leaver")
		club := teacher.foundClub("Year Five", pupil, leaver)
		route, topic := teacher.hostClubParty(club, pupil, leaver)
		projector, pupilsPage, leaversPage := teacher.feed(topic), pupil.feed(topic), leaver.feed(topic)
		for _, l := range []*line{projector, pupilsPage, leaversPage} {
			l.next("party", `{"members":[{},{},{}]}`)
		}

		leaver.call("POST", club+"/leave", "")
		leaversPage.next("gone", `{}`)
		projector.until(`{"members":[{"name":"Teacher"},{"name":"Dara"}]}`)
		game := teacher.call("POST", route+"/start", "{}").text("game")
		mustHold(t, teacher.call("GET", "/games/"+game, ""), `{"players":[{"name":"Teacher"},{"name":"Dara"}]}`)
		pupil.call("GET", "/games/"+game+"/party", "")

		teacher.call("PATCH", club+"/members/"+pupil.id(), `{"removed":true}`)
		pupilsPage.next("gone", `{}`)
		projector.until(`{"members":[{"name":"Teacher"}]}`)
		pupil.refused("GET", "/games/"+game+"/party", "", 404, "not-found")
		if got := pupil.notices() + leaver.notices(); got != "[][]" {
			t.Errorf("those outside the club have the notices %s", got)
		}

		teacher.call("PATCH", club+"/members/"+pupil.id(), `{"removed":false}`)
		projector.until(`{"members":[{"name":"Teacher"},{"name":"Dara"}]}`)
		leaver.call("POST", "/clubs/join", encode(object{"invite": teacher.call("GET", club, "").text("invite")}))
		projector.until(`{"members":[{},{},{"name":"Leaver"}]}`)
	})
}

func TestAClubsRoundIsOnNoPublicProfile(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		teacher := n.named("Teacher")
		route, _ := teacher.hostClubParty(teacher.foundClub("Year Five"))
		game := teacher.call("POST", route+"/start", "{}").text("game")
		round := teacher.enterRound(game)
		_, snapshot := n.visitor().connect(game, `{}`)
		round.move(1, "sea", seaOf(t, snapshot)...)
		round.next("finished", `{}`)

		mustHold(t, teacher.call("GET", "/games/"+game+"/result", ""), `{"unranked":"club"}`)
		profile := "/players/" + teacher.id()
		teacher.page(profile, 200, game, "Club party")
		if strings.Contains(n.visitor().page(profile, 200, "Teacher"), game) {
			t.Error("a stranger can reach the round from the profile")
		}
	})
}

func TestAClubsPartiesEndWithIt(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		for _, end := range []func(last *visitor, club string){
			func(last *visitor, club string) { last.call("DELETE", club, "") },
			func(last *visitor, club string) { last.call("POST", club+"/leave", "") },
			func(last *visitor, _ string) { last.call("DELETE", "/me", "") },
		} {
			teacher, pupil := n.named("Teacher"), n.named("Dara")
			club := teacher.foundClub("Year Five", pupil)
			route, _ := teacher.hostClubParty(club, pupil)
			teacher.call("POST", route+"/start", "{}")
			pupil.call("POST", club+"/leave", "")
			end(teacher, club)
			n.visitor().refused("GET", route, "", 404, "not-found")
		}
	})
}
