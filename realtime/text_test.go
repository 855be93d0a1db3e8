package realtime

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// Each pair is some text that Postgres refuses, as a URL and as JSON spell it.
var unstorable = []struct{ escaped, inJSON string }{{"a%00", `a\u0000`}, {"a%ff", "a\xff"}}

func TestTextThatPostgresRefusesIsTheCallersFault(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}, DisableRateLimits: true})
		mod := n.moderator(database)
		for _, text := range unstorable {
			for _, c := range []struct{ path, body, field string }{
				{"/moderation/actions", `{"action":"ban","kind":"name","target":"?"}`, "target"},
				{"/moderation/actions", `{"action":"ban","kind":"name","target":"?","target":null}`, "target"},
				{"/reports", `{"kind":"name","name":"","TARGET" : "?/p1"}`, "TARGET"},
				{"/games", `{"ghost":{"game":"?","player":"p1"}}`, "game"},
				{"/games", `{"mode":"daily","day":"?"}`, "day"},
				{"/games?account=" + text.escaped, ``, "account"},
			} {
				body := strings.Replace(c.body, "?", text.inJSON, 1)
				if message := mod.refused("POST", c.path, body, 400, "bad-request"); !strings.Contains(message, `"`+c.field+`" holds`) {
					t.Errorf("%s %q: the message is %q", c.path, body, message)
				}
			}

			parameter := regexp.MustCompile(`:\w+`)
			for _, route := range n.Handler().(*gin.Engine).Routes() {
				paths := []string{parameter.ReplaceAllString(route.Path, "x") + "?player=" + text.escaped}
				if parameter.MatchString(route.Path) {
					paths = append(paths, parameter.ReplaceAllString(route.Path, text.escaped))
				}
				for _, path := range paths {
					probe := route.Path == "/healthz" || route.Path == "/readyz"
					if status, _ := mod.request(route.Method, path, ""); status/100 != 4 && !probe {
						t.Errorf("%s %s: status %d", route.Method, path, status)
					}
				}
			}

			raw, _ := url.QueryUnescape(text.escaped)
			for _, form := range []url.Values{{"name": {raw}}, {"name": {"Ana"}, "return": {raw}}} {
				if status, _, _ := n.visitor().step("POST", "/auth/demo", form); status != http.StatusBadRequest {
					t.Errorf("the form %q: status %d", form, status)
				}
			}
		}

		// Another site on the same host may have set such a cookie, so it counts as none.
		stranger := n.visitor()
		stranger.header.Set("Cookie", "nurikabe=a\xff; nurikabe_lang=a\xff")
		stranger.refused("DELETE", "/me", "", 401, "no-login")
	})
}

func TestPuzzlesAndNamesKeepTheirOwnMessagesForSuchText(t *testing.T) {
	t.Parallel()
	v := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	for _, text := range unstorable {
		v.refused("POST", "/games", `{"puzzle":"`+text.inJSON+`"}`, 400, "bad-puzzle")
		v.refused("POST", "/puzzles", `{"Puzzle":"`+text.inJSON+`"}`, 400, "bad-puzzle")
	}
	v.refused("PATCH", "/me", `{"name":"a\u0000"}`, 400, "bad-name")
	v.refused("POST", "/puzzles", `{"title":"a\u0000"}`, 400, "bad-name")
	v.refused("PATCH", "/me", "{\"name\":\"a\xff\"}", 400, "bad-request")
	v.call("PATCH", "/me", `{"name":"a\\u0000"}`) // a backslash, and no NUL
}
