package site

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"net/http"
	"strings"
)

// policy allows only this site's own files. Images may be data: for the shapes in the CSS.
// The hash is that of the script "0", with which the layout waits for its styles.
const policy = "default-src 'none'; script-src 'self' 'sha256-X+zrZv/IbzjZUnhsbWlsecLbwjndTpG0ZynXOif7V+k='; style-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// A Page is what a handler wants shown.
type Page struct {
	Name        string // of a file in templates/pages
	Status      int    // 200 if unset
	Title       string // for the tab and for link previews
	Description string // for link previews; the site's own if unset
	Image       string // the path of a 1200×630 picture for link previews; the site's own if unset
	Origin      string // the site's public scheme and host
	Data        any    // the dot of the page's "main" template

	// SignInReturn, if set, has the header offer a sign-in that comes back to this path.
	SignInReturn string

	// Viewer is the visitor's player id or "nobody", and unset if that is unknown. The page's requests
	// name it. When it changes, the browser drops what it has kept of the former account's games.
	Viewer string
	// FollowNotices has the page listen for its player's notices. Notices has the ids of those that are up already.
	FollowNotices bool
	Notices       []string
}

// frame is the dot of the layout.
type frame struct {
	Page
	Path            string
	Language, Theme string
	Languages       []*Locale
	Themes          []string
	Styles          []string
	Script          script
}

// Current marks a link to the section that the visitor is in.
func (f frame) Current(section string) template.HTMLAttr {
	if strings.HasPrefix(f.Path, section) {
		return `aria-current="page"`
	}
	return ""
}

// Render writes the page in the visitor's language and theme. On an error it has written nothing.
func (s *Site) Render(w http.ResponseWriter, r *http.Request, page Page) error {
	locale := s.Locale(r)
	body, _, err := s.execute(page, r.URL.EscapedPath(), locale, theme(r))
	if err != nil {
		return err
	}
	secure := strings.HasPrefix(page.Origin, "https:")
	renew(w, r, languageCookie, locale.Tag, secure)
	renew(w, r, themeCookie, theme(r), secure)
	for name, value := range pageHeaders(locale) {
		w.Header().Set(name, value)
	}
	s.send(w, r, cmp.Or(page.Status, http.StatusOK), body)
	return nil
}

func (s *Site) execute(page Page, path string, locale *Locale, theme string) ([]byte, view, error) {
	build, ok := s.views[viewName(page.Name, locale)]
	if !ok {
		return nil, view{}, fmt.Errorf("no page is named %q", page.Name)
	}
	v, err := build()
	if err != nil {
		return nil, v, fmt.Errorf("build the page %s: %w", viewName(page.Name, locale), err)
	}
	page.Description = cmp.Or(page.Description, locale.T("preview.site"))
	var body bytes.Buffer
	err = v.template.Execute(&body, frame{
		Page:      page,
		Path:      path,
		Language:  locale.Tag,
		Languages: s.locales,
		Theme:     theme,
		Themes:    themes,
		Styles:    v.styles,
		Script:    v.script,
	})
	return body.Bytes(), v, err
}

func pageHeaders(locale *Locale) map[string]string {
	return map[string]string{
		"Content-Type":            "text/html; charset=utf-8",
		"Content-Language":        locale.Tag,
		"Content-Security-Policy": policy,
		"Referrer-Policy":         "same-origin",
		"Cache-Control":           "no-store", // so that Back shows neither a stale daily nor a signed-out account
	}
}
