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
	"path"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/nurikabe-race/nurikabe/webclient"
)

// Site is the built client. It never changes, so it is safe for concurrent use.
type Site struct {
	assets  assets
	locales []*Locale // English first
	matcher language.Matcher
	views   map[viewKey]view
}

type viewKey struct{ page, language string }

// A view is one page in one language.
type view struct {
	template        *template.Template
	styles, scripts []string
}

// Embedded builds the client that is in the binary, once for the process.
var Embedded = sync.OnceValues(func() (*Site, error) { return Build(webclient.Sources()) })

// Build builds the client from files laid out as in the webclient folder.
func Build(sources fs.FS) (*Site, error) {
	s := &Site{assets: newAssets(), views: map[viewKey]view{}}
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
	bundles, err := bundle(sources, pages)
	if err != nil {
		return nil, fmt.Errorf("bundle the web client: %w", err)
	}
	for name, content := range bundles {
		s.assets.add(name, content)
	}
	for _, locale := range s.locales {
		if err := s.addViews(sources, locale, pages, bundles); err != nil {
			return nil, fmt.Errorf("prepare pages in %s: %w", locale.Tag, err)
		}
	}
	return s, nil
}

func (s *Site) addViews(sources fs.FS, locale *Locale, pages []string, bundles map[string][]byte) error {
	layout, err := template.New("layout.html").Funcs(s.functions(locale)).
		ParseFS(sources, "templates/layout.html", "templates/parts/*.html")
	if err != nil {
		return err
	}
	for _, page := range pages {
		var v view
		if v.template, err = layout.Clone(); err != nil {
			return err
		}
		if _, err = v.template.ParseFS(sources, "templates/pages/"+page+".html"); err != nil {
			return err
		}
		messages, err := locale.script(bundles[page+".js"])
		if err != nil {
			return err
		}
		v.scripts = []string{s.assets.add(page+"."+locale.Tag+".js", messages), s.assets.urls[page+".js"]}
		v.styles = []string{s.assets.urls["base.css"]}
		if own, ok := s.assets.urls[page+".css"]; ok {
			v.styles = append(v.styles, own)
		}
		s.views[viewKey{page, locale.Tag}] = v
	}
	return nil
}

// stems lists the files that match a pattern, without folder or extension.
func stems(sources fs.FS, pattern string) ([]string, error) {
	names, err := fs.Glob(sources, pattern)
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), path.Ext(name))
	}
	return names, err
}
