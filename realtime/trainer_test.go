package realtime

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestALessonHasAPageAndDrillsForAnyone(t *testing.T) {
	t.Parallel()
	v := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	mustHold(t, v.call("POST", "/drills/avoid-pool", ""), `{"easiest":true,"puzzle":{"width":8}}`)
	v.refused("POST", "/drills/nested-chain", "", 404, "not-found")
	for path, want := range map[string]int{"/learn/long-chain": 200, "/learn/guessing": 404} {
		if status, _ := v.request("GET", path, ""); status != want {
			t.Errorf("%s: status %d", path, status)
		}
	}
}
