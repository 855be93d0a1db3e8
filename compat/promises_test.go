package compat

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// altered is the release with faults of each kind, and with additions, which must pass.
var altered = &version{name: "altered", folder: released.folder, edits: []edit{
	{"engine/format/grid.go", "func Text(p engine.Puzzle)", "func Added() {}\n\nfunc Text(p engine.Puzzle, _ ...int)"},

	{"cmd/nurikabe/main.go", "Health   healthCommand", "Added healthCommand `cmd:\"\"`\nProbe healthCommand"},
	{"cmd/nurikabe/serve.go", `default:"nurikabe.db"`, `default:"games.db"`},
	{"cmd/nurikabe/serve.go", "NURIKABE_NATS", "NATS_URL"},
	{"cmd/nurikabe/generate.go", "url,pzprv3,json", "url,added,json"},
	{"cmd/nurikabe/solve.go", "Timeout time.Duration `", "Added bool\nTimeout time.Duration `name:\"limit\" "},
	{"cmd/nurikabe/solve.go", `json:"status"`, `json:"verdict"`},

	{"docs/openapi.yaml", "/api/v1/ratings:", "/api/v1/added:"},
	{"docs/openapi.yaml", "[solo, daily, race]", "[solo, daily, race, added]"},
	{"docs/openapi.yaml", "current: { type: string", "added: { type: string"},
	{"docs/openapi.yaml", "[waiting, matched, cancelled]", "[waiting, matched]"},

	{"realtime/internal/web/pages.go", `"/learn":`, `"/added":`},
	{"realtime/internal/web/server.go", "http.MethodGet, http.MethodHead", "http.MethodGet"},
	{"realtime/metrics.go", "nurikabe_solves_total", "nurikabe_added_total"},

	{"realtime/internal/wire/events.go", `{"type":"pong"}`, `{"type":"pong","added":1}`},
	{"realtime/internal/wire/events.go", `json:"watchers"`, `json:"count"`},
	{"realtime/internal/game/refusal.go", `"no-hints"`, `"no-help"`},

	{"migrations/sqlite/00001_players.sql", "-- +goose Up", "-- +goose Up\n"},
}}

// A promise lists what a version has broken of the release. Each must find just
// the faults of altered, which shows that it can fail and that additions pass.
var promises = []struct {
	name      string
	broken    func(*testing.T, *version) []string
	inAltered []string
}{
	{"go-api", brokenGoAPI, []string{
		"- ./engine/format.Text: changed from func(" + module + "/engine.Puzzle) string to func(" + module + "/engine.Puzzle, ...int) string",
	}},
	{"command-line", comparing(commandLine), []string{
		"> generate > --format > choices > pzprv3 is gone",
		"> health is gone",
		`> serve > --database > default was "nurikabe.db" and is "games.db"`,
		"> serve > --nats > $NURIKABE_NATS is gone",
		"> solve > --timeout is gone",
	}},
	{"command-output", comparing(commandOutput), []string{"> solve > status is gone"}},
	{"rest", brokenREST, []string{
		"DELETE /api/v1/match: response-property-enum-value-removed",
		"GET /api/v1/me: response-optional-property-removed",
		"GET /api/v1/ratings: api-path-removed-without-deprecation",
		"PATCH /api/v1/me: response-optional-property-removed",
		"POST /api/v1/match: response-property-enum-value-removed",
	}},
	{"pages", comparing(pages), []string{
		`> GET /learn was "200 text/html" and is "404 text/html"`,
		`> HEAD /healthz was "200 text/plain" and is "405 text/html"`,
		`> HEAD /learn was "200 text/html" and is "404 text/html"`,
		`> HEAD /readyz was "200 text/plain" and is "405 text/html"`,
		"> nurikabe_solves_total is gone",
	}},
	{"messages", comparing(conversation), []string{
		`> hint in a race > code was "no-hints" and is "no-help"`,
		"> watcher counted > watchers is gone",
	}},
	{"frozen-files", changedFrozenFiles, []string{"migrations/sqlite/00001_players.sql was edited"}},
}

func TestTodayKeepsTheReleasesPromises(t *testing.T) {
	needRelease(t)
	for _, promise := range promises {
		t.Run(promise.name, func(t *testing.T) {
			t.Parallel()
			for _, fault := range promise.broken(t, today) {
				t.Error(fault)
			}
		})
	}
}

