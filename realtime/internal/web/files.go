package web

import (
	"net/http"
	"slices"
	"strings"
)

// addFiles serves what the pages load, and what browsers and crawlers ask for by themselves.
func (s *Server) addFiles() {
	s.File("/assets/:name", func(r *Request) error {
		s.site.ServeAsset(r.Writer, r.Request)
		return nil
	})
	s.File("/worker.js", func(r *Request) error { return s.site.ServeWorker(r.Writer, r.Request) })
	s.File("/manifest.webmanifest", func(r *Request) error { return s.site.ServeManifest(r.Writer, r.Request) })
	s.File("/favicon.ico", s.favicon)
	s.File("/robots.txt", s.robots)
}

func (s *Server) favicon(r *Request) error {
	address, err := s.site.AssetURL("logo.png")
	if err != nil {
		return err
	}
	r.Redirect(http.StatusFound, address)
	return nil
}

// previewBots draw the previews of links, so they may read a page that a player has shared.
var previewBots = []string{"Twitterbot", "facebookexternalhit", "LinkedInBot", "Discordbot", "TelegramBot"}

// robots also keeps crawlers from the API, where running the front page's script would make a guest and a game.
func (s *Server) robots(r *Request) error {
	const never = "Disallow: /api/\nDisallow: /auth/\n"
	var unlisted []string
	for path, page := range s.pages {
		if prefix, _, _ := strings.Cut(path, ":"); page.unlisted {
			unlisted = append(unlisted, "Disallow: "+prefix+"\n")
		}
	}
	slices.Sort(unlisted)
	r.String(http.StatusOK, "User-agent: %s\n%s\nUser-agent: *\n%s%s",
		strings.Join(previewBots, "\nUser-agent: "), never, never, strings.Join(slices.Compact(unlisted), ""))
	return nil
}
