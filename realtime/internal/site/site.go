// Package site turns the web client's sources into pages and assets. It bundles
// the TypeScript and CSS, names each asset by its hash, and renders templates in
// the visitor's language. It knows nothing of games or routes.
//
// A page is templates/pages/NAME.html, with src/pages/NAME.ts and styles/NAME.css
// if they exist. A language is the folder locales/TAG.
package site

import (
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/nurikabe-race/nurikabe/webclient"
)

// Site is the built client. It is safe for concurrent use.
type Site struct {
	assets   assets
	locales  []*Locale // English first
	matcher  language.Matcher
	compress func(http.Handler) http.HandlerFunc

	// Each view is built when it is first used, so that more pages and languages do not slow the start.
	views map[string]func() (view, error) // by viewName

	workers map[workerKind]func() (worker, error)
}

// A view is one page in one language.
type view struct {
	template *template.Template
	styles   []string
	script   script
}

func viewName(page string, locale *Locale) string { return page + "." + locale.Tag }

// Embedded builds the client that is in the binary, once for the process.
var Embedded = sync.OnceValues(func() (*Site, error) { return Build(webclient.Sources()) })

// Build builds the client from files laid out as in the webclient folder.
func Build(sources fs.FS) (*Site, error) {
	s := &Site{assets: newAssets(), views: map[string]func() (view, error){}}
	if err := s.loadLocales(sources); err != nil {
		return nil, fmt.Errorf("load translations: %w", err)
	}
	if err := s.assets.addFolder(sources, "static"); err != nil {
		return nil, fmt.Errorf("load images: %w", err)
	}
	pages, err := stems(sources, "templates/pages/*.html")
	if err != nil {
		return nil, err
	}
	if err := s.bundleStyles(sources); err != nil {
		return nil, fmt.Errorf("bundle the styles: %w", err)
	}
	if s.compress, err = newCompressor(); err != nil {
		return nil, err
	}
	for _, locale := range s.locales {
		for _, page := range pages {
			s.views[viewName(page, locale)] = sync.OnceValues(func() (view, error) { return s.buildView(sources, page, locale) })
		}
	}
	s.addWorkers(sources)
	return s, nil
}

func (s *Site) buildView(sources fs.FS, page string, locale *Locale) (v view, err error) {
	v.template, err = template.New("layout.html").Funcs(s.functions(locale)).
		ParseFS(sources, "templates/layout.html", "templates/parts/*.html", "templates/pages/"+page+".html")
	if err != nil {
		return v, err
	}
	v.styles = []string{s.assets.urls["base.css"]}
	if own, ok := s.assets.urls[page+".css"]; ok {
		v.styles = append(v.styles, own)
	}
	v.script, err = s.bundleScript(sources, locale, page)
	return v, err
}

// stems lists the files that match a pattern, without folder or extension.
func stems(sources fs.FS, pattern string) ([]string, error) {
	names, err := fs.Glob(sources, pattern)
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), path.Ext(name))
	}
	return names, err
}
