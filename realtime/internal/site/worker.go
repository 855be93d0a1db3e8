package site

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// A shell is what the service worker needs to stand in for the server. It is part of the worker's script, so a
// browser's own check for a changed script brings each new version, and brings it whole.
type shell struct {
	Version string            `json:"version"`
	Game    string            `json:"game"`
	Other   string            `json:"other"`
	Headers map[string]string `json:"headers"`
	Files   []string          `json:"files"`
}

type worker struct {
	version string
	script  []byte
}

type workerKind struct {
	locale *Locale
	theme  string
}

// linkedAsset finds what a page loads, which leaves out the image of its link preview.
var linkedAsset = regexp.MustCompile(`(?:src|href)="(` + assetPath + `[^"]+)"`)

// addWorkers prepares a worker for each language and theme. Each is built when it is first asked for.
func (s *Site) addWorkers(sources fs.FS) {
	s.workers = map[workerKind]func() (worker, error){}
	for _, locale := range s.locales {
		for _, theme := range themes {
			kind := workerKind{locale, theme}
			s.workers[kind] = sync.OnceValues(func() (worker, error) { return s.buildWorker(sources, kind) })
		}
	}
}

// buildWorker is given no request, so nothing of a visitor's can get into a worker.
func (s *Site) buildWorker(sources fs.FS, kind workerKind) (worker, error) {
	code, err := bundle(api.BuildOptions{EntryPoints: []string{"src/worker/worker.ts"}, Format: api.FormatIIFE},
		func(name string) (string, error) { return readText(sources, name) })
	if err != nil {
		return worker{}, err
	}
	content := shell{Headers: pageHeaders(kind.locale)}
	for html, page := range map[*string]Page{
		&content.Game:  {Name: "game"},
		&content.Other: {Name: "no-connection", Title: kind.locale.T("offline.title")},
	} {
		body, v, err := s.execute(page, "/", kind.locale, kind.theme)
		if err != nil {
			return worker{}, err
		}
		*html = string(body)
		content.Files = slices.AppendSeq(content.Files, maps.Keys(v.script.files))
		for _, link := range linkedAsset.FindAllStringSubmatch(*html, -1) {
			content.Files = append(content.Files, link[1])
		}
	}
	slices.Sort(content.Files)
	content.Files = slices.Compact(content.Files)
	hash := sha256.Sum256(fmt.Append(nil, content, code.OutputFiles[0].Contents))
	content.Version = hex.EncodeToString(hash[:8])
	encoded, err := json.Marshal(content)
	return worker{content.Version, fmt.Appendf(nil, "const shell = %s;\n%s", encoded, code.OutputFiles[0].Contents)}, err
}

// ServeWorker answers with the service worker for the visitor's language and theme. On an error it has written nothing.
func (s *Site) ServeWorker(w http.ResponseWriter, r *http.Request) error {
	built, err := s.workers[workerKind{s.Locale(r), theme(r)}]()
	if err != nil {
		return fmt.Errorf("build the service worker: %w", err)
	}
	// A browser asks again with every page. The tag is weak since the bytes depend on the compression.
	tag := `W/"` + built.version + `"`
	w.Header().Set("ETag", tag)
	w.Header().Set("Cache-Control", "private, no-cache")
	if r.Header.Get("If-None-Match") == tag {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	w.Header().Set("Content-Type", contentTypes[".js"])
	s.send(w, r, http.StatusOK, built.script)
	return nil
}
