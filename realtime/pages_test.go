package realtime

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// page fetches a page, which must have the status and hold each text.
func (v *visitor) page(path string, status int, texts ...string) string {
	v.t.Helper()
	got, body := v.request("GET", path, "")
	if got != status || !strings.HasPrefix(body, "<!doctype html>") {
		v.t.Fatalf("GET %s: got %d %.200s, want a page with status %d", path, got, body, status)
	}
	for _, text := range texts {
		if !strings.Contains(html.UnescapeString(body), text) {
			v.t.Errorf("GET %s: the page lacks %q", path, text)
		}
	}
	return body
}

func (v *visitor) solveAlone(id string) {
	v.t.Helper()
	l, snapshot := v.connect(id, `{"phase":"playing"}`)
	l.move(1, "sea", seaOf(v.t, snapshot)...)
	l.next("finished", `{}`)
}

func TestEveryLinkOnEveryPageLeadsSomewhere(t *testing.T) {
	t.Parallel()
	link := regexp.MustCompile(`(?:href|src)="(/[^"#]*)`)
	dbtest.Each(t, func(t *testing.T, database string) {
		player := startNode(t, Config{Database: database}).visitor()
		player.call("PATCH", "/me", `{"name":"<script>\"'&"}`)
		id := player.create(`{"mode":"daily","size":6}`)
		player.solveAlone(id)
		player.solveAlone(player.createSmall("solo"))

		for _, language := range []string{"en", "km"} {
			player.header.Set("Accept-Language", language)
			queue, seen := []string{"/", "/c/" + id + "/p1"}, map[string]bool{}
			for ; len(queue) > 0; queue = queue[1:] {
				status, body := player.request("GET", queue[0], "")
				if status != http.StatusOK || strings.Contains(body, "<script>") || strings.Contains(body, "ZgotmplZ") {
					t.Fatalf("%s in %s: %d %s", queue[0], language, status, body)
				}
				for _, match := range link.FindAllStringSubmatch(body, -1) {
					if path := html.UnescapeString(match[1]); !seen[path] {
						seen[path], queue = true, append(queue, path)
					}
				}
			}
			if !seen["/g/"+id+"/replay"] || !seen["/daily/archive"] || !seen["/leaderboards/ratings"] {
				t.Errorf("the walk in %s saw only %v", language, seen)
			}
		}
	})
}

func TestLookingAtPagesMakesNoGuestAndStartsNoClock(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	player, crawler := n.visitor(), n.visitor()
	id := player.createSmall("solo")
	before := player.call("GET", "/games/"+id, "").text("phase")
	for _, path := range []string{"/", "/g/" + id, "/daily", "/race", "/account", "/sign-in"} {
		crawler.page(path, http.StatusOK)
		if status, _ := crawler.request("HEAD", path, ""); status != http.StatusOK {
			t.Errorf("HEAD %s: %d", path, status)
		}
	}
	mustHold(t, crawler.call("GET", "/me", ""), `{"player":null}`)
	if after := player.call("GET", "/games/"+id, "").text("phase"); after != before || after == "playing" {
		t.Errorf("the game went from %s to %s", before, after)
	}
}

func TestTheDailyPageKeepsAGameThatCrossesMidnight(t *testing.T) {
	t.Parallel()
	var clock shiftedClock
	clock.advance(time.Until(time.Date(2031, 3, 31, 23, 58, 0, 0, time.UTC)))
	config := Config{Database: dbtest.SQLite(t), now: clock.now}
	player := startNode(t, config).visitor()
	id := player.create(`{"mode":"daily","size":6}`)
	player.connect(id, `{"phase":"playing"}`)
	player.page("/daily", http.StatusOK, "31 March 2031", "The clock is running", `role="timer">1:`)

	player.node.stop() // its lease would not survive the jump
	clock.advance(3 * time.Minute)
	player = player.on(startNode(t, config))
	player.page("/daily", http.StatusOK, "1 April 2031", "Yesterday’s 6×6 is still open", "/g/"+id, `role="timer">23:58:`)
	late := player.create(`{"mode":"daily","size":8,"day":"2031-03-31"}`)
	player.connect(late, `{"game":{"archive":true}}`)
	player.solveAlone(id)
	if page := player.page("/daily", http.StatusOK, `class="alight"`); strings.Contains(page, id) || strings.Contains(page, late) {
		t.Error("today's page offers a game of yesterday that is over, or that cannot count")
	}
	if strings.Contains(player.page("/daily?day=2031-03-31", http.StatusOK, "Solved in", "data-share"), "Unranked") {
		t.Error("a guest, who is never ranked, is told so")
	}
	player.call("POST", "/me/account", `{"name":"Ana"}`)
	player.solveAlone(player.create(`{"mode":"daily","size":8}`))
	player.page("/daily", http.StatusOK, "Unranked for now")
}

func TestAnOddQueryGetsAPage(t *testing.T) {
	t.Parallel()
	v := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	for _, path := range []string{
		"/leaderboards?size=7", "/leaderboards?page=-1", "/leaderboards?difficulty=%00", "/leaderboards/ratings?page=x",
		"/daily?day=yesterday", "/daily?size=20", "/daily/archive?before=1999-01-01",
	} {
		v.page(path, http.StatusBadRequest, "Play a puzzle")
	}
	v.page("/leaderboards?page=9999", http.StatusOK)
	v.page("/sign-in?return=//elsewhere.invalid", http.StatusOK, `href="/">Carry on as a guest`)
}
