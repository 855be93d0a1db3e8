package realtime

import (
	"net/url"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func (v *visitor) feed(topics ...string) *line {
	v.t.Helper()
	l, status := v.dialRoute("/feed?" + url.Values{"topic": topics}.Encode())
	if l == nil {
		v.t.Fatalf("the upgrade got status %d", status)
	}
	succeeded.Store("openFeed", true)
	return l
}

// await skips to the next message that holds want.
func (l *line) await(want string) object {
	l.t.Helper()
	for {
		message, err := l.read()
		if err != nil {
			l.t.Fatalf("waiting for %s: %v", want, err)
		}
		if holds(map[string]any(message), map[string]any(parse(l.t, want))) {
			return message
		}
	}
}

func TestTheFeedTellsOfAMatchAFriendsGameAndARevokedLogin(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{Demo: true}})
	ana, ben, fan := n.visitor().signInDemo("Ana"), n.named("Ben"), n.visitor()
	topic := "follow/" + ben.call("POST", "/me/follow", "").text("token")
	following := fan.feed(topic)
	following.await(`{"type":"follow","name":"Ben"}`)

	ana.call("POST", "/match", "")
	searching := ana.feed("match")
	searching.await(`{"type":"match","status":"waiting"}`)
	game := ben.call("POST", "/match", "").text("game")
	searching.await(encode(object{"type": "match", "status": "matched", "game": game}))
	if watchID := following.await(`{"type":"follow"}`).text("game"); watchID == "" || watchID == game {
		t.Errorf("the follower was given %q for the game %s", watchID, game)
	}

	ben.call("DELETE", "/me/follow", "")
	following.await(encode(object{"type": "gone", "topic": topic}))
	ana.call("POST", "/logout", "{}")
	searching.await(`{"type":"error","code":"no-login"}`)
	for route, want := range map[string]int{"weather": 400, "match": 401} {
		if _, status := fan.dialRoute("/feed?topic=" + route); status != want {
			t.Errorf("the topic %s got status %d", route, status)
		}
	}
}
