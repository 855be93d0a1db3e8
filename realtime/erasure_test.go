package realtime

import (
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestADeletedAccountLeavesTheDiskWhileTheServerRuns(t *testing.T) {
	t.Parallel()
	file := dbtest.SQLite(t)
	n := startNode(t, Config{Database: file, SignIn: SignIn{Demo: true}})
	mod, host, leaver := n.moderator(file), n.named("Host"), n.named("Quokka")
	leaver.signInDemo("Wombat")
	leaver.call("PATCH", "/me", `{"name":"Numbat"}`)
	puzzle := leaver.call("POST", "/puzzles", encode(object{"puzzle": smallPuzzle, "title": "Bandicoot", "byline": "Echidna"})).text("id")
	token := leaver.call("POST", "/me/follow", "").text("token")
	leaver.solve(leaver.createSmall("solo"))
	host.call("PATCH", host.hostParty(`{}`, leaver)+"/members/2", `{"name":"Dingo"}`)
	host.call("POST", "/reports", encode(object{"kind": "name", "target": leaver.id()}))
	mod.call("POST", "/moderation/actions", action("hide", "title", puzzle))
	mod.call("POST", "/moderation/actions", action("ban", "name", leaver.id()))

	// The identity is the name that was typed, in lower case. Earlier names may be gone already.
	theirs := []string{"wombat", "Numbat", "Bandicoot", "Echidna", "Dingo", token}
	if found := dbtest.Readable(t, file, theirs...); !slices.Equal(found, theirs) {
		t.Fatalf("before the deletion the disk has only %q", found)
	}
	leaver.call("DELETE", "/me", "")
	dbtest.AwaitWiped(t, file, append(theirs, "Quokka", "Wombat")...)
}