func TestEachCheckFindsFaultsAndPassesAdditions(t *testing.T) {
	needRelease(t)
	for _, promise := range promises {
		t.Run(promise.name, func(t *testing.T) {
			t.Parallel()
			got := promise.broken(t, altered)
			slices.Sort(got)
			if diff := cmp.Diff(promise.inAltered, got); diff != "" {
				t.Errorf("(-planted +found)\n%s", diff)
			}
		})
	}
}

// comparing makes a promise of all that observe sees of the release.
func comparing(observe func(*testing.T, *version) object) func(*testing.T, *version) []string {
	var ofRelease once[object]
	return func(t *testing.T, v *version) []string {
		now := observe(t, v)
		found := losses("", ofRelease.get(func() object { return observe(t, released) }), now)
		for i := range found {
			found[i] = strings.TrimSpace(found[i])
		}
		return found
	}
}

var releasedAPI once[string]

func brokenGoAPI(t *testing.T, v *version) []string {
	export := func(v *version) string {
		file := filepath.Join(scratch, v.name+".api")
		must(output(v.command(t, nil, "apidiff", "-m", "-w", file, module)))(t)
		return file
	}
	now := export(v)
	before := releasedAPI.get(func() string { return export(released) })
	report := must(output(exec.CommandContext(t.Context(), "apidiff", "-m", "-incompatible", before, now)))(t)
	return strings.FieldsFunc(string(report), func(r rune) bool { return r == '\n' })
}

// brokenREST compares the OpenAPI files, to which the tests of realtime hold the server.
// By default oasdiff would refuse a new value of an enum, and let an optional field go.
func brokenREST(t *testing.T, v *version) (found []string) {
	spec := func(v *version) string { return writeTemp(t, "openapi.yaml", v.read(t, "docs/openapi.yaml")) }
	report := must(output(exec.CommandContext(t.Context(), "oasdiff", "breaking", spec(released), spec(v),
		"--flatten-allof", "--flatten-params", "--severity-levels", "testdata/oasdiff-levels.txt", "--format", "json")))(t)
	var changes []struct{ ID, Operation, Path, Text string }
	if err := json.Unmarshal(report, &changes); err != nil {
		t.Fatalf("%v: %s", err, report)
	}
	for _, c := range changes {
		t.Log(c.Operation, c.Path, c.Text)
		found = append(found, fmt.Sprintf("%s %s: %s", c.Operation, c.Path, c.ID))
	}
	return found
}

func commandLine(t *testing.T, v *version) object {
	added := map[string]string{"cmd/nurikabe/compat_describe.go": today.read(t, "compat/testdata/describe.go")}
	return parse(t, must(output(v.command(t, added, "go", "run", "./cmd/nurikabe")))(t))
}

// commandOutput is what scripts read: the JSON, and the exit codes.
func commandOutput(t *testing.T, v *version) object {
	run := func(args ...string) object {
		command := exec.CommandContext(t.Context(), v.program(t), args...)
		printed, _ := command.Output() // the exit code tells
		seen := object{}
		if len(printed) > 0 {
			seen = parse(t, printed)
		}
		seen["exit code"] = command.ProcessState.ExitCode()
		return seen
	}
	generated := run("generate", "--size", "6", "--difficulty", "easy", "--seed", "1", "--format", "json")
	blur(generated, "url", "clues", "solution")
	seen := object{
		"generate": generated, "solve": run("solve", "--json", smallPuzzle),
		"bad flag": run("solve", "--nonsense"), "bad puzzle": run("solve", smallPuzzle+"zz"),
	}
	blur(seen["solve"], "millis")
	return seen
}

// changedFrozenFiles guards the migrations and the recordings that other tests trust.
func changedFrozenFiles(t *testing.T, v *version) (found []string) {
	for _, pattern := range []string{"migrations/*/*.sql", "realtime/testdata/releases/*/*"} {
		files := must(fs.Glob(os.DirFS(released.folder), pattern))(t)
		if files == nil {
			t.Fatalf("the release has no %s", pattern)
		}
		for _, file := range files {
			if v.read(t, file) != released.read(t, file) {
				found = append(found, file+" was edited")
			}
		}
	}
	return found
}
