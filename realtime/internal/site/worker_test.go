package site

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

func fetchWorker(t *testing.T, s *Site, headers ...string) (*httptest.ResponseRecorder, shell) {
	t.Helper()
	w := httptest.NewRecorder()
	if err := s.ServeWorker(w, request("/worker.js", headers...)); err != nil {
		t.Fatal(err)
	}
	var content shell
	if encoded, ok := strings.CutPrefix(w.Body.String(), "const shell = "); ok {
		if err := json.NewDecoder(strings.NewReader(encoded)).Decode(&content); err != nil {
			t.Fatal(err)
		}
	}
	return w, content
}

func TestTheWorkerListsAllThatTheGamePageCanLoad(t *testing.T) {
	s := build(t, nil)
	_, content := fetchWorker(t, s)
	game, _ := s.views["game.en"]()
	want := append([]string{s.assets.urls["logo.svg"]}, game.styles...)
	for url := range game.script.files {
		want = append(want, url)
	}
	for _, url := range want {
		if !slices.Contains(content.Files, url) {
			t.Errorf("the worker does not keep %s", url)
		}
	}
	for _, url := range content.Files {
		if w := fetch(s, url); w.Code != http.StatusOK {
			t.Errorf("%s answers %d, so no worker would install", url, w.Code)
		}
	}
	if content.Headers["Content-Security-Policy"] != policy {
		t.Errorf("the stand-in pages have the headers %v", content.Headers)
	}
}

func TestTheWorkerChangesWithTheSiteTheLanguageAndTheThemeAlone(t *testing.T) {
	s := build(t, nil)
	first, _ := fetchWorker(t, s)
	tag := first.Header().Get("ETag")
	upgraded := build(t, map[string]string{"src/game/aids.ts": "export function aids() {}"})
	for _, test := range []struct {
		what   string
		site   *Site
		cookie string
		want   int
	}{
		{"another visitor", s, "nurikabe_login=secret", http.StatusNotModified},
		{"another node", build(t, map[string]string{}), "", http.StatusNotModified},
		{"another language", s, "nurikabe_lang=km", http.StatusOK},
		{"another theme", s, "nurikabe_theme=dark", http.StatusOK},
		{"a change to a module that is loaded on use", upgraded, "", http.StatusOK},
	} {
		if w, _ := fetchWorker(t, test.site, "Cookie", test.cookie, "If-None-Match", tag); w.Code != test.want {
			t.Errorf("%s: status %d, want %d", test.what, w.Code, test.want)
		}
	}
}
