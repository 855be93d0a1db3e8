package realtime

import (
	"path"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestWhatWaitsForAPlayerGoesAsTheyDoIt(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}})
		mustHold(t, n.visitor().call("GET", "/me/today", ""), `{"items":[]}`)
		ana, ben := n.visitor().signInDemo("Ana"), n.visitor().signInDemo("Ben")
		club := ana.foundClub("Class", ben)
		waits := func(v *visitor, want string) {
			t.Helper()
			mustHold(t, v.call("GET", "/me/today?zone=UTC", ""), `{"items":[`+want+`]}`)
		}
		set := ana.makeSet(object{"club": path.Base(club), "closes": time.Now().Add(48 * time.Hour)})
		waits(ben, `{"kind":"daily"}`) // a contest that is not begun is a notice

		ben.finish(ben.startPuzzle(set, 1), `{}`)
		ana.finish(ana.create(`{"mode":"daily","size":6}`), `{}`)
		waits(ana, `{"kind":"streak","text":"1 of 3 solved · 1 day in a row"}`)
		waits(ben, `{"kind":"daily"},{"kind":"friend","title":"Class"},{"kind":"homework","text":"1 of 2 solved","link":"`+set+`"}`)
		ana.page("/daily", 200, `aria-current="true">6×6`)
		ben.page("/daily", 200, `aria-current="true">8×8`)

		ben.finish(ben.startPuzzle(set, 2), `{}`)
		waits(ben, `{"kind":"daily"},{"kind":"friend"}`)
	})
}

func TestQuickMatchIsOfferedInFullOnlyWhenSomebodyElseMayBeThere(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		seeker := n.named("Ana")
		seeker.call("POST", "/match", "")
		seeker.page("/race", 200, `class="card way folded" id="match"`)
		n.visitor().page("/race", 200, `class="card way" id="match"`)
	})
}
