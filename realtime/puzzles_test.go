package realtime

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestCheckingAPuzzle(t *testing.T) {
	t.Parallel()
	author := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	check := func(text string) object { return author.call("POST", "/check", encode(object{"puzzle": text})) }
	for text, want := range map[string]string{
		smallPuzzle:               `{"verdict":"unique","difficulty":"easy","solution":"..#.###.#.##","differences":null}`,
		"1 1 .\n. . .":            `{"verdict":"none","solution":null,"puzzle":{"width":3}}`,
		"2 . .\n. . .\n. . 2":     `{"verdict":"multiple","difficulty":null,"differences":[1,3,5,7]}`,
		"4 .\n. .":                `{"verdict":"no-sea"}`,
		"2 . .\n. .\n. . 1":       `{"verdict":"unreadable","fault":{"cause":"ragged-row","line":2,"args":{"found":2}}}`,
		"1,,1,,,\n,,,,,\n1,,1,,,": `{"verdict":"none","withoutMargin":{"width":3,"height":3}}`,
	} {
		mustHold(t, check(text), want)
	}
	mustHold(t, author.call("GET", "/me", ""), `{"player":null}`)
}

func TestEveryWayInNamesTheCauseOfAnAmbiguousGrid(t *testing.T) {
	t.Parallel()
	host := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	ways := [][2]string{
		{"POST", "/games"}, {"PATCH", "/games/" + host.createSmall("race")}, {"POST", "/puzzles"}, {"POST", host.hostParty(`{}`) + "/start"},
	}
	for _, c := range []struct{ text, check, refusal, words string }{
		{
			"2,,,1,,5,\n,,,,,,\n,,,,,,\n,2,,,,,\n", `{"fault":{"cause":"spare-separator","readings":[{"width":7},{"width":6}]}}`,
			`{"code":"bad-puzzle"}`, "could be 7×4 or 6×4",
		},
		{
			",,4,,,\n,,,2,,\n,1,,,,\n,,,,,\n,,,3,,\n,,,,,\n", `{"verdict":"none","withoutMargin":{"width":5,"height":6}}`,
			`{"code":"no-solution","reason":"margin"}`, "it is 5×6",
		},
		{"4.3.1............2.........3.......2", `{"fault":{"cause":"one-row"}}`, `{"code":"bad-puzzle"}`, "on one line"},
	} {
		body := encode(object{"puzzle": c.text})
		mustHold(t, host.call("POST", "/check", body), c.check)
		for _, way := range ways {
			_, answer := host.request(way[0], "/api/v1"+way[1], body)
			var refused struct{ Error object }
			if err := json.Unmarshal([]byte(answer), &refused); err != nil || !strings.Contains(answer, c.words) {
				t.Fatalf("%v of %q: got %s", way, c.text, answer)
			}
			mustHold(t, refused.Error, c.refusal)
		}
	}
}

func TestASavedPuzzleHasALastingLink(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		author, reader := n.visitor(), n.visitor()
		request := func(title string) string {
			return encode(object{"puzzle": smallPuzzle, "title": title, "byline": "សុខា"})
		}
		author.refused("POST", "/puzzles", request(strings.Repeat("a", 61)), http.StatusBadRequest, "bad-name")
		author.refused("POST", "/puzzles", `{"puzzle":"2 . .\n. . .\n. . 2"}`, http.StatusUnprocessableEntity, "multiple-solutions")
		mustHold(t, author.call("GET", "/me", ""), `{"player":null}`)

		id := mustHold(t, author.call("POST", "/puzzles", request(" ")), `{"title":null,"own":true}`).text("id")
		mustHold(t, author.call("POST", "/puzzles", request("<b>Reef</b>")), encode(object{"id": id}))
		path := "/puzzles/" + id
		saved := mustHold(t, reader.call("GET", path, ""), `{"title":"<b>Reef</b>","byline":"សុខា","own":null,"puzzle":{"width":4}}`)
		page := reader.page(path, http.StatusOK, "<b>Reef</b>, by សុខា", path+"/preview.png")
		if strings.Contains(page, "<b>Reef") {
			t.Error("the title became markup")
		}
		if status, picture := reader.request("GET", path+"/preview.png", ""); status != http.StatusOK || !strings.HasPrefix(picture, "\x89PNG") {
			t.Errorf("the preview: %d %.40q", status, picture)
		}
		game := reader.create(encode(object{"mode": "coop", "puzzle": saved.text("link")}))

		mustHold(t, author.call("GET", "/me/puzzles", ""), encode(object{"puzzles": []object{{"id": id}}}))
		mustHold(t, reader.call("GET", "/me/puzzles", ""), `{"puzzles":[]}`)
		reader.refused("DELETE", path, "", http.StatusNotFound, "not-found")
		author.call("DELETE", path, "")
		reader.page(path, http.StatusNotFound, "No such puzzle")
		reader.connect(game, `{"phase":"playing"}`)

		path = "/puzzles/" + author.call("POST", "/puzzles", request("")).text("id")
		author.call("DELETE", "/me", "")
		reader.refused("GET", path, "", http.StatusNotFound, "not-found")
	})
}

func TestATitleChangesOnlyOnPurpose(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database})
		author := n.visitor()
		save := func(fields object) object {
			fields["puzzle"] = smallPuzzle
			return author.call("POST", "/puzzles", encode(fields))
		}
		id := save(object{"title": "Reef", "byline": "Heron"}).text("id")
		mustHold(t, save(object{}), encode(object{"id": id, "title": "Reef", "byline": "Heron"}))
		mustHold(t, save(object{"title": "Lagoon"}), `{"title":"Lagoon","byline":"Heron"}`)
		mustHold(t, save(object{"title": ""}), `{"title":null,"byline":"Heron"}`)

		path := "/puzzles/" + id
		mustHold(t, author.call("PATCH", path, `{"title":" Atoll "}`), `{"title":"Atoll","byline":"Heron"}`)
		mustHold(t, author.call("PATCH", path, `{"byline":""}`), `{"title":"Atoll","byline":null}`)
		author.refused("PATCH", path, encode(object{"title": strings.Repeat("a", 61)}), http.StatusBadRequest, "bad-name")
		for _, stranger := range []*visitor{n.visitor(), n.named("Egret")} {
			stranger.refused("PATCH", path, `{"title":"Mine"}`, http.StatusNotFound, "not-found")
		}
		mustHold(t, author.call("GET", path, ""), `{"title":"Atoll"}`)
	})
}

func TestALivePuzzleIsNeitherCheckedNorSaved(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana := n.visitor()
	for _, request := range []string{`{"mode":"daily","size":6}`, `{"size":8,"difficulty":"easy"}`} {
		_, snapshot := ana.connect(ana.create(request), `{}`)
		var puzzle engine.Puzzle
		if err := json.Unmarshal([]byte(encode(snapshot["puzzle"])), &puzzle); err != nil {
			t.Fatal(err)
		}
		for _, route := range []string{"/check", "/puzzles"} {
			n.visitor().refused("POST", route, encode(object{"puzzle": format.URL(puzzle)}), http.StatusConflict, "live-puzzle")
		}
	}
}
