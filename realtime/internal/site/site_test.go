package site

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nurikabe-race/nurikabe/webclient"
)

// sourcesWith returns the client's files, with some added or replaced.
func sourcesWith(t *testing.T, changes map[string]string) fs.FS {
	t.Helper()
	sources := fstest.MapFS{}
	err := fs.WalkDir(webclient.Sources(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[name] = &fstest.MapFile{}
			sources[name].Data, err = fs.ReadFile(webclient.Sources(), name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range changes {
		sources[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return sources
}

func build(t *testing.T, changes map[string]string) *Site {
	t.Helper()
	s, err := Embedded()
	if changes != nil {
		s, err = Build(sourcesWith(t, changes))
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// request takes the names and values of its headers in turn.
func request(url string, headers ...string) *http.Request {
	r := httptest.NewRequest(http.MethodGet, url, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	return r
}

func render(t *testing.T, s *Site, page Page, headers ...string) string {
	t.Helper()
	w := httptest.NewRecorder()
	if err := s.Render(w, request("/", headers...), page); err != nil {
		t.Fatal(err)
	}
	return w.Body.String()
}

func fetch(s *Site, url string, headers ...string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeAsset(w, request(url, headers...))
	return w
}

func TestAnAssetsAddressFollowsItsContent(t *testing.T) {
	before, after := build(t, nil), build(t, map[string]string{"styles/learn.css": "p { color: red }"})
	if url := before.assets.urls["learn.css"]; url == after.assets.urls["learn.css"] {
		t.Errorf("a changed file is still at %s", url)
	} else if w := fetch(after, url); w.Code != http.StatusNotFound || w.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("the old address answers %d with %v", w.Code, w.Header())
	}
	// Nodes of a cluster serve each other's pages, so the same sources must give the same addresses.
	for name, url := range before.assets.urls {
		if name != "learn.css" && after.assets.urls[name] != url {
			t.Errorf("%s moved from %s to %s", name, url, after.assets.urls[name])
		}
	}
}

func TestAssetsAreCompressedOnlyWhenAsked(t *testing.T) {
	s := build(t, nil)
	url := s.assets.urls["base.css"]
	for offer, want := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "gzip; q=0.0, br": false,
		"gzip": true, "br, GZIP": true, "deflate, gzip;q=0.5": true,
	} {
		w := fetch(s, url, "Accept-Encoding", offer)
		if got := w.Header().Get("Content-Encoding") == "gzip"; got != want {
			t.Fatalf("Accept-Encoding %q: compressed is %v", offer, got)
		}
		var body io.Reader = w.Body
		if want {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := io.ReadAll(body); err != nil || string(got) != string(s.assets.files[url]) {
			t.Errorf("Accept-Encoding %q: the body differs (%v)", offer, err)
		}
		if !strings.Contains(w.Header().Get("Cache-Control"), "immutable") || w.Header().Get("Vary") != "Accept-Encoding" {
			t.Errorf("Accept-Encoding %q: headers are %v", offer, w.Header())
		}
	}
}

func TestEveryPageBuildsInEveryLanguage(t *testing.T) {
	for name, build := range build(t, nil).views {
		if _, err := build(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEveryAssetHasAType(t *testing.T) {
	s := build(t, nil)
	for url := range s.assets.files {
		if contentTypes[path.Ext(url)] == "" {
			t.Errorf("%s has no content type", url)
		}
	}
}

func TestEveryIconIsInThePageItself(t *testing.T) {
	page := render(t, build(t, nil), Page{Name: "learn"})
	for _, name := range mentions(t, regexp.MustCompile(`\bicon[ (]"([\w-]+)"`)) {
		if !strings.Contains(page, `id="icon-`+name+`"`) {
			t.Errorf("icons.svg has no %q", name)
		}
	}
}

// mentions returns the first group of each match in the templates and the TypeScript.
func mentions(t *testing.T, pattern *regexp.Regexp) (found []string) {
	t.Helper()
	for name, file := range sourcesWith(t, nil).(fstest.MapFS) {
		if strings.HasSuffix(name, ".html") || strings.HasSuffix(name, ".ts") {
			for _, match := range pattern.FindAllStringSubmatch(string(file.Data), -1) {
				found = append(found, match[1])
			}
		}
	}
	if len(found) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return found
}

func TestABrokenSourceIsNamed(t *testing.T) {
	for name, content := range map[string]string{
		"src/pages/learn.ts":         "const = 1",
		"styles/learn.css":           `@import "./nowhere.css";`,
		"templates/pages/learn.html": "{{if}}",
		"src/pages/daily.ts":         `import "#messages/nowhere";`,
		"src/pages/race.ts":          `import "#styles/nowhere";`,
		"src/pages/account.ts":       `import "../../styles/board.css";`,
		"locales/de/nav.json":        `{"daily.start": "Los"}`,
		"locales/fr/nav.json":        `{"nav.daily": }`,
	} {
		s, err := Build(sourcesWith(t, map[string]string{name: content}))
		if err == nil {
			page := strings.TrimSuffix(path.Base(name), path.Ext(name))
			err = s.Render(httptest.NewRecorder(), request("/"), Page{Name: page})
		}
		if file := name[strings.LastIndex(name, "/")+1:]; err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("a broken %s gave %v", name, err)
		}
	}
}

func TestAFailedPageWritesNothing(t *testing.T) {
	s := build(t, map[string]string{"templates/pages/broken.html": `{{define "main"}}{{t "no.such-key"}}{{end}}`})
	for _, name := range []string{"broken", "absent"} {
		w := httptest.NewRecorder()
		if err := s.Render(w, request("/"), Page{Name: name}); err == nil || w.Body.Len() > 0 || len(w.Header()) > 0 {
			t.Errorf("%s: error %v, headers %v, body %q", name, err, w.Header(), w.Body)
		}
	}
}

func TestOnlyAKnownThemeReachesThePage(t *testing.T) {
	for value, want := range map[string]string{"dark": "dark", "light": "light", "": "auto", "purple": "auto"} {
		page := render(t, build(t, nil), Page{Name: "learn"}, "Cookie", "nurikabe_theme="+value)
		if !strings.Contains(page, `data-theme="`+want+`"`) {
			t.Errorf("the cookie %q did not give the theme %q", value, want)
		}
	}
}

func TestOnlyAChosenPreferenceIsRenewed(t *testing.T) {
	for sent, want := range map[string]string{
		"":                 "",
		"nurikabe_lang=xx": "",
		"nurikabe_lang=km": "nurikabe_lang=km; Path=/; Max-Age=31536000; Secure; SameSite=Lax",
	} {
		w := httptest.NewRecorder()
		err := build(t, nil).Render(w, request("/", "Cookie", sent), Page{Name: "learn", Origin: "https://example.com"})
		if got := strings.Join(w.Header().Values("Set-Cookie"), "\n"); err != nil || got != want {
			t.Errorf("the cookie %q was answered with %q (%v)", sent, got, err)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		if _, err := Build(webclient.Sources()); err != nil {
			b.Fatal(err)
		}
	}
}
