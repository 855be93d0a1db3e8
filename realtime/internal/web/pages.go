package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// Page is the route of a page. No page creates or changes anything.
type Page struct {
	missing    string
	evenIfDown bool
	unlisted   bool
	noNotices  bool
}

// Missing names the error page for an address whose game, party or the like does not exist.
func (p *Page) Missing(kind string) *Page {
	p.missing = kind
	return p
}

// EvenIfDown has the page come while the database is down, with no player.
func (p *Page) EvenIfDown() *Page {
	p.evenIfDown = true
	return p
}

// Unlisted keeps crawlers away from a page that is personal, or whose address is its key.
func (p *Page) Unlisted() *Page {
	p.unlisted = true
	return p
}

// File adds an address outside the API whose handler writes its own answer. It does not identify the caller.
func (s *Server) File(path string, handler func(*Request) error) *Page {
	s.pages[path] = &Page{}
	s.router.Match([]string{http.MethodGet, http.MethodHead}, path, s.handle(func(c *gin.Context) error { return handler(s.newRequest(c)) }))
	return s.pages[path]
}

// Page adds a page. What build returns counts only if its error is nil.
func (s *Server) Page(path string, build func(*Request) (site.Page, error)) *Page {
	return s.File(path, func(r *Request) error {
		unknown := r.Identify()
		if unknown != nil && !s.pages[path].evenIfDown {
			return unknown
		}
		page, err := build(r)
		if err != nil {
			return err
		}
		if unknown != nil {
			return r.render(page)
		}
		if r.CanSignIn() && (r.Player == nil || !r.Player.SignedIn) {
			page.SignInReturn = r.Request.URL.RequestURI()
		}
		if !s.pages[path].noNotices {
			if page.Notices, page.FollowNotices, err = r.noticesForPage(); err != nil { // the page is of use without them
				s.config.Log.Warn("cannot read a player's notices", "error", err)
			}
		}
		return r.Show(page)
	})
}

// Plain builds a page that needs no data, given the keys of its title and description.
func Plain(name, title, description string) func(*Request) (site.Page, error) {
	return func(r *Request) (site.Page, error) {
		return site.Page{Name: name, Title: r.T(title), Description: r.T(description)}, nil
	}
}

type extra struct {
	key  string
	read func(*Request) (any, error)
}

// Data is what the template of a page reads, if other features may extend it.
type Data = map[string]any

// Extend adds a value to the [Data] of another feature's page.
func Extend[T any](s *Server, pageName, key string, read func(*Request) (T, error)) {
	s.extras[pageName] = append(s.extras[pageName], extra{key, func(r *Request) (any, error) { return read(r) }})
}

// Show renders a page for a visitor who has been identified.
func (r *Request) Show(page site.Page) error {
	page.Viewer = r.viewer()
	for _, e := range r.server.extras[page.Name] {
		value, err := e.read(r)
		if err != nil {
			return err
		}
		page.Data.(Data)[e.key] = value
	}
	return r.render(page)
}

func (r *Request) render(page site.Page) error {
	page.Origin = r.ShareURL()
	return r.server.site.Render(r.Writer, r.Request, page)
}
